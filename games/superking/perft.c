#include <stdatomic.h>

#include "games/superking/analyst.h"
#include "sys/numbers.h"
#include "sys/thread.h"

/* The counts are from generators that try every move and every reply. */
static const char BUILT_IN_SUITE[] =
    "rnbqkbnr/pppppppp/8/8/8/8/2PPPP2/4K3 w kq - ;D1 10 ;D2 99 ;D3 1976 ;D4 19904 ;D5 204810\n"
    /* Castling beside a pawn that promotes, and en passant for both sides */
    "r3k2r/P1pp3p/8/4P3/5p2/8/4P1P1/4K3 b kq - ;D1 16 ;D2 156 ;D3 1575\n"
    /* En passant into a check that White then leaves */
    "7k/2p5/8/K2P3r/5p2/8/4P3/8 b - - ;D1 16 ;D2 130 ;D3 949\n"
    /* Double steps that en passant would punish */
    "8/2kp2p1/8/4P2R/1p6/8/2P5/1N2K3 b - - ;D1 4 ;D2 80 ;D3 1733\n"
    /* En passant that uncovers White's king */
    "1k6/8/8/q1pP2K1/8/8/8/8 w - c6 ;D1 10 ;D2 78 ;D3 1417\n"
    /* Bare kings */
    "8/8/3k4/8/8/3K4/8/8 w - - ;D1 8 ;D2 57 ;D3 334\n";

/* Threads take the first moves one at a time. */
typedef struct {
    const SuperPosition *position;
    int depth;
    PerftResult *result;
    atomic_int next;
} Count;

static void *count_moves(void *argument)
{
    Count *count = argument;
    SuperPosition after;

    for (int i; (i = count->next++) < count->result->moves.count;) {
        super_play(&after, count->position, count->result->moves.moves[i]);
        count->result->counts[i] = super_perft(&after, count->depth - 1);
    }
    return NULL;
}

static void count_divided(const SuperPosition *position, int depth, int threads, PerftResult *result)
{
    Count count = {position, depth, result, 0};

    *result = (PerftResult){.total = depth == 0};
    if (depth == 0)
        return;
    super_moves(position, &result->moves);
    thread_run_each(count_moves, &count, 0, clamp_int(result->moves.count, 1, threads));
    for (int i = 0; i < result->moves.count; i++)
        result->total += result->counts[i];
}

static bool count_record(const Position *board, int depth, PerftSettings settings, PerftResult *result,
                         Error *error)
{
    (void)error;
    count_divided(&(SuperPosition){*board, false}, depth, settings.threads, result);
    return true;
}

static bool finish_record(Position *board, Error *error)
{
    SuperPosition position;

    if (!super_set_up(&position, board, error))
        return false;
    *board = position.board;
    return true;
}

static bool count_from(const Query *query, int depth, PerftSettings settings, PerftResult *result,
                       Error *error)
{
    SuperRecord record;

    if (!super_query_read(query, &record, error))
        return false;
    count_divided(&record.position, depth, settings.threads, result);
    return true;
}

const PerftRules SUPERKING_PERFT = {count_from, count_record, finish_record, BUILT_IN_SUITE};
