/* luft tune --variant bidding --fresh --rounds 6 --games 250 --nodes 500 --seed 1 */

/* pawns */
  -93,  249,

/* knights, bishops */
   77,   98,  104,  -22,

/* rooks */
   61,  195,

/* queens */
  126,  520,

/* an army of 0 to 5 pieces */
  -33, -339, -142,  -32,  -29,  105,   12,  150,
   79,   76,  113,   40,

/* a bare king */
  504, -126,

/* safe squares, knight to queen */
    0,    6,    3,    4,    7,   -1,    2,   -1,

/* 1 to 6 steps from the enemy king, knight to queen */
  -10,    2,  -29,    4,  -31,    3,  -31,   -2,
   -5,  -20,    3,  -69,  -29,  -13,    1,  -55,
    3,  -54,  -13,  -28,  -16,  -26,  -21,  -26,
   15,  -48,   50, -128,  -27,    7,  -77,   45,
  -72,   43,  -68,   38,    0,    0,  -29,  -38,
  -57,  -18, -119,   68,  -72,   12,  -49,   46,

/* on the first to fifth rank, knight to queen */
  -71,   -7,  -60,   32,  -26,    0,   21,  -47,
   34,  -60,  -37,  -17,   -2,  -53,   -1,  -65,
  -15,  -51,  -21,  -15,  -24,  -22,  -19,  -30,
  -10,  -10,  -37,  -10,  -89,   28,  -92,  -24,
  -85,   40,  -21,    1,  -61,   27,  -65,   26,

/* can check and not be taken, pawn to queen */
   47, -100,    5,  -23,   -9,   26,   64,   15,
   -9,   -7,

/* can check but be taken, pawn to queen */
   53,  -18,  -15,   20,  -53,   79,   -3,   -1,
  -31,   10,

/* can check by taking a pawn, or a piece */
   -3,   34,    7,   29,

/* two safe moves from a check, knight to queen */
   60,  -96,   53,  -42,   46,  -12,   68, -139,

/* two moves from a check, the last one safe, knight to queen */
   34,  -93,   30,   11,   30,  -16,   54, -233,

/* two moves from a check, the last one unsafe, knight to queen */
   19,  -99,   14,   18,   26,  -54,   60, -228,

/* 0 to 2 pieces with a safe check, by 0 to 2 with another */
 -204,  -42,  -16,  -44,   68,  -39,   22,   48,
   93,  -72,  -25,   13,  116,  -67,   12,   77,
  -67,  126,

/* no check yet, and 0 to 3 pieces two moves from one */
  -83, -229,  -37,    2,  -32,   58,  -51,  127,

/* a safe check on a king with 0 to 2 flights */
   61,  123,   87,  -48,   41,  -29,

/* can uncover a check */
   58,  -34,

/* pins a pawn, or a piece, to the king */
   -3,   17,   11,  125,

/* attacks an unguarded pawn to queen */
  -13,   39,   19,  -38,   14,  -80,  -60,   76,
   40,  201,

/* attacks a guarded pawn to queen with something cheaper */
   30,   30,  -15,   32,   17,  -48,  -75,   96,
   -6,  186,

/* attacks any other pawn to queen */
  -11,   40,  -10,   55,  -16,   75,  -45,   20,
  -67,  270,

/* the best loose or dearer target, pawn to queen */
   -2,   36,   -6,  145,  -28,  190,    7,  149,
  -35,  316,

/* two such targets that are not pawns */
    8,   62,

/* a lesser piece can attack the queen safely */
  -33,  132,

/* squares attacked beside the enemy king */
   -1,    3,

/* 0 to 4 flights for the king */
  -29,   18,   12,  -27,   13,  -10,    6,    6,
   -1,   13,

/* the king on the first to fourth rank */
   85,  -17,   51,  -17,  -31,    7, -104,   27,

/* the king 0 to 3 files from the edge */
   25,  -16,    9,   -5,  -21,    9,  -12,   13,

/* unguarded squares to check from, knight to rook */
    6,   -4,   -2,    1,   -1,   -5,

/* a blocked pawn, second to seventh rank */
   53, -153,   42, -148,   30, -118,   74, -142,
  102, -117,  -61,   73,

/* a pawn with something further up its file, likewise */
   54, -160,   58, -168,   47, -136,   65,  -70,
   50,  -16,    0,    0,

/* a pawn with an empty but guarded way, likewise */
   40, -146,   33, -135,    8,  -57,   -2,   59,
  -38,  194,  -30,  329,

/* a pawn with a free way, likewise */
 -160,  -66,  -54,  -82, -206,   57, -182,  206,
    1,  362,  -76,  626,
