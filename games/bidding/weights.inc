/* luft tune --variant bidding --rounds 4 --games 700 --nodes 300 --seed 2 */

/* pawns */
  -48,  217,

/* knights, bishops */
   64,  129,   94,   13,

/* rooks */
   38,  259,

/* queens */
  138,  469,

/* an army of 0 to 5 pieces */
 -154, -287,  -94,  -47,  -28,  140,   31,  146,
   78,  100,  166,  -52,

/* a bare king */
  129, -269,

/* safe squares, knight to queen */
   -1,    8,    6,   -7,    3,    4,    1,    9,

/* 1 to 6 steps from the enemy king, knight to queen */
  -24,   41,  -25,   11,  -25,   -2,  -28,    8,
    5,  -47,  -17,  -62,   -5,   -7,  -10,  -24,
  -14,  -10,  -16,  -34,    1,  -71,  -41,  -20,
   24,  -72,   47, -137,  -19,  -13,  -51,   16,
 -133,  136,  -70,   90,    0,    0,  -63,  -29,
  -97,    6,  -80,  -13,  -30,  -35,  -43,   90,

/* on the first to fifth rank, knight to queen */
  -59,   -2,  -46,    7,  -42,   40,   24,  -69,
    8,  -27,  -29,  -58,    3,  -23,  -25,    3,
  -15,  -60,  -20,  -28,  -53,   -2,    3,  -57,
    5,   11,  -71,   50,  -87,   17, -110,  -66,
  -59,  -74,  -56,   46,  -79,  136,   -7,  -23,

/* can check and not be taken, pawn to queen */
  185, -193,   51,  -76,   37,   21,   92,  -38,
   64, -115,

/* can check but be taken, pawn to queen */
   24,  117,   33,   36,  -22,   95,   27,   54,
   11, -163,

/* can check by taking a pawn, or a piece */
   11,   30,   -3,   61,

/* two safe moves from a check, knight to queen */
   34,  -51,   42,   64,   44,  -47,   68, -103,

/* two moves from a check, the last one safe, knight to queen */
   35,  -97,   36,   41,   50,  -66,   62, -178,

/* two moves from a check, the last one unsafe, knight to queen */
   -1,  -39,   21,    9,   31,  -66,   64, -230,

/* 0 to 2 pieces with a safe check, by 0 to 2 with another */
 -151,  -67,   -2,  -82,   48,  -94,   16,  118,
   30,   -3,  -71,   47,   58,   27,   22,    5,
   51,   51,

/* no check yet, and 0 to 3 pieces two moves from one */
  -87, -170,  -35,   12,   -7,   35,  -22,   55,

/* a safe check on a king with 0 to 2 flights */
  181,  106,   81,  -38,   49,  -17,

/* can uncover a check */
  142, -158,

/* pins a pawn, or a piece, to the king */
    5,   12,   59,   77,

/* attacks an unguarded pawn to queen */
   -7,   34,   41,  -19,   13,   40,  -43,  101,
   49,  113,

/* attacks a guarded pawn to queen with something cheaper */
   30,   30,   25,   -2,    0,  102,  -40,  107,
   10,  184,

/* attacks any other pawn to queen */
  -18,   52,  -13,   75,    5,   21,  -57,   35,
 -100,   21,

/* the best loose or dearer target, pawn to queen */
    3,   10,  -33,  141,   -1,   29,   -4,   93,
  -11,  226,

/* two such targets that are not pawns */
   -9,   25,

/* a lesser piece can attack the queen safely */
  -33,  100,

/* squares attacked beside the enemy king */
   11,  -14,

/* 0 to 4 flights for the king */
  -13,  -12,    3,    9,    7,  -13,    4,    5,
   -1,   12,

/* the king on the first to fourth rank */
   74,  -12,   41,  -12,  -74,   39,  -41,  -15,

/* the king 0 to 3 files from the edge */
   34,    1,    6,    2,  -25,    2,  -15,   -4,

/* unguarded squares to check from, knight to rook */
    6,   -4,   -6,    5,   -8,    0,

/* a blocked pawn, second to seventh rank */
   29, -156,  -10,  -98,   28, -147,   47, -112,
   26,  -24,  227,  -96,

/* a pawn with something further up its file, likewise */
   22, -139,   13, -132,    6,  -95,   31,  -44,
   57,   24,    0,    0,

/* a pawn with an empty but guarded way, likewise */
   18, -141,   19, -138,  -13,  -37,  -50,   71,
   17,   96,    3,  225,

/* a pawn with a free way, likewise */
  -51,  -92,  -40,  -80,   79,  -45, -125,  197,
  -49,  360, -392,  760,
