/* luft tune --variant superking --fresh --rounds 2 --games 150 --nodes 600 --seed 1 */

/* The side to move */
 2214, 2120,

/* White is in check */
  -13,

/* A White knight, bishop, rook, queen */
  900,  900,  900,  904,

/* How many pawns White has */
  -84,    2,   16,   30,  -29,

/* A White pawn, by rank */
  250,  238,  249,  265,  267,  236,

/* ... by file, from the edge */
  -31,   36,   23,  -22,

/* ... with no Black pawn to pass, by rank */
    0,    9,   33,  -53,    3,  -14,

/* ... with its file open ahead, by side to move and rank */
   16,    7,   44,   36,   21,    7,   -1,    6,
  -11,   24,   43,    4,

/* ... that cannot move, by rank */
    6,  -21,  -21,  -80,  -92,  -37,

/* ... by distance from White's king */
  -17,  -12,  -31,   17,   45,    2,    0,

/* ... by distance from Black's king */
    4,  -12,   27,   22,  -28,   -8,    0,

/* ... beside another, or guarded by one */
   -1,

/* ... attacked, loose or guarded, by side to move */
  -51,  -32,  -76,  -27,

/* A Black pawn, by stage and rank */
  -18,  -71,  -93,  -89, -100, -100,  -88,  -74,
  -56,  -91, -141, -114,  -41,  -35,  -89, -193,
 -201, -195,

/* ... by file, from the edge */
  -36,   51,  -19,   12,

/* ... that White's king cannot catch, by rank */
    0,    0,    4,  -28,  -78,  -82,

/* ... guarded by another */
   -7,

/* A Black knight */
 -187,

/* A Black bishop */
 -214,

/* A Black rook */
 -399,

/* A Black queen */
 -892,

/* Black's force in threes, against pawns or none */
    0,    0,   -2,    2,  -12,   -2,  -18,  -68,
  -14,   17,   82,    0,   32,    0,    0,    0,
   10,  -48,   13,  -39,   39,  -42,  -30,    4,
  -11,    2,   17,    1,

/* How many rooks and queens Black has */
   -1, -100,    0,  -18,   53,

/* Each square that a Black piece attacks */
   -6,    1,   -7,   -6,

/* ... within reach of White's king */
   16,   -4,    6,   -7,

/* A Black piece on its back rank */
   42,   38,   20,  -45,

/* A Black pawn or piece, by distance from White's king */
   19,    6,   -5,   -1,    2,   -6,   -6,   47,
   10,    6,    8,   33,   -5,  -35,   56,   24,
  -15,   -1,    1,   -3,  -26,   70,  -25,   -7,
   10,    4,   -4,    2,    0,   -8,  -10,   10,
   -9,   10,   16,

/* ... unguarded */
    6,  -18,   -9,    8,   60,

/* ... that White's king could take, by side to move */
   38,   11,   32,   50,    8,   31,   19,   27,
   22,   -3,

/* ... that a White pawn could take, by side to move */
   39,   20,   54,    0,   13,   14,    6,   34,
    4,   20,

/* Two or more could be taken, by side to move */
   49,   44,

/* White's king by rank, in each stage */
  -18,  -25,   12,  -26,   31,    3,  -14,    1,
   -1,    4,   15,  -26,   10,    4,   16,    7,
  -28,   -7,   -1,   -2,   27,    1,   12,  -61,

/* ... by file, from the edge */
  -26,   17,  -32,    5,    6,   13,   23,  -13,
  -50,   -8,   -9,    9,

/* ... by the squares where it could end its turn */
    0,    0,    0,    0,   -5,    5,    4,    1,
  -10,   -1,  -25,  -15,   -4,   13,    0,  -21,
  -62,   22,   36,   15,   34,    6,   15,   -4,
    6,   11,  -16,  -12,    0,  -38, -104,   13,
   16,   29,   44,   21,   -3,    9,  -10,  -19,
   -4,  -13,

/* ... each square where it could end the turn after */
   -4,    7,    7,

/* The distance between the kings */
    0,    0,  -16,   -9,   -1,   -8,   -3,    0,
    0,   18,   16,  -18,   17,   -3,    0,    0,
  -31,    9,   -7,   -1,  -29,

/* Black's king by distance from the edge */
  -21,  -14,    0,    0,   28,    1,    0,    0,
  -26,   13,  -46,    0,

/* ... by rank */
    2,    0,    1,    0,   10,  -36,   -6,  -37,

/* ... by the squares that it could flee to */
   -4,  -20,  -10,    8,    8,  -20,    2,   54,
  -24,   38,   16,  -19,  -35,    0,   32,   -9,
   -8,  -23,    1,  -30,  -20,

/* ... by the safe squares for a check by White's king */
 -153,   80,   40,   47,  -85,  -22,   22,    5,
