#include "coach/mistakes/contrast.h"

#include <string.h>

#include "coach/mistakes/assets.h"
#include "coach/mistakes/ledger.h"

enum {
    LONGEST_TOLD = 8,
    LONGEST_FOR_FEATURE = 6,
    FREE_CHOICES = 2, /* quiet moves on the way to one */
    FREE_CHOICES_TO_GAIN = 4,
    EARLY_PLIES = 4,
    WELL_BEHIND = 150,
    SAMPLES = 5,        /* one after each pair of moves */
    LEAST_EDGE = 20,    /* that is worth telling */
    SECOND_EDGE = 25,   /* for a second asset to be named beside the first */
    LASTING_WORTH = 70, /* for a passed pawn to be named that was there before */
    PAID_WORTH = 40,    /* for one that costs material */
    QUIET_PLY_COST = 5,
    LEAST_THREAT = 28, /* for a later move to be cited */
    SHARP_WORTH = 70,  /* of an idea that wins something by itself */
    FOLLOW_UPS = 2,    /* how many later moves are looked at */
    FOLLOW_UP_COST = 8 /* for each move that the reader must play through */
};

/* One kind of asset of one side, through a line and its rival. */
typedef struct {
    const Forecast *line;
    const Forecast *rival;
    Color side;
    AssetKind kind;
    Asset at_start;
    int mean;
    int rivals_mean;
} Course;

static Asset asset_at(const Forecast *line, int ply, Color side, AssetKind kind)
{
    const Score score = forecast_score_for(line, side);

    return asset_of(kind, &(Snapshot){line->boards, &line->boards[forecast_rest(line, ply)], side, score});
}

/* An asset counts for as long as it lasts, so one that comes late or goes soon counts for little. */
static int mean_worth(const Forecast *line, Color side, AssetKind kind)
{
    int sum = 0;

    for (int sample = 1; sample <= SAMPLES; sample++)
        sum += asset_at(line, 2 * sample, side, kind).worth;
    return sum / SAMPLES;
}

static Course course_of(const Forecast *line, const Forecast *rival, Color side, AssetKind kind)
{
    return (Course){.line = line,
                    .rival = rival,
                    .side = side,
                    .kind = kind,
                    .at_start = asset_of(kind, &(Snapshot){line->boards, line->boards, side, 0}),
                    .mean = mean_worth(line, side, kind),
                    .rivals_mean = mean_worth(rival, side, kind)};
}

static bool is_named(const Asset *asset)
{
    return asset->words.text[0] != '\0';
}

/* Each gives what the board at `ply` shows and the next move does not undo, with how much better that makes
 * the line than its rival. */
typedef struct {
    int edge;
    Color owner;
    Sentence words; /* that follow the owner's name */
    ReasonKind kind;
} Change;

/* A weakness that its owner takes on later, by a move of its own choosing, is not the first move's doing. */
static bool is_self_inflicted(const Course *course, int ply, int worth)
{
    const Forecast *line = course->line;

    while (ply > 1 &&
           asset_of(course->kind, &(Snapshot){line->boards, &line->boards[ply - 1], course->side, 0}).worth >=
               worth)
        ply--;
    return ply > 1 && line->boards[ply - 1].side != course->side && forecast_rest(line, ply - 1) == ply - 1 &&
           !attackers_of(&line->boards[ply - 1], move_from(line->moves[ply - 1]), course->side);
}

/* Nor are pawns that are spoilt by taking back, if a piece could have done that. */
static bool had_other_recapture(const Course *course, int plies)
{
    for (int ply = 1; ply < plies; ply++) {
        const Position *board = &course->line->boards[ply];
        const Move move = course->line->moves[ply];

        if (board->side != course->side && type_on(board, move_from(move)) == PAWN &&
            position_is_capture(board, move) &&
            (attackers_of(board, move_to(move), board->side) & officers_of(board, board->side)))
            return true;
    }
    return false;
}

