/* luft tune --variant superking --fresh --rounds 6 --games 600 --nodes 1000 --seed 1 */

/* The side to move */
 2183, 2006,

/* White is in check */
  -43,

/* A White knight, bishop, rook, queen */
  901,  896,  900,  963,

/* How many pawns White has */
 -126, -113,  -54,   20,   61,

/* A White pawn, by rank */
  222,  183,  203,  295,  352,  330,

/* ... by file, from the edge */
  -32,   47,   24,   46,

/* ... with no Black pawn to pass, by rank */
   70,   56,   79,  -69,  -27,   80,

/* ... that cannot move, by rank */
  -22,  -75, -125, -190, -200, -172,

/* ... by distance from White's king */
    9,    7,    6,    3,   30,   33,   -3,

/* ... by distance from Black's king */
   93,  -13,   49,   10,  -14,  -40,    0,

/* ... beside another, or guarded by one */
   58,

/* ... attacked, loose or guarded, by side to move */
  -45,  -24,  -67,  -23,

/* A Black pawn, by rank */
  -27,  -52,  -23, -121, -210, -277,

/* ... by file, from the edge */
  -80,  -20,  -33,   22,

/* ... that White's king cannot catch, by rank */
    0,    0,  -12,  -66,  -90, -130,

/* ... guarded by another */
    0,

/* A Black knight, bishop */
 -155, -231,

/* A Black rook */
 -335,

/* A Black queen */
 -892,

/* Black's force in threes, against pawns or none */
   -1,    0,  -67,   72,  155,   23,  -35,  -81,
  -40,  -51,  -84,   17,   44,  -38,   -1,  -87,
 -104, -164,   77,  -29,  -60,  -43,   -1,   40,
   83,   81,   68,   13,

/* How many rooks and queens Black has */
  -87, -105, -106,  -82,  169,

/* Each square that a Black piece attacks */
   -9,   -2,  -10,   -6,

/* ... within reach of White's king */
   11,    1,    3,    1,

/* A Black piece on its back rank */
   46,   53,   40,   21,

/* A Black pawn or piece, by distance from White's king */
   33,   -3,  -19,  -27,  -32,  -31,  -32,   62,
   15,  -18,   -6,    9,   16,   16,  107,   23,
    2,   -2,  -22,  -33,  -57,   64,  -21,   -1,
   -4,    7,   22,   47,   27,  -24,  -21,   20,
   21,   -3,  -13,

/* ... unguarded */
   26,   80,   35,   24,   67,

/* ... that White's king could take, by side to move */
   69,   44,  152,  152,   93,   44,   12,   53,
   62,  -17,

/* ... that a White pawn could take, by side to move */
   67,   89,  115,   73,  156,   20,   86,   36,
  102,  150,

/* Two or more could be taken, by side to move */
  -15,   21,

/* White's king by rank: hunting, then hunted */
  -49,  -19,   11,   18,   21,  -21,  -32,  -49,
   -1,   18,    9,  -24,  -29,  -23,  -11,  -31,

/* ... by file, from the edge */
  -62,  -43,  -13,   -1,  -22,  -20,  -14,  -35,

/* ... by the squares where it could end its turn */
    0,    1,   14,  -32,   25,   20,    3,  -11,
    1,  -10,   -1,  -35,  -43,  -52,    0,  -64,
  -33,   -4,   17,    5,   15,    4,  -10,  -20,
   -4,  -18,  -15,   36,

/* ... each square where it could end the turn after */
   -2,    8,

/* The distance between the kings */
    0,    0,  -56,  -46,   -8,   -6,   -4,    0,
    0,  -14,  -13,   -9,  -11,  -45,

/* Black's king by distance from the edge */
  -17,  -25,  -73,   -4,  -52,   -6,   -7,  -27,

/* ... by rank */
  -29,  -61,  -16,  -28,  -10,  -27,  -29,  -12,

/* ... by the squares that it could flee to */
   33,   32,  -41,  -13,  -61,  -42,  -28,  -18,
  -36,  -17,  -17,  -12,   -6,   14,

/* ... by the safe squares for a check by White's king */
 -291,   46,   67,  162, -157,  -39,   10,   -7,
