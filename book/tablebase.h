/* Syzygy endgame tables. Fathom keeps one set for the whole process, so every Engine sees the same ones.
 * Any number of threads may probe, but none while the tables are opened or closed. */
#pragma once

#include "book/tablebase_file.h"
#include "movegen/game_record.h"
#include "movegen/moves.h"

/* For the side to move. The fifty-move rule turns a cursed win or blessed loss into a draw. */
typedef enum {
    TABLE_LOSS = -2,
    TABLE_BLESSED_LOSS,
    TABLE_DRAW,
    TABLE_CURSED_WIN,
    TABLE_WIN,
    TABLE_UNKNOWN
} TableResult;

/* `folders` is a list, separated as in PATH. If a folder cannot be read, holds a damaged table, or there are
 * no tables at all, those that were open before stay open. */
bool tables_open(const char *folders, Error *error);
void tables_close(void);

/* The most pieces in any open table, kings included; 0 if none is open. */
int tables_largest(void);

/* As if the halfmove clock were zero. */
TableResult tables_probe(const Position *position);

typedef struct {
    Move move;
    TableResult result; /* for the mover, counting the halfmove clock and repetitions */
    int rank;           /* play any move of the highest rank, and the game ends with the best result */
} TableMove;

typedef struct {
    int count;
    TableMove moves[MAX_MOVES];
    bool knows_distances; /* false without DTZ tables: the moves then keep a win, but may not bring it nearer
                           */
} TableMoves;

/* Judges every legal move. False if there is none, or the position is not in the tables. */
bool tables_rank_moves(const History *history, TableMoves *ranked);
