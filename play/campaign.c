#include "play/campaign.h"

#include <stdio.h>

#include "games/chess/chess.h"
#include "sys/numbers.h"
#include <string.h>

enum { HINTS_A_STAGE = 3 };

// clang-format off
const CampaignStage CAMPAIGN[CAMPAIGN_STAGES] = {
    {"two-rooks", "Frost Field", "the Scarecrow", 400, SEAT_FIRST, "Mate with two rooks",
     "8/8/8/4k3/8/8/8/R3K2R w - - 0 1", "",
     "One rook fences off a rank, and the other checks on the next. Take turns until the king runs out of "
     "board. If it comes near a rook, slide that rook far away along its rank.",
     LESSON_MATING_NET},
    {"queen-mate", "Mill Pond", "the Goose", 450, SEAT_FIRST, "Mate with a queen",
     "8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "",
     "Shrink the king's box by keeping your queen a knight's move away. Once it is on the edge, leave it two "
     "squares, or you may stalemate it. Then bring up your own king, and mate.",
     LESSON_MATING_NET},
    {"queen-odds", "Market Cross", "the Pedlar", 500, SEAT_FIRST, "Take what is loose",
     "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "",
     "The Pedlar has sold his queen. Before every move ask two things: what can I take for nothing, and "
     "what of mine can be taken?",
     LESSON_DEVELOP},
    {"rook-mate", "Old Ferry", "the Ferryman", 550, SEAT_FIRST, "Mate with one rook",
     "8/8/8/4k3/8/8/8/R3K3 w - - 0 1", "",
     "Cut the king off with your rook and walk your own king up. When the kings face each other, check, and "
     "it must give up a rank. When they do not, make a waiting move with the rook.",
     LESSON_MATING_NET},
    {"early-queen", "Toll Bridge", "the Highwayman", 620, SEAT_SECOND, "Meet an early queen raid",
     "", "e4 e5 Qh5 Nc6 Bc4",
     "Queen and bishop both aim at f7, and it would be mate. Stop that first. Then bring out your pieces by "
     "attacking the queen, and watch f7 each time she moves.",
     LESSON_DEFEND},
    {"opposition", "Goat Pass", "the Goatherd", 700, SEAT_FIRST, "Escort a pawn",
     "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1", "",
     "The king goes first and the pawn follows. Face the other king with one square between, so that it must "
     "step aside, then go forward on the other side. Keep pawn moves for when you need to wait.",
     LESSON_ESCORT},
    {"rook-odds", "Broken Tower", "the Watchman", 760, SEAT_FIRST, "Trade when you are ahead",
     "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1", "",
     "You have a rook more. Bring out your pieces, castle, and welcome every even trade: the emptier the "
     "board, the more the extra rook counts.",
     LESSON_SIMPLIFY},
    {"outside-pawn", "Vineyards", "the Fox", 840, SEAT_FIRST, "Use a pawn as a decoy",
     "8/8/3k2p1/7p/P2K3P/6P1/8/8 w - - 0 1", "",
     "Your a-pawn need not queen. While the other king goes to catch it, yours walks to the far side and "
     "takes the pawns there.",
     LESSON_DECOY},
    {"gambit", "Red Gorge", "the Bandit Queen", 900, SEAT_SECOND, "Survive a gambit",
     "", "e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2",
     "You are two pawns up, but both bishops point at your king. Take nothing more. Develop, castle, and be "
     "glad to give a pawn back if it ends the attack.",
     LESSON_DEFEND},
    {"knight-odds", "Olive Hill", "the Muleteer", 980, SEAT_SECOND, "Make an extra piece count",
     "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1", "e4",
     "An extra knight is worth nothing at home. Bring every piece out, then attack one pawn with more pieces "
     "than can defend it.",
     LESSON_DEVELOP},
    {"level-game", "Walled Town", "the Magistrate", 1080, SEAT_FIRST, "Play a whole game",
     "", "",
     "No gifts this time. Take the centre, bring out knights and bishops, and castle. Then, on every move, "
     "look at all checks, captures and threats, for both sides.",
     LESSON_DEVELOP},
    {"bridge", "Aqueduct", "the Mason", 1280, SEAT_FIRST, "Build a bridge",
     "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1", "",
     "Your king blocks its own pawn, and will be checked if it steps out. Check the other king a file further "
     "off, put your rook on the fourth rank, and walk out until the rook can block the checks.",
     LESSON_BRIDGE},
    {"greek-gift", "Salt Harbour", "the Corsair", 1480, SEAT_FIRST, "Storm the castled king",
     "", "e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 Nf3 Bb4 Bd3 O-O",
     "Only the king guards h7. A bishop is a small price for dragging it out, when your knight can follow "
     "with check and your queen can reach h5.",
     LESSON_ATTACK},
    {"last-game", "Lighthouse", "the South Wind", 1680, SEAT_SECOND, "Win with Black",
     "", "",
     "The road ends here. Get a level game first, and do not hurry. Ask what each of your opponent's moves "
     "threatens, and when nothing is happening, improve your worst piece.",
     LESSON_DEVELOP},
};
// clang-format on

