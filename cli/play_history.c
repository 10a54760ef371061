#include "cli/play_history.h"

#include <inttypes.h>

#include "cli/store/profile.h"
#include "cli/store/saved_games.h"
#include "play/points.h"
#include "sys/json.h"

typedef struct {
    const char *heading;
    int games;
} Listing;

static void print_game(void *context, GameId id, const Match *match, const char *path)
{
    Listing *listing = context;
    const Participant *players = match->setup.players;
    const Outcome outcome = match_outcome(match);

    if (listing->games++ == 0)
        printf("%s\n", listing->heading);
    printf("%4d  %.10s %.2s:%.2s  %s, %s - %s", listing->games, id.text, id.text + 11, id.text + 13,
           match->setup.rules->title, players[SEAT_FIRST].name, players[SEAT_SECOND].name);
    if (outcome.over)
        printf(": %s, %s", outcome_score(outcome), outcome.cause);
    printf("\n      %s\n", path);
}

static void print_game_as_json(void *context, GameId id, const Match *match, const char *path)
{
    const Outcome outcome = match_outcome(match);
    Json json = json_begin(stdout);

    (void)context;
    json_string(&json, "id", id.text);
    json_string(&json, "variant", match->setup.rules->name);
    json_string(&json, "first", match->setup.players[SEAT_FIRST].name);
    json_string(&json, "second", match->setup.players[SEAT_SECOND].name);
    json_string(&json, "result", outcome_score(outcome));
    json_string(&json, "cause", outcome.cause);
    json_integer(&json, "actions", match->length);
    json_integer(&json, "points", match_points(match));
    json_string(&json, "file", path);
    json_end_object(&json);
}

static void print_profile(const Store *store)
{
    Profile profile;
    Error error;

    if (!profile_load(store, &profile, &error))
        store_warn(store, &error);
    else if (profile_get(&profile, "last-counted") != 0)
        printf("Against the computer: %" PRId64 " won, %" PRId64 " drawn, %" PRId64 " lost. Points: %" PRId64
               "\n",
               profile_get(&profile, "wins"), profile_get(&profile, "draws"), profile_get(&profile, "losses"),
               profile_get(&profile, "points"));
}

bool play_history_print(Store *store, bool as_json, Error *error)
{
    Listing finished = {.heading = "Finished games:"};
    Listing unfinished = {.heading = "Unfinished (luft play --resume takes the last, or name its file):"};

    saved_games_tidy(store, false);
    if (as_json)
        return saved_games_visit(store, SHELF_FINISHED, print_game_as_json, NULL, error);
    if (!saved_games_visit(store, SHELF_FINISHED, print_game, &finished, error))
        return false;
    if (finished.games == 0)
        printf("No finished games yet.\n");
    if (!saved_games_visit(store, SHELF_PLAYING, print_game, &unfinished, error))
        return false;
    print_profile(store);
    return true;
}
