/* luft tune --variant superking --fresh --rounds 8 --games 1800 --nodes 1000 --seed 1 */

/* The side to move */
 2161, 1974,

/* White is in check */
  -33,

/* A White knight, bishop, rook, queen */
  999,  910,  900, 1143,

/* How many pawns White has */
 -157, -136,  -62,   34,   57,

/* A White pawn, by rank */
  201,  173,  181,  332,  330,  352,

/* ... by file, from the edge */
   -3,   34,    8,   29,

/* ... with no Black pawn to pass, by rank */
   54,   74,   53,  -50,  -52,  102,

/* ... with its file open ahead, by side to move and rank */
   99,  113,  136,  119,  208,   92,   17,   31,
   68,   87,  151,  167,

/* ... that cannot move, by rank */
   48,  -49, -108, -228, -238, -331,

/* ... by distance from White's king */
   28,   30,   29,    8,   -3,    0,  -22,

/* ... by distance from Black's king */
  -30,   24,   25,   38,   20,   -9,    0,

/* ... beside another, or guarded by one */
   46,

/* ... attacked, loose or guarded, by side to move */
  -52,  -43,  -74,  -29,

/* A Black pawn, by stage and rank */
   29,   38,  -22,  -66, -163, -188,  -58,  -25,
  -17,  -80, -158, -289,  -76,  -62, -125, -181,
 -232, -247,

/* ... by file, from the edge */
  -73,  -29,  -27,    6,

/* ... that White's king cannot catch, by rank */
    0,    0,  -29,  -58,  -97, -171,

/* ... guarded by another */
  -22,

/* A Black knight */
 -109,

/* A Black bishop */
 -146,

/* A Black rook */
 -220,

/* A Black queen */
 -835,

/* Black's force in threes, against pawns or none */
   -7,  -22,  -35,   80,   67,  105,   28,  -10,
  -79,  -83, -142,   -8,   -7,    7,    1, -191,
  -85, -108,   63,  -69, -117, -133,  -32,   59,
   80,  134,  135,  105,

/* How many rooks and queens Black has */
 -108, -155, -142,  -98,  239,

/* Each square that a Black piece attacks */
  -13,  -11,  -17,   -7,

/* ... within reach of White's king */
    7,   -3,   -1,   -2,

/* A Black piece on its back rank */
   53,  -13,   12,    1,

/* A Black pawn or piece, by distance from White's king */
   -7,   -8,  -21,  -19,  -29,  -25,  -14,   47,
   12,    6,   19,   24,   18,   16,   81,   26,
   11,    8,    2,   -5,  -18,   86,   12,   15,
   20,   16,   33,   49,  110,  -20,   -4,   18,
    3,   -1,  -40,

/* ... unguarded */
   21,   39,   36,   26,   64,

/* ... that White's king could take, by side to move */
   87,   90,  159,  224,  276,   70,   71,   75,
   64,    0,

/* ... that a White pawn could take, by side to move */
   51,  120,  193,  154,  271,   21,   64,   90,
  137,  145,

/* Two or more could be taken, by side to move */
  -14,   -4,

/* White's king by rank, in each stage */
  -98,  -52,    9,   26,   23,  -12,  -66,  -68,
   14,  -17,  -22,  -33,  -60,   -1,   35,   29,
  -39,   35,   70,   58,   19,   -6,  -36,  -73,

/* ... by file, from the edge */
 -138,  -79,  -22,    2,  -20,    0,   -5,  -31,
  -55,    2,   44,   36,

/* ... by the squares where it could end its turn */
    0,  -27,  -93,  -23,    6,   40,   43,   31,
   20,    5,  -13,  -72,  -60,  -94,    0, -104,
  -50,   23,   30,   26,   30,   18,    9,   -3,
   -9,  -17,  -11,    1,    0,   18,   20,   35,
   57,   57,   40,   18,  -15,  -31,  -40,  -42,
  -47,  -43,

/* ... each square where it could end the turn after */
   -2,    7,    6,

/* The distance between the kings */
    0,    0,  -93,  -85,  -28,  -13,  -17,    0,
    0,   14,   -1,    3,    1,  -72,    0,    0,
  -15,   -9,    7,   20,   24,

/* Black's king by distance from the edge */
  -32,  -78,  -56,  -71, -134,  -49,  128,    0,
    0,   17,   12,   -2,

/* ... by rank */
  -36,  -76,  -21,  -23,  -20,  -22,  -36,  -31,

/* ... by the squares that it could flee to */
  -28,  -11,  -76,  -42,  -56,  -21,   -2,   29,
    8,   -3,    1,  -29,  -43,  -19,   45,   31,
  -12,  -19,  -21,   -2,    5,

/* ... by the safe squares for a check by White's king */
 -329,   50,   21,  219, -182,  -41,   -1,   -2,
