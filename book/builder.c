#include "book/builder.h"

#include <stdlib.h>

#include "sys/rng.h"

enum { FIRST_CAPACITY = 1 << 10 };

struct BookTally {
    Key key;
    uint64_t points;
    uint32_t games; /* 0 in an empty slot */
    PolyglotMove move;
};

static BookTally *find_slot(const BookBuilder *builder, Key key, PolyglotMove move)
{
    for (size_t i = rng_mix(key ^ move);; i++) {
        BookTally *slot = &builder->tallies[i & (builder->capacity - 1)];

        if (slot->games == 0 || (slot->key == key && slot->move == move))
            return slot;
    }
}

static bool grow(BookBuilder *builder)
{
    BookBuilder grown = {.capacity = builder->capacity > 0 ? 2 * builder->capacity : FIRST_CAPACITY,
                         .count = builder->count};

    grown.tallies = calloc(grown.capacity, sizeof *grown.tallies);
    if (grown.tallies == NULL)
        return false;
    for (size_t i = 0; i < builder->capacity; i++) {
        const BookTally *tally = &builder->tallies[i];

        if (tally->games > 0)
            *find_slot(&grown, tally->key, tally->move) = *tally;
    }
    free(builder->tallies);
    *builder = grown;
    return true;
}

bool book_builder_add(BookBuilder *builder, Key key, Move move, uint32_t points, Error *error)
{
    if (builder->count >= builder->capacity / 4 * 3 && !grow(builder))
        return FAIL(error, "out of memory after %zu different moves; a lower --plies needs less",
                    builder->count);

    BookTally *tally = find_slot(builder, key, polyglot_move(move));
    builder->count += tally->games == 0;
    tally->key = key;
    tally->move = polyglot_move(move);
    tally->points += points;
    tally->games += tally->games < UINT32_MAX;
    return true;
}

static int compare_in_book_order(const void *first, const void *second)
{
    const BookTally *a = first;
    const BookTally *b = second;

    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return a->move - b->move;
}

/* Moves the tallies worth keeping to the front of the table, in order, and returns how many there are. */
static size_t select_tallies(BookBuilder *builder, uint32_t min_games)
{
    size_t kept = 0;

    for (size_t i = 0; i < builder->capacity; i++) {
        if (builder->tallies[i].points > 0 && builder->tallies[i].games >= min_games)
            builder->tallies[kept++] = builder->tallies[i];
    }
    if (kept > 0)
        qsort(builder->tallies, kept, sizeof *builder->tallies, compare_in_book_order);
    return kept;
}

/* Rounds up, so that a rare move is not lost. */
static uint16_t weight_of(uint64_t points, uint64_t most_points)
{
    if (most_points <= POLYGLOT_MAX_WEIGHT)
        return (uint16_t)points;
    return (uint16_t)((points * POLYGLOT_MAX_WEIGHT + most_points - 1) / most_points);
}

BookSize book_builder_write(BookBuilder *builder, uint32_t min_games, FILE *out)
{
    BookSize size = {.moves = (int64_t)select_tallies(builder, min_games)};
    const BookTally *best = NULL; /* of the current position */

    for (int64_t i = 0; i < size.moves; i++) {
        const BookTally *tally = &builder->tallies[i];
        uint8_t bytes[POLYGLOT_ENTRY_SIZE];

        if (best == NULL || best->key != tally->key) {
            best = tally;
            size.positions++;
        }
        polyglot_encode((PolyglotEntry){tally->key, tally->move, weight_of(tally->points, best->points)},
                        bytes);
        fwrite(bytes, sizeof bytes, 1, out);
    }
    return size;
}

void book_builder_free(BookBuilder *builder)
{
    free(builder->tallies);
    *builder = (BookBuilder){0};
}
