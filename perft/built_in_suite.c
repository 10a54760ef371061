/* Luft's own choice of positions. Every count is from Stockfish 15.1's `go perft`. */
#include "perft/perft.h"

const char PERFT_BUILT_IN_SUITE[] =
    /* The start */
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
    " ;D1 20 ;D2 400 ;D3 8902 ;D4 197281 ;D5 4865609\n"
    /* Middlegames */
    "r1b1kb1r/p1q1p1pp/2p2n2/2pp1p2/5P1P/3P2P1/PPP1P3/R1BQKBNR b KQkq -"
    " ;D1 33 ;D2 738 ;D3 24572 ;D4 595385 ;D5 19940572\n"
    "r2q1rk1/3n1pb1/pp1pb1pp/1Pp1p3/P1PnPP2/2NP2PP/R3N1B1/2BQ1RK1 w - -"
    " ;D1 30 ;D2 1131 ;D3 34728 ;D4 1294469 ;D5 42364830\n"
    /* Castling: out of, through and into check; rooks that move or are taken */
    "r3k2r/1b4b1/8/8/8/8/1B4B1/R3K2R w KQkq -"
    " ;D1 40 ;D2 1397 ;D3 50107 ;D4 1706709 ;D5 59594877\n"
    "r3k2r/8/2N5/8/8/5n2/8/R3K2R w KQkq -"
    " ;D1 4 ;D2 124 ;D3 3703 ;D4 103651 ;D5 2940772\n"
    "r3k2r/p6p/8/3Q4/4q3/8/P3P2P/R3K2R b KQkq -"
    " ;D1 32 ;D2 1034 ;D3 27030 ;D4 862263 ;D5 24508556\n"
    /* En passant: pinned along a rank or a diagonal, and taking the checker */
    "8/2p1p3/8/K2P3r/8/7k/8/8 b - -"
    " ;D1 17 ;D2 70 ;D3 1306 ;D4 8509 ;D5 167995\n"
    "7k/5b2/8/2pP4/8/1K6/8/8 w - c6"
    " ;D1 7 ;D2 69 ;D3 427 ;D4 4910 ;D5 30804\n"
    "8/8/8/2k5/2pPp3/8/8/3RK3 b - d3"
    " ;D1 8 ;D2 75 ;D3 582 ;D4 7544 ;D5 58554\n"
    "4k3/1p1p1p1p/8/P1P1P1P1/p1p1p1p1/8/1P1P1P1P/4K3 w - -"
    " ;D1 15 ;D2 246 ;D3 4103 ;D4 69290 ;D5 1176809\n"
    /* Promotion, with captures, checks and pins */
    "r1n1k2r/1P4P1/8/8/8/8/1p4p1/R1N1K2R w KQkq -"
    " ;D1 45 ;D2 1517 ;D3 51410 ;D4 1614425 ;D5 52545448\n"
    "1r2b3/2PP4/8/K7/8/6k1/4pp2/3B2R1 b - -"
    " ;D1 9 ;D2 248 ;D3 7036 ;D4 164823 ;D5 4489383\n"
    /* Pins and double checks */
    "4r2k/8/1b5q/8/3N4/4B3/r2RKP2/8 w - -"
    " ;D1 17 ;D2 767 ;D3 13515 ;D4 603741 ;D5 12069680\n"
    "3k4/8/3N4/3B4/3R4/1q6/5n2/3K4 w - -"
    " ;D1 4 ;D2 116 ;D3 2774 ;D4 70916 ;D5 1704517\n"
    /* Chess960: castling in place, by swapping, and with the rook as a shield */
    "1r4kr/pp4pp/8/8/8/8/PP4PP/1R4KR w HBhb -"
    " ;D1 17 ;D2 279 ;D3 5269 ;D4 96475 ;D5 1956374\n"
    "r4kr1/8/8/8/8/8/8/R4KR1 w GAga -"
    " ;D1 23 ;D2 439 ;D3 9927 ;D4 213248 ;D5 4922197\n"
    "1rk4r/8/8/8/8/8/8/qRK4R w HBhb -"
    " ;D1 16 ;D2 530 ;D3 9144 ;D4 324634 ;D5 6182845\n"
    "nrkbbrqn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBRQN w FBfb -"
    " ;D1 18 ;D2 324 ;D3 6676 ;D4 137005 ;D5 3195714\n";
