#include "coach/forecast.h"

#include <string.h>

#include "coach/material.h"
#include "sys/numbers.h"

void forecast_play(Forecast *forecast, const Position *position, const Line *line)
{
    forecast->boards[0] = *position;
    forecast->line = line;
    forecast->moves = line->moves;
    forecast->length = line->length;
    forecast->score = line->score;
    for (int ply = 0; ply < line->length; ply++)
        position_play(&forecast->boards[ply + 1], &forecast->boards[ply], line->moves[ply]);
}

Line line_from_ply(const Line *line, int ply)
{
    Line rest = *line;

    rest.length = max_int(line->length - ply, 0);
    memcpy(rest.moves, line->moves + ply, (size_t)rest.length * sizeof *rest.moves);
    if (score_is_decisive(rest.score))
        rest.score += rest.score > 0 ? ply : -ply;
    rest.score = ply % 2 == 0 ? rest.score : -rest.score;
    return rest;
}

Line line_after(Move move, const Line *next)
{
    Line line = *next;

    line.length = min_int(next->length + 1, MAX_PLY);
    line.moves[0] = move;
    memcpy(line.moves + 1, next->moves, (size_t)(line.length - 1) * sizeof *line.moves);
    line.score = -next->score;
    if (score_is_decisive(line.score) && abs(line.score) != SCORE_SLOWEST_MATE)
        line.score += line.score > 0 ? -1 : 1;
    return line;
}

Sentence forecast_phrase(const Forecast *forecast, int first, int end)
{
    Sentence phrase = {""};

    for (int ply = first; ply < min_int(end, forecast->length); ply++)
        sentence_join(&phrase, forecast_san(forecast, ply).text);
    return phrase;
}

int forecast_rest(const Forecast *forecast, int ply)
{
    while (ply < forecast->length && (position_in_check(&forecast->boards[ply]) ||
                                      points_of_move(&forecast->boards[ply], forecast->moves[ply]) > 0))
        ply++;
    return min_int(ply, forecast->length);
}

bool forecast_mates(const Forecast *forecast)
{
    return forecast->length % 2 == 1 && is_checkmate(&forecast->boards[forecast->length]);
}

bool forecast_plays_soon(const Forecast *forecast, int ply, Move move)
{
    enum { SOON_PLIES = 4 };

    for (int later = ply; later < forecast->length && later <= ply + SOON_PLIES; later += 2) {
        if (forecast->moves[later] == move)
            return true;
    }
    return false;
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
