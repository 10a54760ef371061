/* Collects moves and writes them as a Polyglot book. Memory grows with the number of different moves, not
 * with the number of games. */
#pragma once

#include "book/polyglot.h"
#include "sys/files.h"

typedef struct BookTally BookTally;

/* A zeroed BookBuilder is empty. */
typedef struct {
    BookTally *tallies; /* a hash table */
    size_t capacity;
    size_t count;
} BookBuilder;

typedef struct {
    int64_t positions;
    int64_t moves;
} BookSize;

/* Counts one more game, and its points, for a move. `key` is the position's polyglot_key. */
bool book_builder_add(BookBuilder *builder, Key key, Move move, uint32_t points, Error *error);

/* Writes the moves that have a point and at least `min_games` games. A weight is the move's points, scaled
 * down where they do not fit. After this the builder can only be freed. */
BookSize book_builder_write(BookBuilder *builder, uint32_t min_games, FILE *out);

void book_builder_free(BookBuilder *builder);
