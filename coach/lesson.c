#include "coach/lesson.h"

#include "coach/accuracy.h"
#include "coach/gain.h"
#include "coach/ideas/ideas.h"

enum { MOST_IDEAS = 4, SLOWER_MATE_PLIES = 4, SHORT_MATE_PLIES = 3, DAWDLING_PLIES = 50 };

static const double HARMLESS_LOSS = 0.03;

static IdeaFinder *const IDEAS_OF[LESSON_COUNT][MOST_IDEAS] = {
    [LESSON_MATING_NET] = {idea_mating_net},
    [LESSON_ESCORT] = {idea_opposition, idea_key_square, idea_mating_net},
    [LESSON_DECOY] = {idea_decoy, idea_active_king, idea_mating_net},
    [LESSON_BRIDGE] = {idea_lucena, idea_mating_net},
    [LESSON_DEFEND] = {idea_stops_threat, idea_gains_time, idea_develops, idea_castles},
    [LESSON_SIMPLIFY] = {idea_simplifies, idea_castles, idea_develops},
    [LESSON_DEVELOP] = {idea_castles, idea_develops, idea_gains_space},
    [LESSON_ATTACK] = {idea_sacrifices, idea_joins_attack, idea_wrecks_cover},
};

static bool is_good_enough(const Position *position, const Line *line, const Line *best)
{
    if (score_is_mate(best->score))
        return line->score >=
               best->score - (position->halfmove_clock < DAWDLING_PLIES ? SLOWER_MATE_PLIES : 0);
    return expected_score(best->score) - expected_score(line->score) < HARMLESS_LOSS;
}

int lesson_choose(const Probe *probe, LessonTopic topic, const Position *position, const Line *lines,
                  int count, Reason *reason)
{
    Forecast forecast;
    Gain gain;

    /* No lesson comes before a mate or a piece that is there for the taking. */
    forecast_play(&forecast, position, lines);
    if (lines->length == 0 || lines->score >= score_mating_in(SHORT_MATE_PLIES) ||
        (topic != LESSON_ATTACK && gain_find(&forecast, position->side, &gain) && gain.wins[0]))
        return -1;

    const Threat pending = threat_against(probe, position, lines->score);
    for (int idea = 0; idea < MOST_IDEAS && IDEAS_OF[topic][idea] != NULL; idea++) {
        for (int i = 0; i < count && is_good_enough(position, &lines[i], lines); i++) {
            forecast_play(&forecast, position, &lines[i]);

            const CloseUp step = step_of(probe, &forecast, &pending);
            if (IDEAS_OF[topic][idea](&step, reason)) {
                idea_frame(reason, "It", "It");
                return i;
            }
        }
    }
    return -1;
}
