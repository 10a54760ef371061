/* A game so far: its start, its moves, and the ways in which it can end by rule. */
#pragma once

#include "movegen/position.h"

typedef enum {
    STATUS_ONGOING,
    STATUS_CHECKMATE,
    STATUS_STALEMATE,
    STATUS_REPETITION,
    STATUS_FIFTY_MOVES,
    STATUS_INSUFFICIENT_MATERIAL
} Status;

typedef struct {
    Key key; /* of the position in which the move was played */
    Move move;
} PlayedMove;

typedef struct {
    Position start;
    Position position; /* after the last move */
    PlayedMove *played;
    int length;
    int capacity;
} History;

/* A zeroed History holds no memory, and may be reset, copied into or freed. */
void history_reset(History *history, const Position *start);
void history_free(History *history);

/* These two return false when memory runs out. */
bool history_play(History *history, Move move);
bool history_copy(History *copy, const History *history);

/* Keeps only the first `length` moves. */
void history_truncate(History *history, int length);
void history_position_at(const History *history, int ply, Position *position);

/* How often the current position has stood on the board, this time included. */
int history_occurrences(const History *history);

/* Mate comes before every kind of draw. */
Status history_status(const History *history);

/* False when no series of legal moves lets `color` give mate: running out of time is then a draw. */
bool material_can_mate(const Position *position, Color color);

static inline bool material_is_insufficient(const Position *position)
{
    return !(position->by_type[PAWN] | position_straight_sliders(position)) &&
           !material_can_mate(position, WHITE) && !material_can_mate(position, BLACK);
}
