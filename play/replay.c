#include "play/replay.h"

#include "games/view_json.h"

static bool repeat(const LoggedAction *action, Match *earlier, Verdict *verdict, Error *error)
{
    return match_act_with_dice(earlier, action->seat, action->text, action->dice, verdict) ||
           FAIL(error, "%.400s", verdict->text);
}

bool replay_until(const Match *match, int length, Match *earlier, Error *error)
{
    Verdict verdict;
    bool is_sound = match_begin(earlier, &match->setup, error);

    for (int i = 0; is_sound && i < length && i < match->length; i++)
        is_sound = repeat(&match->log[i], earlier, &verdict, error);
    return is_sound;
}

static bool write_commentary(const Match *match, Json *json, Error *error)
{
    Match earlier;
    Verdict verdict;
    bool is_sound = match_begin(&earlier, &match->setup, error);

    for (int i = 0; is_sound && i < match->length; i++) {
        is_sound = repeat(&match->log[i], &earlier, &verdict, error);
        json_begin_object(json, NULL);
        json_seat(json, "seat", match->log[i].seat);
        json_string(json, "text", verdict.text);
        json_boolean(json, "rolled", verdict.effect.risk_count > 0);
        json_end_object(json);
    }
    match_free(&earlier);
    return is_sound;
}

bool replay_write_story(const Match *match, Json *json, Error *error)
{
    const GameRules *rules = match->setup.rules;

    if (rules->record != NULL)
        json_string(json, "start", fen_of(&rules->record(match->state)->start).text);
    else
        json_null(json, "start");
    json_begin_array(json, "commentary");

    const bool is_sound = rules->surface != SURFACE_PITCH || write_commentary(match, json, error);
    json_end_array(json);
    return is_sound;
}