/* Nor is a pawn that is later pushed to where it can be taken. */
static bool is_offered_pawn(const Course *course, int ply)
{
    const Forecast *line = course->line;

    while (ply > 2 && points_of_move(&line->boards[ply - 1], line->moves[ply - 1]) == 0)
        ply--;
    return ply > 2 && ledger_points(line, ply, course->side) == 1 &&
           line->boards[ply - 1].side == course->side &&
           move_to(line->moves[ply - 1]) == move_to(line->moves[ply - 2]) &&
           points_of_move(&line->boards[ply - 2], line->moves[ply - 2]) == 0 &&
           !attackers_of(&line->boards[ply - 2], move_from(line->moves[ply - 2]), course->side);
}

/* Nor is what falls late to the side that is still well behind: the other has only chosen to give it. */
static bool is_incidental(const Course *course, int ply)
{
    return ply > EARLY_PLIES && forecast_score_for(course->line, course->side) <= -WELL_BEHIND;
}

/* A piece that has taken its way into a corner may be collected at leisure. */
static bool is_soon_repaid(const Course *course, int ply)
{
    enum { LEISURE_PLIES = 6 };

    return ledger_points(course->line, ply + LEISURE_PLIES, course->side) + points_of(KNIGHT) <=
           ledger_points(course->line, ply, course->side);
}

static Change gain_at(const Course *course, int ply)
{
    const Asset asset = asset_at(course->line, ply, course->side, course->kind);
    const bool is_old =
        is_named(&course->at_start) &&
        (course->at_start.worth >= asset.worth || strcmp(course->at_start.words.text, asset.words.text) == 0);
    Change change = {.owner = asset.owner, .kind = asset.kind};

    if (!is_named(&asset) || asset.worth < course->mean ||
        (is_old && (course->kind != ASSET_PASSER || asset.worth < LASTING_WORTH)) ||
        asset_at(course->line, ply + 2, course->side, course->kind).worth < course->rivals_mean + LEAST_EDGE)
        return change;
    if (asset.kind == REASON_WINS_MATERIAL &&
        (!ledger_lasts(course->line, ply, course->side) || is_soon_repaid(course, ply) ||
         is_offered_pawn(course, ply) || is_incidental(course, ply)))
        return change;
    if (course->kind == ASSET_WEAK_PAWNS && had_other_recapture(course, ply))
        return change;
    if (!is_old && (asset_at(course->rival, ply, course->side, course->kind).worth >= asset.worth ||
                    (asset.owner != course->side && is_self_inflicted(course, ply, asset.worth))))
        return change;
    change.edge = (course->mean - course->rivals_mean) / (is_old ? 2 : 1);
    sentence_set(&change.words, "%shas %s", is_old ? "still " : "", asset.words.text);
    return change;
}

static Change relief_at(const Course *course, int ply)
{
    Change change = {.owner = course->at_start.owner, .kind = REASON_OUTLOOK};

    if (!is_named(&course->at_start) || !course->at_start.is_worth_ending ||
        asset_at(course->line, ply, course->side, course->kind).worth > 0 ||
        asset_at(course->line, ply + 2, course->side, course->kind).worth > 0)
        return change;
    change.edge = (course->rivals_mean - course->mean) * 2 / 3;
    sentence_set(&change.words, "no longer has %s", course->at_start.words.text);
    return change;
}

static Change change_at(const Course *course, Color gainer, int ply)
{
    return course->side == gainer ? gain_at(course, ply) : relief_at(course, ply);
}

/* At rest, and not between the blows of a combination. */
static bool is_calm(const Forecast *line, int ply)
{
    const int points = ledger_points(line, ply, WHITE);

    return forecast_rest(line, ply) == ply &&
           (abs(points) < 2 || ledger_lasts(line, ply, points > 0 ? WHITE : BLACK));
}

