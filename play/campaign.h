/* The Southern Campaign: a road of stages, each with an opponent and one idea to learn. */
#pragma once

#include "coach/lesson.h"
#include "play/match.h"
#include "play/profile.h"

enum { CAMPAIGN_STAGES = 14, MOST_STARS = 3 };

typedef struct {
    const char *key; /* under which its stars are kept, so it never changes */
    const char *place;
    const char *opponent;
    int elo;
    Seat seat; /* the player's */
    const char *idea;
    const char *fen;     /* empty for the usual start */
    const char *opening; /* moves that are played first */
    const char *lesson;
    LessonTopic topic; /* that its hints show when they can */
} CampaignStage;

extern const CampaignStage CAMPAIGN[CAMPAIGN_STAGES];

/* The caller frees the match, after a failure too. */
bool campaign_begin(const CampaignStage *stage, uint64_t seed, Match *match, Error *error);

/* For a child it has plain words and warnings. */
bool campaign_begin_for(const CampaignStage *stage, uint64_t seed, bool kids, Match *match, Error *error);

/* What MatchSetup.event is for the stage's games. */
void campaign_name_event(const CampaignStage *stage, char event[NAME_SIZE]);

/* The stage that a match belongs to, or NULL. */
const CampaignStage *campaign_stage_of(const Match *match);

/* None without a win; then one, and one more each for doing without hints and without undo. */
int campaign_stars(const CampaignStage *stage, const Match *match);

/* The first stage that has not been won, or CAMPAIGN_STAGES. It and all before it are open. */
int campaign_frontier(const int stars[CAMPAIGN_STAGES]);

void campaign_load_stars(const Profile *profile, int stars[CAMPAIGN_STAGES]);

/* Each stage keeps its best. */
void campaign_keep_stars(Profile *profile, const int stars[CAMPAIGN_STAGES]);

/* Fields of an open object. */
void campaign_write_stage(int index, const int stars[CAMPAIGN_STAGES], Json *json);
