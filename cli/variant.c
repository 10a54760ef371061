#include "cli/variant.h"

#include "games/registry.h"

const Flag FLAG_VARIANT = {"variant", FLAG_IS_CHOICE, GAME_NAMES, "Which game", .fallback = "chess"};
const Flag FLAG_BIDDER = {"side", FLAG_IS_CHOICE, "white|black", .help = "In bidding, whose bid and moves"};
const Flag FLAG_STAR = {"star", FLAG_IS_CHOICE, "white|black",
                        .help = "In bidding, who starts with the star"};

const GameRules *variant_chosen(const Arguments *arguments)
{
    return GAMES[flag_choice(arguments, &FLAG_VARIANT)];
}