void campaign_name_event(const CampaignStage *stage, char event[NAME_SIZE])
{
    snprintf(event, NAME_SIZE, "Southern Campaign: %s", stage->place);
}

const CampaignStage *campaign_stage_of(const Match *match)
{
    char event[NAME_SIZE];

    for (int i = 0; i < CAMPAIGN_STAGES && match->setup.rules == &CHESS_RULES; i++) {
        campaign_name_event(&CAMPAIGN[i], event);
        if (strcmp(event, match->setup.event) == 0)
            return &CAMPAIGN[i];
    }
    return NULL;
}

bool campaign_begin(const CampaignStage *stage, uint64_t seed, Match *match, Error *error)
{
    return campaign_begin_for(stage, seed, false, match, error);
}

bool campaign_begin_for(const CampaignStage *stage, uint64_t seed, bool kids, Match *match, Error *error)
{
    MatchSetup setup = {
        .rules = &CHESS_RULES, .seed = seed, .hints = HINTS_A_STAGE, .kids = kids, .unrated = true};
    Participant *opponent = &setup.players[other_seat(stage->seat)];

    campaign_name_event(stage, setup.event);
    snprintf(setup.options, sizeof setup.options, "%s", kids ? "kids=yes" : "");
    snprintf(setup.position, sizeof setup.position, "%s", stage->fen);
    snprintf(setup.players[stage->seat].name, NAME_SIZE, "You");
    snprintf(opponent->name, NAME_SIZE, "%s (%d)", stage->opponent, stage->elo);
    snprintf(opponent->bot, NAME_SIZE, "elo%d", stage->elo);
    return match_begin(match, &setup, error) && match_play_opening(match, stage->opening, error);
}

int campaign_stars(const CampaignStage *stage, const Match *match)
{
    const Outcome outcome = match_outcome(match);

    if (!outcome.over || outcome.winner != stage->seat)
        return 0;
    return 1 + (match->hints_used[stage->seat] == 0) + (match->undos_used == 0);
}

int campaign_frontier(const int stars[CAMPAIGN_STAGES])
{
    int index = 0;

    while (index < CAMPAIGN_STAGES && stars[index] > 0)
        index++;
    return index;
}

static Counter counter_of(int index)
{
    Counter counter = {0};

    snprintf(counter.name, sizeof counter.name, "campaign.%s", CAMPAIGN[index].key);
    return counter;
}

void campaign_load_stars(const Profile *profile, int stars[CAMPAIGN_STAGES])
{
    for (int i = 0; i < CAMPAIGN_STAGES; i++)
        stars[i] = (int)clamp_int64(profile_get(profile, counter_of(i).name), 0, MOST_STARS);
}

void campaign_keep_stars(Profile *profile, const int stars[CAMPAIGN_STAGES])
{
    for (int i = 0; i < CAMPAIGN_STAGES; i++) {
        if (stars[i] > profile_get(profile, counter_of(i).name))
            profile_set(profile, counter_of(i).name, stars[i]);
    }
}

void campaign_write_stage(int index, const int stars[CAMPAIGN_STAGES], Json *json)
{
    const CampaignStage *stage = &CAMPAIGN[index];

    json_integer(json, "stage", index + 1);
    json_string(json, "place", stage->place);
    json_string(json, "opponent", stage->opponent);
    json_integer(json, "rating", stage->elo);
    json_string(json, "idea", stage->idea);
    json_string(json, "side", stage->seat == SEAT_FIRST ? "white" : "black");
    json_string(json, "fen", stage->fen[0] != '\0' ? stage->fen : NULL);
    json_string(json, "opening", stage->opening);
    json_boolean(json, "open", index <= campaign_frontier(stars));
    json_integer(json, "stars", stars[index]);
    json_string(json, "lesson", stage->lesson);
}
