#include "cli/bidding.h"

#include <stdlib.h>

#include "cli/position_operand.h"
#include "cli/variant.h"
#include "games/bidding/action_text.h"
#include "games/bidding/advice.h"
#include "games/bidding/position_text.h"
#include "notation/names.h"

const Flag FLAG_BIDDER = {"side", FLAG_IS_CHOICE, "white|black", .help = "In bidding, whose bid and moves"};
const Flag FLAG_STAR = {"star", FLAG_IS_CHOICE, "white|black",
                        .help = "In bidding, who starts with the star"};

bool bidding_flags_check(const Arguments *arguments, Error *error)
{
    const Flag *const flags[] = {BIDDING_FLAGS};

    for (int i = 0; i < COUNT_OF(flags); i++) {
        if (flag_given(arguments, flags[i]) && variant_chosen(arguments) != VARIANT_BIDDING)
            return FAIL(error, "--%s needs --variant bidding", flags[i]->name);
    }
    return true;
}

static bool read_start(const Arguments *arguments, BiddingGame *game, Error *error)
{
    if (arguments->operand_count == 0)
        return bidding_parse(NULL, game, error);

    char *text = position_operand_text(arguments, 0, error);
    const bool read = text != NULL && bidding_parse(text, game, error);
    free(text);
    return read;
}

bool bidding_operand_read(const Arguments *arguments, BiddingGame *game, Error *error)
{
    if (flag_given(arguments, &FLAG_GAME) || flag_given(arguments, &FLAG_PLY))
        return FAIL(error, "--game and --ply are for PGN; Bidding Chess takes a position with --moves");
    if (!read_start(arguments, game, error))
        return false;
    if (flag_given(arguments, &FLAG_STAR))
        game->purses.star = (Color)flag_choice(arguments, &FLAG_STAR);
    return !flag_given(arguments, &FLAG_MOVES) ||
           bidding_play_text(game, flag_text(arguments, &FLAG_MOVES), error);
}

Color bidding_side_chosen(const Arguments *arguments, const BiddingGame *game)
{
    if (flag_given(arguments, &FLAG_BIDDER))
        return (Color)flag_choice(arguments, &FLAG_BIDDER);
    return bidding_awaits_move(game) ? game->mover : WHITE;
}

void bidding_print_state(const BiddingGame *game)
{
    const Purses *purses = &game->purses;

    printf("\nFEN:    %s\n", bidding_text_of(game).text);
    printf("Points: White %d, Black %d; %s holds the star\n", purses->points[WHITE], purses->points[BLACK],
           color_name(purses->star));
    if (game->phase == PHASE_OVER)
        printf("Status: %s. %s", bidding_status_name(game->status), bidding_ending(game).text);
    else if (game->phase == PHASE_AUCTION)
        printf("Status: ongoing, the move is at auction");
    else
        printf("Status: ongoing, %s to move%s", color_name(game->mover),
               game->phase == PHASE_FREE_MOVE ? " for free" : "");
    if (game->phase != PHASE_OVER && bidding_shows_check(game))
        printf(", %s is in check", color_name(game->position.side));
    putchar('\n');
}
