/* luft tune --variant superking --fresh --rounds 4 --games 150 --nodes 1000 --seed 1 */

/* The side to move */
 2203, 2147,

/* White is in check */
  -26,

/* A White knight, bishop, rook, queen */
  903,  900,  900,  908,

/* How many pawns White has */
  -35,  -40,  -26,   57,   -5,

/* A White pawn, by rank */
  274,  211,  261,  264,  288,  261,

/* ... by file, from the edge */
    0,   25,   40,   -6,

/* ... with no Black pawn to pass, by rank */
   10,   33,   44,   25,  -58,   11,

/* ... that cannot move, by rank */
    0,   -4,  -73, -135, -120,  -99,

/* ... by distance from White's king */
   10,    3,  -11,   28,   47,  -17,    0,

/* ... by distance from Black's king */
   13,   23,   68,  -20,   19,  -43,    0,

/* ... beside another, or guarded by one */
   60,

/* ... attacked, loose or guarded, by side to move */
  -35,  -29,  -40,  -27,

/* A Black pawn, by rank */
  -32,  -33,  -72, -114, -235, -240,

/* ... by file, from the edge */
   -2,  -62,  -34,  -27,

/* ... that White's king cannot catch, by rank */
    0,    0,  -13,  -60, -119, -134,

/* ... guarded by another */
    0,

/* A Black knight, bishop */
 -207, -231,

/* A Black rook */
 -357,

/* A Black queen */
 -928,

/* Black's force in threes, against pawns or none */
   -1,   -2,   -5,   10,    0,   -2,   12,    4,
  -73,    9,   29,    3,    2,    0,    0,    0,
    5, -135,   66,  -10,  -42,    1,   21,   24,
   16,   10,    2,    6,

/* How many rooks and queens Black has */
   -6,  -65,  -34,   24,   31,

/* Each square that a Black piece attacks */
  -12,  -11,  -15,  -10,

/* ... within reach of White's king */
   29,    5,   -2,    6,

/* A Black piece on its back rank */
   29,   25,  -13,   16,

/* A Black pawn or piece, by distance from White's king */
   24,   -6,   -7,  -18,  -39,  -43,  -36,   34,
  -17,  -36,  -24,   25,   21,   40,   29,   -6,
    0,   13,   -9,  -17,    9,   48,  -27,  -22,
   -4,   13,   52,   33,    8,  -80,  -31,   13,
    8,   23,   32,

/* ... unguarded */
   43,  126,   43,   22,   37,

/* ... that White's king could take, by side to move */
   18,    6,   71,   63,   39,   25,   29,   12,
   52,    4,

/* ... that a White pawn could take, by side to move */
   26,  108,   41,   18,   35,   10,   67,   24,
   84,   94,

/* Two or more could be taken, by side to move */
   28,   24,

/* White's king by rank: hunting, then hunted */
  -31,    3,  -28,    7,   30,  -13,  -23,   -7,
  -16,   85,   27,   -6,    5,  -26,  -23,  -34,

/* ... by file, from the edge */
  -21,   11,  -31,  -19,  -12,   -2,   19,    6,

/* ... by the squares where it could end its turn */
    0,    0,   -9,   -1,    6,  -38,    2,    1,
   14,    4,    1,  -44,   -6,    9,    0,  -56,
  -43,   44,   20,   33,   23,   20,    5,  -16,
  -24,  -38,    6,   37,

/* ... each square where it could end the turn after */
   -2,    7,

/* The distance between the kings */
    0,    0,  -11,  -19,   -8,  -30,    7,    0,
    0,   47,   -2,    1,  -24,  -10,

/* Black's king by distance from the edge */
    0,  -71,   21,  -11,  -44,   23,   28,    4,

/* ... by rank */
  -21,   23,  -33,    2,   28,  -66,   17,    1,

/* ... by the squares that it could flee to */
    9,   10,  -12,  -24,    2,  -29,  -17,   45,
   15,    2,   11,  -23,   15,  -54,

/* ... by the safe squares for a check by White's king */
 -108,   49,   39,   23,  -98,    2,   32,   12,
