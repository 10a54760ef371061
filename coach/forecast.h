/* An engine's line, played out, so that each piece can be followed through it. */
#pragma once

#include "coach/sentence.h"
#include "engine/search_types.h"
#include "notation/san.h"

enum { NEVER = MAX_PLY + 1 };

/* Move `ply` is played on boards[ply] and gives boards[ply + 1]. */
typedef struct {
    Position boards[MAX_PLY + 1];
    const Line *line;
    const Move *moves; /* the line's own */
    int length;
    Score score; /* for the side to move on boards[0] */
} Forecast;

void forecast_play(Forecast *forecast, const Position *position, const Line *line);

/* The rest of a line, from its move `ply` on. */
Line line_from_ply(const Line *line, int ply);

/* The line as it looks one move earlier. */
Line line_after(Move move, const Line *next);

static inline MoveText forecast_san(const Forecast *forecast, int ply)
{
    return san_of(&forecast->boards[ply], forecast->moves[ply]);
}

static inline Score forecast_score_for(const Forecast *forecast, Color side)
{
    return forecast->boards[0].side == side ? forecast->score : -forecast->score;
}

/* "Qxb4 Nxb4 Bg4+": the moves from `first` up to but not including `end`. */
Sentence forecast_phrase(const Forecast *forecast, int first, int end);

/* The first ply from `ply` on at which nobody is in check or about to take; at most the line's length. */
int forecast_rest(const Forecast *forecast, int ply);

/* Whether the line ends in mate by the side that begins it. */
bool forecast_mates(const Forecast *forecast);

/* Whether the side that moves at `ply` makes this move then, or on one of its next two turns. */
bool forecast_plays_soon(const Forecast *forecast, int ply, Move move);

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
