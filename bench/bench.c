#include "bench/bench.h"

#include "engine/engine.h"
#include "notation/fen.h"
#include "sys/numbers.h"

/* From Luft's training games, at every stage; and one from Chess960. */
static const char *const POSITIONS[] = {
    "r1b1kb1r/p1q1p1pp/2p2n2/2pp1p2/5P1P/3P2P1/PPP1P3/R1BQKBNR b KQkq - 0 5",
    "r2qk1nr/pp1n1p2/2p1bb2/3pp1pp/4P3/2PP1N1P/PPNB1PP1/R2QKB1R w KQkq - 3 7",
    "rnb1k2r/1pq1bpp1/p2pp3/7p/3PP2P/B1P1nPP1/PP2N1B1/RN1QK2R w KQ - 1 9",
    "2rq1rk1/1bp2pb1/1p1ppnpp/pPn5/P1PNPP2/3P2P1/1B1Q2BP/R2NK2R b KQ - 2 11",
    "r1b1r1k1/pp5p/2pq2n1/3P1pB1/3Pp3/1PN3P1/P3PPBP/R1Q3K1 b - - 0 13",
    "r1b1r1k1/pp2bppn/2nq3p/2p1pN2/P1PpP1P1/1P1P1N1P/4BP2/RQB2K1R b - - 10 15",
    "r5k1/p2rbbpp/5p2/2p5/8/P1P1B1P1/3NPP1P/R3K2R w - - 2 18",
    "1nr5/r2b1k1p/1q2p1p1/1P1pb3/p2Pp2P/N1B1P3/2Q2PP1/1RR3K1 w - - 0 21",
    "rr4k1/2p3p1/1p3q1p/2PPbp2/P3p3/1Q2P1P1/5P1P/1RR2BK1 b - - 1 26",
    "4r3/7k/q6p/1b1pNp1n/nppPp1p1/4P1P1/4BP2/1NQRK2R b - - 1 32",
    "3r1k2/1b2q3/8/p1Q1p1p1/P3p2P/1P2PpP1/5P1K/2R5 w - - 0 39",
    "8/3R2qk/3Q2pp/p4p2/P4P2/4PKP1/1r5P/N1r5 w - - 3 46",
    "r3k1nr/pp1qpp2/2np3b/2p4p/4PNb1/2NP2P1/PPP1B2P/R1BQK2R w KQkq - 3 5",
    "r1q1kb1r/1pp2pp1/p1n5/4p3/4Q3/2N5/PPPP1PPP/R1B1K2R w KQq - 0 7",
    "2kr3r/p1p1bppp/bp6/2n5/2Q1P3/P1P2PP1/1P5P/R1B1K2R w KQ - 3 9",
    "rq2k2r/1b1n1ppp/2n1pb2/1Bp5/p3P3/N2P1N2/3B1PPP/2R1QRK1 b q - 5 11",
    "r2q1rk1/3n1pb1/pp1pb1pp/1Pp1p3/P1PnPP2/2NP2PP/R3N1B1/2BQ1RK1 w - - 1 13",
    "r1bqk2r/1pp1b1p1/3p4/pN1Pp1Pp/P1PnPp1P/R4P2/1PnB1N2/1Q2KB1R w Kkq - 7 15",
    "r2qr3/2bbNppk/p1p2n1p/3p4/P1P5/BP4PP/5PB1/R2QR1K1 b - - 2 18",
    "3rr1k1/1p3b2/2np1p2/pNp1q1p1/2P1PpPp/PP1P3P/1Q1K1PB1/1R5R b - - 7 21",
    "8/3k1p1p/pr4pP/3p1p2/PPp1nP1P/4P3/3PK3/1R4R1 b - - 4 26",
    "r4rk1/5qpp/2R1p3/5pPP/1p1P1P2/P2QPN2/5K2/8 w - - 0 32",
    "8/5k2/p1p1p2p/P2p1p1P/1P1P1Pr1/2P1R1p1/8/5K2 w - - 2 39",
    "r7/8/p1R2nk1/P7/1PP5/8/5PK1/8 w - - 3 46",
    "r1bqk1nr/pp1pp1b1/2nP2p1/2p4p/4p3/2P4N/PP3PPP/RNBQKB1R w KQkq - 0 5",
    "r2qkb1r/1p3p1p/p1npp1p1/2p5/2P2P1n/4P1NP/PP1PB2P/R1BQ1RK1 w kq - 6 7",
    "r3k2r/ppq2ppp/2nb1n2/4p3/1PB3b1/P3PN2/1B1N1PPP/R2QK2R w KQkq - 3 9",
    "r1bqk2r/ppp1b1pp/8/4p3/2PBn1P1/1P2PN1P/P2P4/R2QKBR1 w Qkq - 0 11",
    "r2qr1k1/1pp2ppp/n2b1nb1/p2p3P/P5P1/1PPP1P2/2N1N1B1/R1BQK2R b KQ - 2 13",
    "r2k3r/1ppbb3/2n1pq2/pNPp1p1p/1P1P1PpN/P3P1P1/7P/R2QRBK1 w - - 1 15",
    "r1r3k1/p3bppp/4p3/8/2BqbB2/P6P/1P1N2P1/1R2KQR1 w - - 1 18",
    "r2k3r/1b4p1/1p2Pn2/pB1P4/1b1pP2p/1P3N1P/P3K1P1/R6R w - - 5 21",
    "2r3rk/3bq3/7b/pNp1p1pp/PnP3P1/3PQP1N/1P2PRB1/1R4K1 b - - 0 26",
    "rr2bbk1/1pp5/4p2n/1P2Pp1p/pNP2PpP/P1K3P1/3N2B1/4R1B1 b - - 18 32",
    "1r1r4/pp4kp/2bN2p1/2PB4/1PP5/P4K1P/3p1P2/3R4 b - - 1 39",
    "4rb2/2pr4/1p1pqpk1/pPnNp1p1/2P1P1Pp/P3PB1P/2Q2PK1/R2R4 w - - 30 46",
    "nrkbbrqn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBRQN w KQkq - 0 1",
};

static SearchOrder poll_abandoned(void *context)
{
    const BenchSettings *settings = context;

    return settings->abandoned != NULL && *settings->abandoned ? ORDER_STOP : ORDER_SEARCH;
}

bool bench_run(int depth, BenchSettings settings, BenchResult *result, Error *error)
{
    const SearchListener listener = {.context = &settings, .poll = poll_abandoned};
    Engine *engine = engine_create(DEFAULT_HASH_MB, 1, error);
    SearchLimits limits = search_limits_none();
    GameRecord record = {0};
    Position position;
    int64_t microseconds = 0;
    int done = 0;

    if (engine == NULL)
        return false;
    limits.depth = depth;
    result->nodes = 0;
    for (; done < COUNT_OF(POSITIONS) && fen_parse(POSITIONS[done], DIALECT_CHESS960, &position, error);
         done++) {
        game_record_reset(&record, &position);

        const int64_t started = clock_microseconds();
        const int64_t nodes = engine_search(engine, &record, &limits, &listener).nodes;
        microseconds += clock_microseconds() - started;
        result->nodes += nodes;
        if (poll_abandoned(&settings) == ORDER_STOP) {
            error_set(error, "the bench was stopped");
            break;
        }
        if (settings.observe != NULL)
            settings.observe(POSITIONS[done], nodes);
    }
    result->nodes_a_second = result->nodes * 1000000 / max_int64(1, microseconds);
    engine_destroy(engine);
    return done == COUNT_OF(POSITIONS);
}