/* Checks and captures are easy to follow, and other moves are not. */
static int quiet_plies_before(const Forecast *line, int first_ply, int ply)
{
    int quiet_plies = 0;

    for (int earlier = first_ply; earlier < ply; earlier++)
        quiet_plies +=
            forecast_rest(line, earlier) == earlier && !position_in_check(&line->boards[earlier + 1]);
    return quiet_plies;
}

/* The first calm ply that shows a change; or NEVER. */
static int ply_of_change(const Course *course, Color gainer, int first_ply)
{
    const bool is_concrete = course->kind == ASSET_MATERIAL || course->kind == ASSET_PASSER;

    for (int ply = 2 - first_ply; ply <= course->line->length && ply <= LONGEST_TOLD; ply++) {
        /* After a few free choices, a feature belongs to this line alone and not to its first move. */
        if (quiet_plies_before(course->line, 1, ply) > (is_concrete ? FREE_CHOICES_TO_GAIN : FREE_CHOICES) ||
            (!is_concrete && ply > LONGEST_FOR_FEATURE))
            break;
        if (is_calm(course->line, ply) && change_at(course, gainer, ply).edge >= LEAST_EDGE)
            return ply;
    }
    return NEVER;
}

static Insight insight_of(const Forecast *line, int first_ply, int ply, const Change *chief,
                          const Change *second)
{
    Insight insight = {.worth = chief->edge};
    Reason *reason = &insight.reason;

    reason_give(reason, chief->kind, "", "after %s, %s %s",
                ply > first_ply ? forecast_phrase(line, first_ply, ply).text : "this move",
                color_name(chief->owner), chief->words.text);
    sentence_set(&reason->plain, "%s %s %s", ply > first_ply ? "soon" : "now", color_name(chief->owner),
                 chief->words.text);
    if (second->edge < SECOND_EDGE || 3 * second->edge < chief->edge)
        return insight;
    if (second->owner == chief->owner)
        sentence_add(&reason->why, ", and %s", second->words.text);
    else
        sentence_add(&reason->why, ", and %s %s", color_name(second->owner), second->words.text);
    insight.worth += second->edge / 2;
    return insight;
}

static int officer_lead(const Position *board, Color side)
{
    return officer_points(board, side) - officer_points(board, opponent_of(side));
}

/* A piece that changes hands in the moves that are shown must not go unmentioned. */
static Insight with_material(const Forecast *line, Color gainer, int first_ply, int ply, Change chief,
                             Change second)
{
    const Asset won = asset_at(line, ply, gainer, ASSET_MATERIAL);
    const Sentence price = ledger_phrase(line->boards, &line->boards[ply], opponent_of(gainer));

    if (ledger_points(line, ply, gainer) < points_of(KNIGHT) && ledger_has_offer(line, ply, gainer))
        return (Insight){0};
    if (ledger_points(line, ply, gainer) == 1 && ledger_is_gambit(line, first_ply, gainer))
        return (Insight){0};
    if (is_named(&won) && chief.kind != won.kind &&
        officer_lead(&line->boards[ply], gainer) > officer_lead(line->boards, gainer) &&
        (first_ply > 0 || points_ahead(&line->boards[ply], gainer) > 0)) {
        if (points_ahead(&line->boards[ply], gainer) <= 0)
            return (Insight){0};
        second = chief;
        chief = (Change){.edge = second.edge, .owner = gainer, .kind = won.kind};
        sentence_set(&chief.words, "has %s", won.words.text);
    }
    /* Beside a pawn that is taken, what that does to its neighbours is a trifle. */
    if (is_named(&won) && chief.kind == REASON_PAWN_PLAY)
        return (Insight){0};
    /* What the played move only takes back is no price. */
    if (price.text[0] == '\0' || (first_ply > 0 && points_ahead(&line->boards[ply], gainer) >= 0))
        return insight_of(line, first_ply, ply, &chief, &second);

    Insight insight = insight_of(line, first_ply, ply, &chief, &(Change){0});
    sentence_add(&insight.reason.why, ", though %s has given up %s", color_name(gainer), price.text);
    const bool pays_piece =
        officer_lead(&line->boards[ply], gainer) <= officer_lead(line->boards, gainer) - points_of(KNIGHT) ||
        ledger_points(line, ply, opponent_of(gainer)) >= points_of(KNIGHT);
    return insight.worth >= (pays_piece ? 2 * PAID_WORTH : PAID_WORTH) && chief.kind != REASON_PAWN_PLAY
               ? insight
               : (Insight){0};
}

