#include "coach/forecast.h"

#include "coach/material.h"
#include "sys/numbers.h"

void forecast_play(Forecast *forecast, const Position *position, const Line *line)
{
    forecast->boards[0] = *position;
    forecast->moves = line->moves;
    forecast->length = line->length;
    forecast->score = line->score;
    for (int ply = 0; ply < line->length; ply++)
        position_play(&forecast->boards[ply + 1], &forecast->boards[ply], line->moves[ply]);
}

Fate forecast_fate(const Forecast *forecast, int ply, Square square)
{
    Fate fate = {NEVER, NEVER, NEVER};

    for (; ply < forecast->length && fate.capture == NEVER; ply++) {
        const Move move = forecast->moves[ply];

        if (move_from(move) == square) {
            square = move_destination(move);
            fate.first_move = min_int(fate.first_move, ply);
            fate.promotion = move_is_promotion(move) ? ply : fate.promotion;
        } else if (move_kind(move) == MOVE_CASTLING && move_to(move) == square) {
            square = castling_rook_target(move_from(move), square);
            fate.first_move = min_int(fate.first_move, ply);
        } else if (victim_square(move) == square) {
            fate.capture = ply;
        }
    }
    return fate;
}

bool forecast_sacrifices(const Forecast *forecast)
{
    const Move move = forecast->moves[0];

    return forecast_fate(forecast, 0, move_from(move)).capture == 1 &&
           exchange_points(&forecast->boards[0], move) < 0;
}
