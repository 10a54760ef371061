#include "games/bidding/analyst.h"

#include "games/bidding/action_text.h"
#include "games/bidding/advice.h"
#include "games/bidding/position_text.h"
#include "games/bidding/rules.h"
#include "games/bidding/self_play.h"
#include "notation/names.h"

bool bidding_query_read(const Query *query, BiddingGame *game, Error *error)
{
    return bidding_set_up(&query->setup, game, error) &&
           (query->moves == NULL || bidding_play_text(game, query->moves, error));
}

Color bidding_asker(const Query *query, const BiddingGame *game)
{
    if (query->seat != NO_SEAT)
        return (Color)query->seat;
    return bidding_awaits_move(game) ? game->mover : WHITE;
}

void bidding_answer_state(const BiddingGame *game, Answer *answer)
{
    const Purses *purses = &game->purses;
    TextBuffer *text = &answer->text;

    bidding_write_state(game, &answer->json);
    text_buffer_add(text, "FEN:    %s\n", bidding_text_of(game).text);
    text_buffer_add(text, "Points: White %d, Black %d; %s holds the star\n", purses->points[WHITE],
                    purses->points[BLACK], color_name(purses->star));
    if (game->phase == PHASE_OVER)
        text_buffer_add(text, "Status: %s. %s", bidding_status_name(game->status), bidding_ending(game).text);
    else if (game->phase == PHASE_AUCTION)
        text_buffer_add(text, "Status: ongoing, the move is at auction");
    else
        text_buffer_add(text, "Status: ongoing, %s to move%s", color_name(game->mover),
                        game->phase == PHASE_FREE_MOVE ? " for free" : "");
    if (game->phase != PHASE_OVER && bidding_shows_check(game))
        text_buffer_add(text, ", %s is in check", color_name(game->position.side));
    text_buffer_add(text, "\n");
}

const Analyst BIDDING_ANALYST = {
    .hint = bidding_answer_hint,
    .list_moves = bidding_answer_moves,
    .try_action = bidding_answer_try,
    .tunable = &BIDDING_TUNABLE,
    .refuses_lines = true,
};
