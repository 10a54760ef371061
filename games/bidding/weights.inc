/* luft tune --variant bidding --fresh --rounds 10 --games 1500 --nodes 400 --seed 1 */

/* pawns */
  -46,  189,

/* knights, bishops */
   71,  134,  101,   -7,

/* rooks */
   56,  207,

/* queens */
  138,  438,

/* an army of 0 to 5 pieces */
 -197, -255,  -73,  -71,   20,   71,   22,  150,
   89,   89,  140,   16,

/* a bare king */
 -565, -133,

/* safe squares, knight to queen */
    1,   -1,    5,    3,    4,    3,    3,    3,

/* 1 to 6 steps from the enemy king, knight to queen */
   22,  -35,  -17,    4,  -19,   -1,  -46,   22,
  -27,   10,  -21,  -46,    2,  -18,    0,  -52,
  -11,  -43,  -16,  -33,  -18,  -35,  -38,   -6,
   -2,  -35,   26,  -71,  -28,    6,  -55,   43,
  -73,   17,  -51,    8,    0,    0,  -41,  -50,
  -80,   17, -116,   70,  -12,  -65,  -63,   16,

/* on the first to fifth rank, knight to queen */
  -58,  -15,  -39,    1,  -21,   -1,   11,  -13,
   -2,  -18,  -28,  -39,    2,  -53,  -15,  -28,
  -22,  -36,  -17,  -31,  -47,   27,  -25,    6,
   20,  -23,  -28,  -54, -103,   11,  -77,  -25,
  -62,    5,  -81,    9,  -49,  -27,  -44,   26,

/* can check and not be taken, pawn to queen */
  159, -215,  104, -193,   82, -109,  150, -141,
  102, -216,

/* can check but be taken, pawn to queen */
   40,  -29,    5,  -34,  -42,   57,   11,  -25,
   -8, -107,

/* can check by taking a pawn, or a piece */
    3,   49,   17,   14,

/* two safe moves from a check, knight to queen */
   55,  -82,   44,  -13,   53,  -35,   56, -106,

/* two moves from a check, the last one safe, knight to queen */
   36,  -94,   31,    3,   33,  -34,   51, -207,

/* two moves from a check, the last one unsafe, knight to queen */
   19,  -83,   12,   -2,   34,  -56,   61, -252,

/* 0 to 2 pieces with a safe check, by 0 to 2 with another */
 -139, -153,   41, -125,  102,  -88,   -6,   98,
   27,   70,   64,  -41,    8,   83,   17,   58,
 -113,   98,

/* no check yet, and 0 to 3 pieces two moves from one */
  -69, -243,  -22,  -26,  -12,   35,  -37,   81,

/* a safe check on a king with 0 to 2 flights */
  122,  223,   76,  -49,   57,  -53,

/* can uncover a check */
   35,   47,

/* pins a pawn, or a piece, to the king */
    7,  -31,   40,   73,

/* attacks an unguarded pawn to queen */
   -3,   12,   47,   -1,   37,  -38,  -20,  -84,
  108,  316,

/* attacks a guarded pawn to queen with something cheaper */
   30,   30,   28,   35,   20,    6,  -11,  -75,
   57,  297,

/* attacks any other pawn to queen */
   -7,   33,    2,   37,    9,   21,  -17,   47,
 -118,  180,

/* the best loose or dearer target, pawn to queen */
  -11,   66,  -37,  135,  -35,  137,  -40,  302,
  -85,   83,

/* two such targets that are not pawns */
   -1,   -4,

/* a lesser piece can attack the queen safely */
  -29,  100,

/* squares attacked beside the enemy king */
    1,   -3,

/* 0 to 4 flights for the king */
  -17,  -27,   14,  -42,    6,    6,    0,   25,
   -3,   38,

/* the king on the first to fourth rank */
   81,   -2,   49,  -16,  -50,    6,  -80,   12,

/* the king 0 to 3 files from the edge */
   42,   -4,    5,   -1,  -24,   -2,  -23,    7,

/* unguarded squares to check from, knight to rook */
    5,   -1,   -2,    0,   -5,   -3,

/* a blocked pawn, second to seventh rank */
   32, -141,   22, -124,    8, -106,   26,  -85,
   53,  -89,   -9,  -12,

/* a pawn with something further up its file, likewise */
   22, -120,   22, -135,    7,  -79,   26,  -44,
   17,  -29,    0,    0,

/* a pawn with an empty but guarded way, likewise */
    7, -105,    7, -102,   -5,  -46,   -1,   53,
  -13,  162,   63,  237,

/* a pawn with a free way, likewise */
 -140,   22,   -8,  -80, -207,   65,  -90,  144,
   21,  294,   34,  452,
