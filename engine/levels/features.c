#include "engine/levels/features.h"

#include "engine/levels/eye.h"
#include "sys/numbers.h"

/* The survey as a whole, against which each move is measured. */
typedef struct {
    const Survey *survey;
    Score best[STAGE_COUNT];
    Score second[STAGE_COUNT];
} Standings;

Outlook outlook_of(const GameRecord *record)
{
    Outlook outlook = {.position = record->position};

    for (int i = 0; i < min_int(REMEMBERED_MOVES, record->length); i++)
        outlook.recent[i] = record->played[record->length - 1 - i].move;
    return outlook;
}

static int size_of(Score difference)
{
    static const Score STEPS[SIZES - 1] = {1,   10,  20,  35,  55,  80,   115,  160,
                                           220, 300, 400, 550, 800, 1500, 10000};
    int size = 0;

    while (size < COUNT_OF(STEPS) && difference >= STEPS[size])
        size++;
    return size;
}

static int signed_size_of(Score score)
{
    return score < 0 ? SIZES + size_of(-score) : size_of(score);
}

static int rough_size_of(Score difference)
{
    return (difference >= 40) + (difference >= 130) + (difference >= 350);
}

/* Levels off as winning chances do, and is near the score itself around zero. */
static int squashed(Score score)
{
    enum { HALFWAY = 400 };

    return HALFWAY * score / (HALFWAY + abs(score));
}

static Standings standings_of(const Survey *survey)
{
    Standings standings = {.survey = survey};

    for (SurveyStage stage = 0; stage < STAGE_COUNT; stage++) {
        standings.best[stage] = standings.second[stage] = -SCORE_INFINITE;
        for (int i = 0; i < survey->count; i++) {
            const Score score = survey->prospects[i].scores[stage];

            if (score == SCORE_NONE)
                continue;
            standings.second[stage] = max_int(standings.second[stage], min_int(score, standings.best[stage]));
            standings.best[stage] = max_int(standings.best[stage], score);
        }
    }
    return standings;
}

static void add_standings(const Standings *standings, FeatureList *features)
{
    const Survey *survey = standings->survey;

    features_add(features, FEATURE_SURVEYED, survey->kind);
    features_add(features, FEATURE_CHOICE, min_int(survey->count / 4, SIZES - 1));
    features_add(features, FEATURE_BEST_SCORE, signed_size_of(prospect_score(&survey->prospects[0])));
    for (SurveyStage stage = STAGE_CAPTURES; stage < STAGE_COUNT; stage++) {
        const Score best = standings->best[stage];

        if (best == -SCORE_INFINITE)
            continue;
        features_add(features, FEATURE_SECOND_BEST_GAP,
                     (int)stage * SIZES + size_of(best - standings->second[stage]));
        if (survey->pass.scores[stage] != SCORE_NONE)
            features_add(features, FEATURE_THREAT_SIZE,
                         (int)stage * SIZES + size_of(best - survey->pass.scores[stage]));
    }
}

static int place_at(const Survey *survey, SurveyStage stage, Score score)
{
    int better = 0;

    for (int i = 0; i < survey->count; i++)
        better +=
            survey->prospects[i].scores[stage] > score && survey->prospects[i].scores[stage] != SCORE_NONE;
    return better < 4 ? better : 4 + (better >= 6) + (better >= 10) + (better >= 18);
}

static void add_scores(const Standings *standings, const Prospect *prospect, FeatureList *features)
{
    const Survey *survey = standings->survey;
    const Score best = prospect_score(&survey->prospects[0]);

    for (SurveyStage stage = 0; stage < STAGE_COUNT; stage++) {
        const Score score = prospect->scores[stage];

        if (standings->best[stage] == -SCORE_INFINITE)
            continue;
        features_add(features, FEATURE_LOSS,
                     (int)stage * (SIZES + 1) +
                         (score == SCORE_NONE ? SIZES : size_of(standings->best[stage] - score)));
        if (score == SCORE_NONE)
            continue;
        features_add(features, FEATURE_PLACE, (int)stage * PLACES + place_at(survey, stage, score));
        if (stage <= STAGE_CAPTURES && survey->pass.scores[stage] != SCORE_NONE)
            features_add(features, FEATURE_GAIN_ON_PASSING,
                         (int)stage * 2 * SIZES + signed_size_of(score - survey->pass.scores[stage]));
    }
    features_add(features, FEATURE_LOSS_OF_CHANCES,
                 size_of(squashed(best) - squashed(prospect_score(prospect))));
    features_add(features, FEATURE_SCORE, signed_size_of(prospect_score(prospect)));
}

/* A bad move is played as often as its refutation is hard to see. */
static void add_reply(const Outlook *outlook, const Survey *survey, const Prospect *prospect,
                      const Position *after, FeatureList *features)
{
    const Move reply = prospect->reply;
    const int loss = rough_size_of(prospect_score(&survey->prospects[0]) - prospect_score(prospect));
    const int distance = square_distance(move_from(reply), move_to(reply));
    const int mover = loss * PIECE_TYPE_COUNT + piece_type(position_mover(after, reply));
    const bool has_just_moved =
        outlook->recent[0] != NO_MOVE && move_from(reply) == move_destination(outlook->recent[0]);
    Position end;

    position_play_unkeyed(&end, after, reply);
    features_add(features, FEATURE_REPLY_VICTIM,
                 (loss * VICTIMS + position_victim(after, reply)) * 2 +
                     (move_to(reply) == move_to(prospect->move)));
    features_add(features, FEATURE_REPLY_STRIDE,
                 (mover * 3 + eye_direction(after->side, reply)) * 3 + (distance >= 2) + (distance >= 4));
    features_add(features, FEATURE_REPLY_IS_OLD,
                 loss * 8 + 4 * (reply == survey->pass.reply) + 2 * has_just_moved + position_in_check(&end));
}

void features_find(const Outlook *outlook, const Survey *survey, FeatureList *of_position,
                   FeatureList of_moves[])
{
    const Eye eye = eye_open(outlook);
    const Standings standings = standings_of(survey);

    of_position->count = 0;
    eye_see_position(&eye, of_position);
    add_standings(&standings, of_position);
    for (int i = 0; i < survey->count; i++) {
        const Prospect *prospect = &survey->prospects[i];
        Position after;

        position_play_unkeyed(&after, &outlook->position, prospect->move);
        of_moves[i].count = 0;
        eye_see_move(&eye, prospect->move, &after, &of_moves[i]);
        add_scores(&standings, prospect, &of_moves[i]);
        if (move_is_legal(&after, prospect->reply))
            add_reply(outlook, survey, prospect, &after, &of_moves[i]);
    }
}
