#include "games/bidding/state_json.h"

#include "games/bidding/position_text.h"

const char *bidding_side_key(Color side)
{
    return side == WHITE ? "white" : "black";
}

bool bidding_shows_check(const BiddingGame *game)
{
    return game->status != BIDDING_KING_CAPTURED && position_in_check(&game->position);
}

void bidding_write_state(const BiddingGame *game, Json *json)
{
    static const char *const phases[] = {[PHASE_AUCTION] = "auction",
                                         [PHASE_BOUGHT_MOVE] = "move",
                                         [PHASE_FREE_MOVE] = "free-move",
                                         [PHASE_OVER] = "over"};

    json_string(json, "fen", bidding_text_of(game).text);
    json_string(json, "status", bidding_status_name(game->status));
    json_string(json, "phase", phases[game->phase]);
    json_string(json, "mover", bidding_awaits_move(game) ? bidding_side_key(game->mover) : NULL);
    json_string(json, "winner", game->status == BIDDING_KING_CAPTURED ? bidding_side_key(game->mover) : NULL);
    json_boolean(json, "check", bidding_shows_check(game));
    json_begin_object(json, "points");
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++)
        json_integer(json, bidding_side_key(side), game->purses.points[side]);
    json_end_object(json);
    json_string(json, "star_holder", bidding_side_key(game->purses.star));
}
