#include "coach/player.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "coach/accuracy.h"
#include "coach/features.h"
#include "coach/review_words.h"

enum { OPENING_MOVES = 12, ENDING_PIECES = 6 };

static const char NAME_BREAKS[] = " ,.";

const char *phase_name(Phase phase)
{
    static const char *const NAMES[PHASE_COUNT] = {"opening", "middlegame", "ending"};

    return NAMES[phase];
}

static bool has_word(const char *text, const char *word, size_t length)
{
    for (size_t found; (found = strcspn(text += strspn(text, NAME_BREAKS), NAME_BREAKS)) > 0; text += found) {
        if (found == length && strncasecmp(text, word, length) == 0)
            return true;
    }
    return false;
}

/* 2 for the very name, 1 for one that has all its words. */
static int name_match(const char *tag, const char *name)
{
    int words = 0;

    if (tag == NULL || strcasecmp(tag, name) == 0)
        return tag != NULL ? 2 : 0;
    for (size_t length; (length = strcspn(name += strspn(name, NAME_BREAKS), NAME_BREAKS)) > 0;
         name += length, words++) {
        if (!has_word(tag, name, length))
            return 0;
    }
    return words > 0;
}

bool player_side_in(const PgnGame *game, const char *name, Color *side)
{
    const int as_white = name_match(pgn_tag(game, "White"), name);
    const int as_black = name_match(pgn_tag(game, "Black"), name);

    *side = as_white >= as_black ? WHITE : BLACK;
    return as_white + as_black > 0;
}

static void add_result(Results *results, const Review *review, PgnResult result, Color side)
{
    results->games++;
    results->wins += result == (side == WHITE ? PGN_WHITE_WINS : PGN_BLACK_WINS);
    results->losses += result == (side == WHITE ? PGN_BLACK_WINS : PGN_WHITE_WINS);
    results->draws += result == PGN_DRAWN;
    results->judged += review->sides[side].moves > 0;
    results->accuracy_sum += review->sides[side].accuracy;
}

static void add_opening(PlayerReport *report, const Review *review, PgnResult result, Color side)
{
    OpeningResults wanted = {.side = side};
    OpeningResults *openings = report->openings;
    int at = 0;

    snprintf(wanted.family, sizeof wanted.family, "%.*s", (int)strcspn(review->opening.name, ":"),
             review->opening.name);
    while (at < report->opening_count &&
           (openings[at].side != side || strcmp(openings[at].family, wanted.family) != 0))
        at++;
    if (wanted.family[0] == '\0' || at == MOST_OPENINGS)
        return;
    if (at < report->opening_count)
        wanted = openings[at];
    else
        report->opening_count++;
    add_result(&wanted.results, review, result, side);
    for (; at > 0 && openings[at - 1].results.games < wanted.results.games; at--)
        openings[at] = openings[at - 1];
    openings[at] = wanted;
}

static Phase phase_of(const Position *position)
{
    if (bits_count(officers_of(position, WHITE) | officers_of(position, BLACK)) <= ENDING_PIECES)
        return PHASE_ENDING;
    return position->move_number <= OPENING_MOVES ? PHASE_OPENING : PHASE_MIDDLEGAME;
}

/* A costly mistake that others of that rating make too is the one most worth learning from. */
static void add_fault(PlayerReport *report, const Review *review, int ply, int64_t number)
{
    const ReviewedMove *move = &review->moves[ply];
    FaultTally *tally = &report->faults[move->explanation.fault];
    FaultExample example = {.game = number,
                            .ply = ply + 1,
                            .worth = move->loss * (1 + move->popularity / 100.0),
                            .fen = fen_of(&move->position),
                            .label = review_move_label(move),
                            .text = review_explanation(review, move)};

    tally->count++;
    tally->cost += move->loss;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        tally->themes[theme] += themes_include(move->explanation.themes, theme);
    for (FaultExample *kept = tally->examples; kept < tally->examples + EXAMPLES_A_FAULT; kept++) {
        const bool shares_game = kept->game == number;

        if (kept->game == 0 || example.worth > kept->worth) {
            const FaultExample displaced = *kept;

            *kept = example;
            example = displaced;
        }
        if (shares_game || example.game == 0)
            return;
    }
}

void player_add_game(PlayerReport *report, const Review *review, const PgnGame *game, int64_t number,
                     Color side)
{
    Error name; /* which makes it safe for a terminal */

    error_set(&name, "%s", pgn_tag(game, color_name(side)));
    if (report->all.games == 0)
        sentence_set(&report->name, "%s", name.cause);
    add_result(&report->all, review, game->result, side);
    add_result(&report->by_side[side], review, game->result, side);
    add_opening(report, review, game->result, side);
    for (int ply = review->first_judged; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        PhaseResults *phase = &report->phases[phase_of(&move->position)];

        if (move->position.side != side)
            continue;
        phase->moves++;
        phase->accuracy_sum += accuracy_of_move(move->loss);
        phase->errors += move->mark >= MARK_MISTAKE;
        if (move->mark >= MARK_MISTAKE)
            add_fault(report, review, ply, number);
    }
}

int player_recurring_faults(const PlayerReport *report, Fault faults[MOST_RECURRING])
{
    int count = 0;

    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const FaultTally *tally = &report->faults[fault];
        int place = 0;

        for (Fault other = 0; other < FAULT_COUNT; other++) {
            const FaultTally *rival = &report->faults[other];

            place += rival->count > 0 &&
                     (rival->cost > tally->cost || (rival->cost == tally->cost && other < fault));
        }
        if (tally->count > 0 && place < MOST_RECURRING) {
            faults[place] = fault;
            count++;
        }
    }
    return count;
}

Theme player_theme_of(const PlayerReport *report, Fault fault)
{
    const int *counts = report->faults[fault].themes;
    Theme commonest = 0;

    if (fault == FAULT_ENDGAME || fault == FAULT_BAD_TRADE)
        return THEME_ENDGAME;
    for (Theme theme = 1; theme <= THEME_PROMOTION; theme++)
        commonest = counts[theme] > counts[commonest] ? theme : commonest;
    if (counts[commonest] >= 2)
        return commonest;
    return fault <= FAULT_MISSES_MATE ? THEME_MATE : THEME_COUNT;
}
