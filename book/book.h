/* An opening book to read. A file is searched where it lies, so its size costs neither time nor memory.
 * One thread at a time may use a Book. */
#pragma once

#include "movegen/game_record.h"
#include "movegen/moves.h"
#include "sys/rng.h"

typedef struct Book Book;

typedef struct {
    Move move;
    int weight; /* how often to play it, against the others; 0 is never */
} BookMove;

typedef struct {
    int count;
    int total_weight;
    BookMove moves[MAX_MOVES]; /* legal and distinct, heaviest first */
} BookMoves;

/* A Polyglot file, or the built-in book for a NULL path. */
Book *book_open(const char *path, Error *error);
void book_close(Book *book);

/* What the book lists for the history's current position. */
void book_lookup(Book *book, const GameRecord *record, BookMoves *found);

/* Draws a move by weight. NO_MOVE if there is none, or if following the book would repeat a position. */
Move book_choose(Book *book, const GameRecord *record, Rng *rng);
