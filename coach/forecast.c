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

PieceFuture forecast_piece(const Forecast *forecast, int ply, Square square)
{
    PieceFuture future = {NEVER, NEVER, NEVER};

    for (; ply < forecast->length && future.capture == NEVER; ply++) {
        const Move move = forecast->moves[ply];

        if (move_from(move) == square) {
            square = move_destination(move);
            future.first_move = min_int(future.first_move, ply);
            future.promotion = move_is_promotion(move) ? ply : future.promotion;
        } else if (move_kind(move) == MOVE_CASTLING && move_to(move) == square) {
            square = castling_rook_target(move_from(move), square);
            future.first_move = min_int(future.first_move, ply);
        } else if (victim_square(move) == square) {
            future.capture = ply;
        }
    }
    return future;
}

bool forecast_sacrifices(const Forecast *forecast)
{
    const Move move = forecast->moves[0];

    return forecast_piece(forecast, 0, move_from(move)).capture == 1 &&
           exchange_points(&forecast->boards[0], move) < 0;
}
