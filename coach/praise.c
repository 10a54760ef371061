#include "coach/praise.h"

#include "coach/accuracy.h"
#include "coach/features.h"
#include "coach/forecast.h"

enum {
    CLUB_RATING = 1500,
    SOUND_SCORE = -50,
    WON_ANYWAY = 500,
    WINNING_SCORE = 200,
    LEAST_SACRIFICE = 2,
    SHORT_MATE_PLIES = 9
};

static const double OBVIOUS_CHANCE = 0.5;
static const double ONLY_MOVE_LEAD = 0.15;
static const double SACRIFICE_LEAD = 0.03;

/* A piece that can be taken for less than it is worth, where it was put. */
static bool offers_piece(const Position *position, Move move)
{
    return exchange_points(position, move) <= -LEAST_SACRIFICE;
}

static bool is_obvious(Skill *skill, const GameRecord *record, Move move)
{
    Likely likely;

    skill_likely(skill, CLUB_RATING, record, &likely);
    return likely_chance(&likely, move) >= OBVIOUS_CHANCE;
}

void praise_judge(const Probe *probe, Skill *skill, const GameRecord *record, ReviewedMove *move)
{
    const Position *position = &move->position;
    const Move played = move->played.moves[0];
    const Score score = move->played.score;
    const bool sacrifices = offers_piece(position, played);
    Reason reason;

    if (played != move->best.moves[0] || score < SOUND_SCORE || score == score_mating_in(1) ||
        (!sacrifices && (exchange_points(position, played) > 0 || is_obvious(skill, record, played))))
        return;

    const Line second = probe_without(probe, position, played);
    const double lead = expected_score(score) - expected_score(second.score);
    const bool mates_soonest =
        sacrifices && score >= score_mating_in(SHORT_MATE_PLIES) && score > second.score;
    if (second.length == 0 || (!mates_soonest && (second.score >= WON_ANYWAY ||
                                                  lead < (sacrifices ? SACRIFICE_LEAD : ONLY_MOVE_LEAD))))
        return;
    if (sacrifices)
        reason_give(&reason, REASON_SACRIFICE, "Brave! Offering that piece is the best move.",
                    "It offers the %s on %s, and %s.", name_on(position, move_from(played)),
                    square_name(move_to(played)),
                    score_is_mate(score)     ? "forces mate"
                    : score >= WINNING_SCORE ? "wins"
                                             : "the sacrifice is sound");
    else
        reason_give(&reason, REASON_ONLY_MOVE, "Well found! No other move was as good.",
                    "No other move %s: the next best is %s.",
                    score >= WINNING_SCORE && second.score < WINNING_SCORE ? "keeps a winning position"
                    : second.score < SOUND_SCORE                           ? "holds the position"
                                                                           : "keeps as much",
                    san_of(position, second.moves[0]).text);
    move->praise = sacrifices ? PRAISE_BRILLIANT : PRAISE_GREAT;
    move->explanation.reasons.count = 0;
    reasons_append(&move->explanation.reasons, &reason);
}
