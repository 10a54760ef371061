/* The commands that are for people and testers, not for playing. */
#include <inttypes.h>

#include "bench/bench.h"
#include "notation/coordinates.h"
#include "notation/names.h"
#include "perft/perft.h"
#include "sys/rng.h"
#include "uci/connection.h"

enum { RANDOM_OPENING_PLIES = 8, OPENING_NODES = 2000, LOST_OPENING = 300 };

static bool read_depth(const char *text, int64_t most, int64_t *depth, Error *error)
{
    return (word_to_integer(word_next(&text), depth) && *depth >= 0 && *depth <= most) ||
           FAIL(error, "the number of plies must be from 0 to %" PRId64, most);
}

bool uci_perft(Connection *connection, const char *text, Error *error)
{
    int64_t depth;
    PerftResult result;

    if (!connection_check_position(connection, error) || !read_depth(text, MAX_PERFT_DEPTH, &depth, error) ||
        !perft_run(&connection->record.position, (int)depth,
                   (PerftSettings){.threads = 1, .abandoned = &connection->request->abandoned}, &result,
                   error))
        return false;
    for (int i = 0; i < result.moves.count; i++)
        output_line(&connection->output, "%s: %" PRIu64,
                    coordinates_of(result.moves.moves[i], connection->settings.dialect).text,
                    result.counts[i]);
    output_line(&connection->output, "%s", "");
    output_line(&connection->output, "Nodes searched: %" PRIu64, result.total);
    return true;
}

bool uci_bench(Connection *connection, const char *text, Error *error)
{
    int64_t depth = BENCH_DEPTH;
    BenchResult result;

    if ((*skip_space(text) != '\0' && !read_depth(text, MAX_PLY, &depth, error)) ||
        !bench_run((int)depth, (BenchSettings){.abandoned = &connection->request->abandoned}, &result, error))
        return false;
    output_line(&connection->output, "%" PRId64 " nodes %" PRId64 " nps", result.nodes,
                result.nodes_a_second);
    return true;
}

bool uci_display(Connection *connection, const char *text, Error *error)
{
    const Position *position = &connection->record.position;
    Bitboard checkers = position->checkers;

    (void)text;
    if (!connection_check_position(connection, error))
        return false;
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        char row[] = " . . . . . . . .";

        for (File file = FILE_A; file <= FILE_H; file++) {
            if (position->board[square_at(file, (Rank)rank)] != NO_PIECE)
                row[2 * file + 1] = piece_letter(position->board[square_at(file, (Rank)rank)]);
        }
        output_line(&connection->output, "%d%s", rank + 1, row);
    }
    output_line(&connection->output, "  a b c d e f g h");
    output_line(&connection->output, "Fen: %s", fen_of(position).text);
    output_line(&connection->output, "Key: %016" PRIX64, position->key);
    output_line(&connection->output, "Checkers: %s %s", checkers ? square_name(bits_first(checkers)) : "",
                bits_several(checkers) ? square_name(bits_last(checkers)) : "");
    return true;
}

bool uci_evaluate(Connection *connection, const char *text, Error *error)
{
    const Position *position = &connection->record.position;

    (void)text;
    if (!connection_check_position(connection, error))
        return false;

    const Score score = engine_evaluate(connection->engine, position);
    output_line(&connection->output, "Final evaluation: %+.2f (white side)",
                (position->side == WHITE ? score : -score) / 100.0);
    return true;
}

/* Returns whether the random moves gave a game that is still open. */
static bool make_opening(Engine *engine, Rng *rng, GameRecord *record)
{
    SearchLimits limits = search_limits_none();
    Position position;
    MoveList list;

    position_start(&position, STANDARD_START);
    for (int left = RANDOM_OPENING_PLIES + rng_below(rng, 2); left > 0 && moves_count(&position) > 0;
         left--) {
        moves_legal(&position, &list);
        position_advance(&position, list.moves[rng_below(rng, list.count)]);
    }
    game_record_reset(record, &position);
    limits.nodes = OPENING_NODES;
    return moves_count(&position) > 0 &&
           abs(engine_search(engine, record, &limits, NULL).lines[0].score) < LOST_OPENING;
}

/* OpenBench asks for openings so: genfens N seed S book None */
bool uci_generate_fens(Connection *connection, const char *text, Error *error)
{
    GameRecord record = {0};
    int64_t count;

    if (!word_to_integer(word_next(&text), &count) || !word_is(word_next(&text), "seed"))
        return FAIL(error, "write: genfens N seed S book None");

    Rng rng = rng_seeded(strtoull(word_next(&text).start, NULL, 10)); /* OpenBench's seeds use all 64 bits */
    if (word_is(word_next(&text), "book") && !word_is(word_next(&text), "None"))
        return FAIL(error, "genfens takes no book but None");
    engine_clear(connection->engine);
    while (count > 0 && !connection->request->abandoned) {
        if (make_opening(connection->engine, &rng, &record)) {
            output_line(&connection->output, "info string genfens %s", fen_of(&record.position).text);
            count--;
        }
    }
    return count <= 0 || FAIL(error, "genfens was stopped");
}
