/* An engine's line, played out, so that each piece can be followed through it. */
#pragma once

#include "engine/search_types.h"

enum { NEVER = MAX_PLY + 1 };

/* Move `ply` is played on boards[ply] and gives boards[ply + 1]. */
typedef struct {
    Position boards[MAX_PLY + 1];
    const Move *moves; /* the line's own */
    int length;
    Score score; /* for the side to move on boards[0] */
} Forecast;

void forecast_play(Forecast *forecast, const Position *position, const Line *line);

/* What becomes of the piece that stands on `square` of boards[ply]. Plies are NEVER if it does not happen. */
typedef struct {
    int first_move;
    int promotion;
    int capture; /* when it is taken */
} PieceFuture;

PieceFuture forecast_piece(const Forecast *forecast, int ply, Square square);

/* Whether the piece that moves first is taken at once, for less than it is worth. */
bool forecast_sacrifices(const Forecast *forecast);

/* Whether the piece on `square` of boards[ply] next moves at `later`. */
static inline bool forecast_moves_next_at(const Forecast *forecast, int ply, Square square, int later)
{
    return later != NEVER && forecast_piece(forecast, ply, square).first_move == later;
}
