#include "book/book.h"

#include <inttypes.h>
#include <stdlib.h>

#include "book/builtin.h"
#include "book/polyglot.h"
#include "book/repetition.h"
#include "sys/folders.h"
#include "sys/numbers.h"

/* Enough entries to tell a book from any other file, and all those of a small book. */
enum { ENTRIES_TO_CHECK = 1024 };

struct Book {
    FILE *file; /* NULL for the built-in book */
    int64_t entry_count;
};

static bool read_entry(Book *book, int64_t index, PolyglotEntry *entry)
{
    uint8_t bytes[POLYGLOT_ENTRY_SIZE];

    if (index >= book->entry_count)
        return false;
    if (book->file == NULL) {
        *entry = polyglot_decode(builtin_book().data + index * POLYGLOT_ENTRY_SIZE);
        return true;
    }
    if (fseeko(book->file, index * POLYGLOT_ENTRY_SIZE, SEEK_SET) != 0 ||
        fread(bytes, sizeof bytes, 1, book->file) != 1)
        return false;
    *entry = polyglot_decode(bytes);
    return true;
}

/* The format has no signature, so a book is known by its order and its moves. Key 0 marks a header of free
 * text. */
static bool entries_look_right(Book *book)
{
    const int64_t samples = min_int64(book->entry_count, ENTRIES_TO_CHECK);
    Key previous = 0;
    int64_t malformed = 0;

    for (int64_t i = 1; i <= samples; i++) {
        PolyglotEntry entry;

        if (!read_entry(book, book->entry_count * i / samples - 1, &entry) || entry.key < previous)
            return false;
        malformed += entry.key != 0 && !polyglot_move_is_well_formed(entry.move);
        previous = entry.key;
    }
    return previous != 0 && 2 * malformed <= samples;
}

static bool open_file(Book *book, const char *path, Error *error)
{
    book->file = file_open(path, "rb", error);
    if (book->file == NULL)
        return false;

    const int64_t size = file_size(book->file);
    if (size < 0)
        return FAIL(error, "the book '%s' must be an ordinary file", path);
    if (size == 0)
        return FAIL(error, "the book '%s' is empty", path);
    book->entry_count = size / POLYGLOT_ENTRY_SIZE;
    if (!entries_look_right(book))
        return FAIL(error, "'%s' is not a Polyglot book; 'luft book build' makes one from PGN", path);
    if (size % POLYGLOT_ENTRY_SIZE != 0)
        return FAIL(error, "the book '%s' is truncated: its %" PRId64 " bytes end inside an entry", path,
                    size);
    return true;
}

Book *book_open(const char *path, Error *error)
{
    Book *book = calloc(1, sizeof *book);

    if (book == NULL) {
        error_set(error, "out of memory");
    } else if (path == NULL) {
        book->entry_count = (int64_t)builtin_book().size / POLYGLOT_ENTRY_SIZE;
    } else if (!open_file(book, path, error)) {
        book_close(book);
        return NULL;
    }
    return book;
}

void book_close(Book *book)
{
    if (book != NULL && book->file != NULL)
        fclose(book->file);
    free(book);
}

static int64_t first_entry_from(Book *book, Key key)
{
    int64_t low = 0;
    int64_t high = book->entry_count;

    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        PolyglotEntry entry;

        if (read_entry(book, middle, &entry) && entry.key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Keeps the list sorted. A move that a merged book lists twice gets the sum of its weights. */
static void add_move(BookMoves *found, Move move, int weight)
{
    int at = 0;

    while (at < found->count && found->moves[at].move != move)
        at++;
    if (at == found->count)
        found->moves[found->count++] = (BookMove){move, 0};

    const BookMove added = {move, min_int(found->moves[at].weight + weight, POLYGLOT_MAX_WEIGHT)};
    found->total_weight += added.weight - found->moves[at].weight;
    for (; at > 0 && found->moves[at - 1].weight < added.weight; at--)
        found->moves[at] = found->moves[at - 1];
    found->moves[at] = added;
}

static void add_entries(Book *book, const Position *position, Key key, BookMoves *found)
{
    PolyglotEntry entry;

    for (int64_t i = first_entry_from(book, key); read_entry(book, i, &entry) && entry.key == key; i++) {
        const Move move = polyglot_legal_move(position, entry.move);

        if (move != NO_MOVE)
            add_move(found, move, entry.weight);
    }
}

/* A FEN's en passant square is dropped when the capture is illegal, yet the book's key may include it. */
static void add_entries_after_double_steps(Book *book, const Position *position, BookMoves *found)
{
    const Color them = opponent_of(position->side);
    Bitboard pawns = position_pieces(position, them, PAWN) & rank_bits(rank_relative(them, RANK_4));

    while (pawns && found->count == 0) {
        const Square pawn = bits_pop(&pawns);
        const Move step = move_of((Square)(pawn - 2 * pawn_step(them)), pawn, MOVE_NORMAL);

        add_entries(book, position, polyglot_key(position, step), found);
    }
}

void book_lookup(Book *book, const GameRecord *record, BookMoves *found)
{
    found->count = 0;
    found->total_weight = 0;
    add_entries(book, &record->position, polyglot_key_after(record), found);
    if (record->length == 0)
        add_entries_after_double_steps(book, &record->position, found);
}

static bool repeats_a_position(const GameRecord *record, Move move)
{
    Position after;

    position_play(&after, &record->position, move);
    return times_seen_before(record, after.key) > 0;
}

Move book_choose(Book *book, const GameRecord *record, Rng *rng)
{
    BookMoves found;
    Move chosen = NO_MOVE;
    int weight_so_far = 0;

    if (game_record_occurrences(record) > 1)
        return NO_MOVE;
    book_lookup(book, record, &found);
    for (int i = 0; i < found.count; i++) {
        const BookMove *candidate = &found.moves[i];

        if (repeats_a_position(record, candidate->move))
            continue;
        weight_so_far += candidate->weight;
        if (rng_below(rng, weight_so_far) < candidate->weight)
            chosen = candidate->move;
    }
    return chosen;
}
