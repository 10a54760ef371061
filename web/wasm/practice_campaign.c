/* The campaign's stages, and the stars that the profile has for them. */
#include "play/campaign.h"
#include "web/wasm/profiles.h"
#include "web/wasm/saved_match.h"

EXPORTED_CALL(campaign_stages)
{
    int stars[CAMPAIGN_STAGES];
    Profile profile;

    if (!request_profile(request, &profile, error))
        return false;
    campaign_load_stars(&profile, stars);
    json_begin_array(reply, "stages");
    for (int i = 0; i < CAMPAIGN_STAGES; i++) {
        json_begin_object(reply, NULL);
        campaign_write_stage(i, stars, reply);
        json_end_object(reply);
    }
    json_end_array(reply);
    return true;
}

/* `stage` is counted from 1. */
EXPORTED_CALL(campaign_start)
{
    const int64_t index = request_integer(request, "stage", 0) - 1;
    int stars[CAMPAIGN_STAGES];
    Profile profile;
    Match match;

    if (!request_profile(request, &profile, error))
        return false;
    campaign_load_stars(&profile, stars);
    if (index < 0 || index >= CAMPAIGN_STAGES || index > campaign_frontier(stars))
        return FAIL(error, "that stage is not open");

    const bool done = campaign_begin_for(&CAMPAIGN[index], (uint64_t)request_integer(request, "seed", 0),
                                         request_flag(request, "kids"), &match, error) &&
                      reply_match(&match, reply, error);
    match_free(&match);
    return done;
}

static bool score(const Match *match, Profile *profile, Json *reply, Error *error)
{
    const CampaignStage *stage = campaign_stage_of(match);
    int stars[CAMPAIGN_STAGES] = {0};

    if (stage == NULL)
        return FAIL(error, "that game is not part of the campaign");
    stars[stage - CAMPAIGN] = campaign_stars(stage, match);
    campaign_keep_stars(profile, stars);
    json_integer(reply, "stage", stage - CAMPAIGN + 1);
    json_integer(reply, "stars", stars[stage - CAMPAIGN]);
    return reply_profile(profile, reply, error);
}

/* The match's `stage` and `stars`, and the profile with them. */
EXPORTED_CALL(campaign_score)
{
    Profile profile;
    Match match;
    const bool done = request_match(request, &match, error) && request_profile(request, &profile, error) &&
                      score(&match, &profile, reply, error);

    match_free(&match);
    return done;
}
