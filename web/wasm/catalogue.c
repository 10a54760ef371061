/* What a game says of itself. */
#include "engine/levels/skill_scale.h"
#include "games/registry.h"
#include "web/wasm/call.h"

static void write_levels(const GameRules *rules, Json *json)
{
    json_begin_array(json, "levels");
    for (const BotLevel *level = rules->bots; level->name != NULL; level++) {
        if (level->points == 0)
            continue;
        json_begin_object(json, NULL);
        json_string(json, "name", level->name);
        if (rules->level_of_rating != NULL)
            json_integer(json, "elo", elo_of_level(level->points));
        json_end_object(json);
    }
    json_end_array(json);
    json_string(json, "usual_level", rules->usual_bot);
    if (rules->level_of_rating != NULL) {
        json_begin_object(json, "ratings");
        json_integer(json, "least", ELO_WEAKEST);
        json_integer(json, "most", ELO_FULL);
        json_end_object(json);
    }
}

EXPORTED_CALL(game_describe)
{
    const GameRules *rules = game_named(request_string(request, "variant"), error);

    if (rules == NULL)
        return false;
    write_levels(rules, reply);
    json_begin_array(reply, "sides");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        json_string(reply, NULL, rules->seat_names[seat]);
    json_end_array(reply);
    json_boolean(reply, "allows_draws", rules->allows_draw_offers);
    json_begin_array(reply, "guide");
    for (const RulesPage *page = rules->guide; page->topic != NULL; page++) {
        json_begin_object(reply, NULL);
        json_string(reply, "topic", page->topic);
        json_string(reply, "text", page->text);
        json_end_object(reply);
    }
    json_end_array(reply);
    return true;
}
