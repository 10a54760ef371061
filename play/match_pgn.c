#include "play/match_pgn.h"

#include <stdio.h>

static bool add_tags(PgnGame *game, const Match *match, const char *day)
{
    const MatchSetup *setup = &match->setup;
    char date[16];
    char control[64] = "-";

    snprintf(date, sizeof date, "%.4s.%.2s.%.2s", day, day + 5, day + 8);
    if (match_has_clock(match))
        snprintf(control, sizeof control, "%lld+%lld", (long long)(setup->clock.base + 999) / 1000,
                 (long long)setup->clock.increment / 1000);
    return pgn_set_tag(game, "Event", setup->event[0] != '\0' ? setup->event : "Casual game") &&
           pgn_set_tag(game, "Site", PGN_OWN_SITE) && pgn_set_tag(game, "Date", date) &&
           pgn_set_tag(game, "Round", "-") && pgn_set_tag(game, "White", setup->players[SEAT_FIRST].name) &&
           pgn_set_tag(game, "Black", setup->players[SEAT_SECOND].name) &&
           pgn_set_tag(game, "TimeControl", control);
}

static bool add_clocks(PgnGame *game, const Match *match)
{
    PgnIndex node = PGN_ROOT;

    for (int i = 0; match_has_clock(match) && i < match->length; i++) {
        const int seconds = (int)(match->log[i].clock / 1000);
        char comment[48];

        node = game->nodes[node].next;
        snprintf(comment, sizeof comment, "[%%clk %d:%02d:%02d]", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
        if (!pgn_add_comment(game, node, comment))
            return false;
    }
    return true;
}

static bool add_outcome(PgnGame *game, const Match *match)
{
    static const PgnResult RESULTS[] = {
        [SEAT_FIRST] = PGN_WHITE_WINS, [SEAT_SECOND] = PGN_BLACK_WINS, [NO_SEAT] = PGN_DRAWN};
    const Outcome outcome = match_outcome(match);

    if (!outcome.over || match->ending == ENDING_ABORT)
        return true;
    game->result = RESULTS[outcome.winner];
    return pgn_set_tag(game, "Termination",
                       match->ending == ENDING_TIMEOUT       ? "time forfeit"
                       : match->ending == ENDING_ABANDONMENT ? "abandoned"
                                                             : "normal") &&
           pgn_add_comment(game, match->length > 0 ? pgn_main_node(game, match->length - 1) : PGN_ROOT,
                           outcome.cause);
}

bool match_to_pgn(const Match *match, const char *day, PgnGame *game)
{
    const GameRules *rules = match->setup.rules;

    return pgn_game_from_record(game, rules->record(match->state), rules->dialect(match->state)) &&
           add_tags(game, match, day) && add_clocks(game, match) && add_outcome(game, match);
}
