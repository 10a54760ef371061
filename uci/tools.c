/* The commands that are for people and testers, not for playing. */
#include <inttypes.h>

#include "bench/bench.h"
#include "notation/coordinates.h"
#include "notation/names.h"
#include "notation/opening_file.h"
#include "perft/perft.h"
#include "sys/files.h"
#include "sys/rng.h"
#include "uci/connection.h"

enum {
    RANDOM_OPENING_PLIES = 8,
    RANDOM_PLIES_AFTER_BOOK = 4,
    MOST_TRIES = 1000,
    OPENING_NODES = 2000,
    LOST_OPENING = 300
};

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
static bool make_opening(Engine *engine, const Openings *book, Rng *rng, GameRecord *record)
{
    SearchLimits limits = search_limits_none();
    Position position;
    MoveList list;

    position_start(&position, STANDARD_START);
    if (book->count > 0)
        position = book->positions[rng_below(rng, book->count)];
    for (int left = (book->count > 0 ? RANDOM_PLIES_AFTER_BOOK : RANDOM_OPENING_PLIES) + rng_below(rng, 2);
         left > 0 && moves_count(&position) > 0; left--) {
        moves_legal(&position, &list);
        position_advance(&position, list.moves[rng_below(rng, list.count)]);
    }
    game_record_reset(record, &position);
    limits.nodes = OPENING_NODES;
    return moves_count(&position) > 0 &&
           abs(engine_search(engine, record, &limits, NULL).lines[0].score) < LOST_OPENING;
}

static bool read_opening_book(const char *text, Openings *book, Error *error)
{
    char path[PATH_SIZE];

    if (!word_is(word_next(&text), "book"))
        return true;

    const Word name = word_next(&text);
    snprintf(path, sizeof path, "%.*s", name.length, name.start);
    return word_is(name, "None") || (openings_add_file(book, path, error) &&
                                     (book->count > 0 || FAIL(error, "'%s' holds no position", path)));
}

/* OpenBench asks for openings so: genfens N seed S book FILE, where the file may be None. */
bool uci_generate_fens(Connection *connection, const char *text, Error *error)
{
    GameRecord record = {0};
    Openings book = {0};
    int64_t count;
    int tries = 0;

    if (!word_to_integer(word_next(&text), &count) || !word_is(word_next(&text), "seed"))
        return FAIL(error, "write: genfens N seed S book None");

    Rng rng = rng_seeded(strtoull(word_next(&text).start, NULL, 10)); /* OpenBench's seeds use all 64 bits */
    const bool has_book = read_opening_book(text, &book, error);
    engine_clear(connection->engine);
    while (has_book && count > 0 && tries++ < MOST_TRIES && !connection->request->abandoned) {
        if (make_opening(connection->engine, &book, &rng, &record)) {
            output_line(&connection->output, "info string genfens %s", fen_of(&record.position).text);
            count--;
            tries = 0;
        }
    }
    openings_free(&book);
    return has_book && (count <= 0 || FAIL(error, tries > MOST_TRIES ? "the book's positions are all decided"
                                                                     : "genfens was stopped"));
}
