#include "book/fathom.h"

#ifdef LUFT_HAS_FATHOM

#include <pthread.h>
#include <tbprobe.h>

#include "sys/mute.h"

#define FATHOM_PIECES(position)                                                                              \
    (position)->by_color[WHITE], (position)->by_color[BLACK], (position)->by_type[KING],                     \
        (position)->by_type[QUEEN], (position)->by_type[ROOK], (position)->by_type[BISHOP],                  \
        (position)->by_type[KNIGHT], (position)->by_type[PAWN]

/* Fathom probes DTZ for one thread at a time. */
static pthread_mutex_t dtz_lock = PTHREAD_MUTEX_INITIALIZER;

bool fathom_is_present(Error *error)
{
    (void)error;
    return true;
}

/* Older versions cannot start again after tb_free, keep TB_LARGEST when they unload, and report each file
 * that they unmap as an error. */
void fathom_load(const char *folders)
{
    const Mute mute = mute_begin();

    TB_LARGEST = 0;
    tb_init(folders);
    mute_end(mute);
}

int fathom_largest(void)
{
    return (int)TB_LARGEST;
}

static unsigned en_passant_of(const Position *position)
{
    return position->en_passant == NO_SQUARE ? 0 : position->en_passant;
}

static TablebaseResult result_of(unsigned wdl)
{
    return (TablebaseResult)(TABLEBASE_LOSS + (int)wdl - TB_LOSS);
}

TablebaseResult fathom_result(const Position *position)
{
    const unsigned wdl =
        tb_probe_wdl(FATHOM_PIECES(position), 0, 0, en_passant_of(position), position->side == WHITE);

    return wdl == TB_RESULT_FAILED ? TABLEBASE_UNKNOWN : result_of(wdl);
}

static Move move_in_answer(unsigned answer)
{
    const Square from = (Square)TB_GET_FROM(answer);
    const Square to = (Square)TB_GET_TO(answer);

    if (TB_GET_PROMOTES(answer) != TB_PROMOTES_NONE)
        return move_promoting(from, to, (PieceType)(QUEEN + TB_PROMOTES_QUEEN - TB_GET_PROMOTES(answer)));
    return move_of(from, to, TB_GET_EP(answer) ? MOVE_EN_PASSANT : MOVE_NORMAL);
}

int fathom_moves(const Position *position, FathomMove moves[MAX_MOVES])
{
    /* Fathom keeps the clock in a byte. */
    const unsigned clock =
        position->halfmove_clock < FIFTY_MOVE_PLIES ? position->halfmove_clock : FIFTY_MOVE_PLIES;
    unsigned answers[TB_MAX_MOVES];
    int count = 0;

    pthread_mutex_lock(&dtz_lock);
    const unsigned best = tb_probe_root(FATHOM_PIECES(position), clock, 0, en_passant_of(position),
                                        position->side == WHITE, answers);
    pthread_mutex_unlock(&dtz_lock);

    for (; best != TB_RESULT_FAILED && answers[count] != TB_RESULT_FAILED; count++) {
        const unsigned answer = answers[count];

        moves[count] =
            (FathomMove){move_in_answer(answer), result_of(TB_GET_WDL(answer)), (int)TB_GET_DTZ(answer)};
    }
    return count;
}

#else

bool fathom_is_present(Error *error)
{
#ifdef __linux__
    return FAIL(error,
                "this Luft was built without Fathom, which reads Syzygy tables; install it "
                "(libfathom-dev on Debian and Ubuntu, or github.com/jdart1/Fathom) and run make again");
#else
    return FAIL(error,
                "this Luft was built without Fathom, which reads Syzygy tables; use a release that has "
                "it, or build with github.com/jdart1/Fathom as docs/install.md says");
#endif
}

void fathom_load(const char *folders)
{
    (void)folders;
}

int fathom_largest(void)
{
    return 0;
}

TablebaseResult fathom_result(const Position *position)
{
    (void)position;
    return TABLEBASE_UNKNOWN;
}

int fathom_moves(const Position *position, FathomMove moves[MAX_MOVES])
{
    (void)position, (void)moves;
    return 0;
}

#endif
