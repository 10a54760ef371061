#include "play/practice/own_mistakes.h"

#include "coach/forecast.h"
#include "sys/rng.h"

enum { HOPELESS_SCORE = -300, LONGEST_MATE = 5 };

bool own_mistake_at(const Review *review, int ply, const char *game, Puzzle *puzzle)
{
    const ReviewedMove *move = &review->moves[ply];
    Forecast forecast;
    Error id; /* which makes it safe for a terminal */

    if (ply < review->first_judged || move->mark < MARK_MISTAKE || move->best.score < HOPELESS_SCORE)
        return false;
    *puzzle = (Puzzle){.position = move->position,
                       .last_move = ply > 0 ? move[-1].played.moves[0] : NO_MOVE,
                       .goal = GOAL_IMPROVE,
                       .mistake = move->played.moves[0],
                       .themes = themes_of_line(&move->position, &move->best) | move->explanation.themes,
                       .lesson = review_explanation(review, move)};
    error_set(&id, "%.100s, move %u", game, (unsigned)move->position.move_number);
    snprintf(puzzle->id, sizeof puzzle->id, "%.120s", id.cause);
    forecast_play(&forecast, &move->position, &move->best);
    puzzle_set_solution(puzzle, move->best.moves,
                        forecast_mates(&forecast) && move->best.length <= LONGEST_MATE ? move->best.length
                                                                                       : 1);
    return true;
}

Deck own_mistakes_deck(const GameRecord *game, Color side)
{
    Deck deck = rng_mix(position_occupied(&game->start) + side);

    for (int ply = 0; ply < game->length; ply++)
        deck = rng_mix(deck + game->played[ply].move);
    return deck;
}

int own_mistakes_add(PuzzleHistory *history, const Review *review, Color side, const char *game, Deck deck,
                     Day today)
{
    Puzzle puzzle;
    int count = 0;

    for (int ply = 0; ply < review->move_count; ply++) {
        if (review->moves[ply].position.side == side && own_mistake_at(review, ply, game, &puzzle)) {
            history_add(history, &puzzle, deck, today);
            count++;
        }
    }
    if (review->first_judged == 0)
        history_mark_seen(history, deck);
    return count;
}
