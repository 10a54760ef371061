/* Where the next puzzle comes from: the built-in collection, a file of positions, or the mistakes in a file
 * of games. */
#pragma once

#include "cli/terminal/terminal.h"
#include "notation/pgn_read.h"
#include "play/practice/trainer.h"

typedef struct {
    const char *path;   /* NULL for the built-in collection */
    const char *player; /* whose mistakes; NULL for both sides' */
    const char *theme;  /* may be NULL */
    Engine *engine;
    Terminal *terminal; /* to keep alive; may be NULL */
    Warnings warnings;

    bool holds_games;
    TextReader text;
    PgnReader reader;
    PgnGame game;
    bool has_game;
    int64_t games_matched;
    int64_t last_bad_line; /* so that each is reported once */
} Supply;

/* The caller has filled in the first fields. Close the supply only if it opened. */
bool supply_open(Supply *supply, Error *error);
void supply_close(Supply *supply);

/* A game is reviewed when its turn comes, and its mistakes are then added to the history. READ_END if nothing
 * is left. */
ReadOutcome supply_next(Supply *supply, PuzzleHistory *history, int rating, Puzzle *puzzle, Deck *deck,
                        Error *error);
