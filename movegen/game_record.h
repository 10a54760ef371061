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
} GameRecord;

/* A zeroed GameRecord holds no memory, and may be reset, copied into or freed. */
void game_record_reset(GameRecord *record, const Position *start);
void game_record_free(GameRecord *record);

/* These two return false when memory runs out. */
bool game_record_play(GameRecord *record, Move move);
bool game_record_copy(GameRecord *copy, const GameRecord *record);

/* Keeps only the first `length` moves. */
void game_record_truncate(GameRecord *record, int length);
void game_record_position_at(const GameRecord *record, int ply, Position *position);

/* How often the current position has stood on the board, this time included. */
int game_record_occurrences(const GameRecord *record);

/* Mate comes before every kind of draw. */
Status game_record_status(const GameRecord *record);

/* False when no series of legal moves lets `color` give mate: running out of time is then a draw. */
bool material_can_mate(const Position *position, Color color);

static inline bool material_is_insufficient(const Position *position)
{
    return !(position->by_type[PAWN] | position_straight_sliders(position)) &&
           !material_can_mate(position, WHITE) && !material_can_mate(position, BLACK);
}
