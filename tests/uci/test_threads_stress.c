/* Random commands at random moments, to the real program. The commands repeat
 * from the seed; their timing does not, so under ThreadSanitizer each run tries
 * other interleavings. STRESS_SEED and STRESS_ROUNDS in the environment choose
 * another or a longer run. */
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "movegen/moves.h"
#include "notation/coordinates.h"
#include "sys/numbers.h"
#include "sys/process.h"

enum {
    DEFAULT_ROUNDS = 150,
    LONGEST_BURST = 12,
    SECONDS_BEFORE_A_HANG = 120,
    LONGEST_PAUSE_MICROSECONDS = 3000
};

static const char *const STARTS[] = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w HBhb - 0 1",
    "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1",
    "7k/6Q1/6K1/8/8/8/8/8 b - - 0 1",
    "7k/8/8/8/8/8/8/K7 w - - 98 80",
    "8/PPP4k/8/8/8/8/4Kppp/8 w - - 0 1",
};

static const char *const SEARCHES[] = {
    "go",
    "go infinite",
    "go depth 3",
    "go nodes 1",
    "go nodes 2000",
    "go movetime 2",
    "go mate 1",
    "go wtime 30 btime 30 movestogo 1",
    "go wtime 90000 btime -5",
    "go ponder wtime 50 btime 50",
    "go ponder depth 2",
    "go infinite searchmoves e2e4 a1a8 0000",
    "hint depth 2",
};

static const char *const OTHERS[] = {
    "stop",
    "stop",
    "stop",
    "ponderhit",
    "ponderhit",
    "ucinewgame",
    "uci",
    "d",
    "eval",
    "",
    "level 40 5 0",
    "setoption name Threads value 1",
    "setoption name Threads value 2",
    "setoption name Threads value 3",
    "setoption name Hash value 1",
    "setoption name Hash value 2",
    "setoption name Hash value abc",
    "setoption name Clear Hash",
    "setoption name MultiPV value 1",
    "setoption name MultiPV value 3",
    "setoption name UCI_Chess960 value true",
    "setoption name UCI_Chess960 value false",
    "setoption name Skill Level value 4",
    "setoption name Skill Level value 20",
    "setoption name OwnBook value true",
    "setoption name OwnBook value false",
};

typedef struct {
    Process engine;
    Rng rng;
    Position position;                /* the last one sent */
    Position searched[LONGEST_BURST]; /* by the searches of this burst, in order */
    int searches;
    int answers;
    int pings; /* `isready`s that have no answer yet */
    char *line;
    size_t line_size;
} Stress;

static int64_t setting(const char *name, int64_t fallback)
{
    int64_t value;

    return getenv(name) != NULL && parse_integer(getenv(name), &value) ? value : fallback;
}

static void send_position(Stress *stress)
{
    const char *start = STARTS[rng_below(&stress->rng, COUNT_OF(STARTS))];

    stress->position = position_from(start);
    fprintf(stress->engine.input, "position fen %s moves", start);
    for (int plies = rng_below(&stress->rng, 6); plies > 0 && moves_count(&stress->position) > 0; plies--) {
        const Move move = random_move(&stress->position, &stress->rng);

        fprintf(stress->engine.input, " %s", coordinates_of(move, DIALECT_CHESS960).text);
        position_advance(&stress->position, move);
    }
    fputc('\n', stress->engine.input);
}

static void send_something(Stress *stress)
{
    const int kind = rng_below(&stress->rng, 10);

    if (kind < 2) {
        send_position(stress);
    } else if (kind < 5) {
        stress->searched[stress->searches++] = stress->position;
        fprintf(stress->engine.input, "%s\n", SEARCHES[rng_below(&stress->rng, COUNT_OF(SEARCHES))]);
    } else if (kind < 6) {
        stress->pings++;
        fputs("isready\n", stress->engine.input);
    } else {
        const char *command = OTHERS[rng_below(&stress->rng, COUNT_OF(OTHERS))];

        fprintf(stress->engine.input, "%s\n", command);
        if (strcmp(command, "ucinewgame") == 0)
            send_position(stress);
    }
    /* Otherwise it arrives in one write with the next. */
    if (rng_below(&stress->rng, 2) == 0) {
        fflush(stress->engine.input);
        usleep((useconds_t)rng_below(&stress->rng, LONGEST_PAUSE_MICROSECONDS));
    }
}

static void check_answer(Stress *stress, const char *cursor)
{
    assert_true(stress->answers < stress->searches);

    Position position = stress->searched[stress->answers++];
    const Word best = word_next(&cursor);
    const Move move = coordinates_parse(&position, best);
    if (moves_count(&position) == 0) {
        assert_true(word_is(best, "(none)"));
        return;
    }
    if (move == NO_MOVE)
        fail_msg("%s in %s", stress->line, fen_of(&position).text);
    position_advance(&position, move);
    if (word_is(word_next(&cursor), "ponder"))
        assert_int_not_equal(coordinates_parse(&position, word_next(&cursor)), NO_MOVE);
}

/* False at the end of the output. */
static bool read_line(Stress *stress)
{
    if (getline(&stress->line, &stress->line_size, stress->engine.output) < 0)
        return false;

    const char *cursor = stress->line;
    const Word first = word_next(&cursor);
    if (word_is(first, "bestmove"))
        check_answer(stress, cursor);
    stress->pings -= word_is(first, "readyok");
    assert_true(stress->pings >= 0);
    return true;
}

/* One `stop` must end every search that was asked for before it. */
static void collect_answers(Stress *stress)
{
    fputs("stop\n", stress->engine.input);
    fflush(stress->engine.input);
    while (stress->answers < stress->searches || stress->pings > 0)
        assert_true(read_line(stress));
    stress->searches = stress->answers = 0;
}

TEST(every_search_gets_one_legal_answer_whatever_is_sent_and_whenever)
{
    const char *const arguments[] = {getenv("LUFT"), NULL};
    Stress stress = {.rng = rng_seeded((uint64_t)setting("STRESS_SEED", 1))};
    Error error;

    assert_true(process_start(&stress.engine, arguments, &error));
    fputs("setoption name Hash value 1\n", stress.engine.input);
    send_position(&stress);
    for (int64_t round = setting("STRESS_ROUNDS", DEFAULT_ROUNDS); round > 0; round--) {
        alarm(SECONDS_BEFORE_A_HANG);
        for (int commands = 1 + rng_below(&stress.rng, LONGEST_BURST); commands > 0; commands--)
            send_something(&stress);
        collect_answers(&stress);
    }
    fputs("quit\n", stress.engine.input);
    fflush(stress.engine.input);
    while (read_line(&stress))
        continue;
    /* A sanitizer's finding shows in the exit code. */
    assert_int_equal(process_finish(&stress.engine), 0);
    alarm(0);
    free(stress.line);
}
RUN_TESTS(cmocka_unit_test(every_search_gets_one_legal_answer_whatever_is_sent_and_whenever))
