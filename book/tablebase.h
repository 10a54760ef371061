/* Syzygy endgame tables. Fathom keeps one set for the whole process, so every Engine sees the same ones.
 * Any number of threads may probe, but none while the tables are opened or closed. */
#pragma once

#include "book/tablebase_file.h"
#include "movegen/game_record.h"
#include "movegen/moves.h"

/* For the side to move. The fifty-move rule turns a cursed win or blessed loss into a draw. */
typedef enum {
    TABLEBASE_LOSS = -2,
    TABLEBASE_BLESSED_LOSS,
    TABLEBASE_DRAW,
    TABLEBASE_CURSED_WIN,
    TABLEBASE_WIN,
    TABLEBASE_UNKNOWN
} TablebaseResult;

/* `folders` is a list, separated as in PATH. One that cannot be read is left out, with a warning. If a table
 * is damaged, or there are none at all, those that were open before stay open. */
bool tablebase_open(const char *folders, Warnings warnings, Error *error);
void tablebase_close(void);

/* The most pieces in any open table, kings included; 0 if none is open. */
int tablebase_largest(void);

/* As if the halfmove clock were zero. */
TablebaseResult tablebase_probe(const Position *position);

typedef struct {
    Move move;
    TablebaseResult result; /* for the mover, counting the halfmove clock and repetitions */
    int rank;               /* play any move of the highest rank, and the game ends with the best result */
} TablebaseMove;

typedef struct {
    int count;
    TablebaseMove moves[MAX_MOVES];
    bool knows_distances; /* false without DTZ tables: the moves then keep a win, but may not bring it nearer
                           */
} TablebaseMoves;

/* Judges every legal move. False if there is none, or the position is not in the tables. */
bool tablebase_rank_moves(const GameRecord *record, TablebaseMoves *ranked);