Insight contrast_outcome(const Forecast *line, const Forecast *rival, Color gainer, int first_ply,
                         ReasonKind said)
{
    Course courses[COLOR_COUNT * ASSET_KINDS];
    Change chief = {0};
    Change second = {0};
    int chosen = 0;
    int ply = 0;

    for (int i = 0; i < COUNT_OF(courses); i++) {
        courses[i] = course_of(line, rival, i < ASSET_KINDS ? gainer : opponent_of(gainer),
                               (AssetKind)(i % ASSET_KINDS));

        const int shown = ply_of_change(&courses[i], gainer, first_ply);
        const Change change = shown != NEVER ? change_at(&courses[i], gainer, shown) : (Change){0};
        if (change.edge > chief.edge && change.kind != said) {
            chief = change;
            chosen = i;
            ply = shown;
        }
    }
    if (chief.edge == 0)
        return (Insight){0};
    for (int i = 0; i < COUNT_OF(courses); i++) {
        const Change change = change_at(&courses[i], gainer, ply);
        const bool says_the_same = change.kind == REASON_KING_SAFETY && chief.kind == REASON_KING_SAFETY;

        if (i != chosen && change.edge > second.edge && change.kind != said && !says_the_same)
            second = change;
    }

    return with_material(line, gainer, first_ply, ply, chief, second);
}

/* Most lines chase a piece or lean on a pawn sooner or later. */
static bool is_routine(const Insight *insight, const Position *board)
{
    const Reason *idea = &insight->reason;

    return idea->kind == REASON_MAKES_THREAT || (idea->kind == REASON_IMPROVES && idea->arrow_count > 0 &&
                                                 bits_contain(board->by_type[PAWN], idea->arrows[0].to));
}

/* Some later move of nearly any line does one of these. */
static bool is_vague(const Insight *insight)
{
    const ReasonKind kind = insight->reason.kind;

    return kind == REASON_KING_ATTACK || kind == REASON_PASSED_PAWN || kind == REASON_PAWN_PLAY;
}

Insight contrast_follow_up(const Forecast *line, const Forecast *rival, int first_ply, int *ply)
{
    Insight best = {0};
    Forecast later;

    *ply = first_ply;
    for (int count = 1; count <= FOLLOW_UPS && first_ply + 2 * count < line->length; count++) {
        const int at = first_ply + 2 * count;
        const int quiet_plies = quiet_plies_before(line, first_ply, at);
        const Line rest = line_from_ply(line->line, at);

        if (forecast_plays_soon(rival, first_ply, rest.moves[0]) || quiet_plies > 2 ||
            move_to(rest.moves[0]) == move_to(line->moves[at - 1]))
            continue;
        forecast_play(&later, &line->boards[at], &rest);

        const CloseUp step = step_of(&(Probe){0}, &later, NULL);
        Insight insight = step_takes_for_free(&step) ? (Insight){0} : idea_find_pointed(&step);
        if ((insight.worth < SHARP_WORTH && quiet_plies > 0) || is_vague(&insight))
            continue;
        insight.worth -= count * FOLLOW_UP_COST + quiet_plies * QUIET_PLY_COST + insight.worth / 4;
        if (insight.worth < LEAST_THREAT && is_routine(&insight, step.after))
            continue;
        if (insight.worth > best.worth && insight.reason.discount == 0) {
            best = insight;
            best.reason.arrow_count = 0; /* they are for a board that is not shown */
            *ply = at;
        }
    }
    return best;
}
