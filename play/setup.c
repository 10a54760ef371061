#include "play/setup.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "engine/levels/skill_scale.h"
#include "games/registry.h"

enum { HINTS_A_GAME = 3 };

static const BotLevel *find_level(const GameRules *rules, const char *text, Error *error)
{
    TextBuffer names = {0};

    for (const BotLevel *bot = rules->bots; bot->name != NULL; bot++) {
        if (strcasecmp(bot->name, text) == 0 ||
            (bot->points > 0 && text[0] == '0' + bot->points && text[1] == '\0')) {
            text_buffer_free(&names);
            return bot;
        }
        if (bot->points > 0)
            text_buffer_add(&names, "%s%s", names.length > 0 ? ", " : "", bot->name);
    }
    error_set(error, "the level for %s is one of %s; not '%.40s'", rules->name, text_buffer_text(&names),
              text);
    text_buffer_free(&names);
    return NULL;
}

static bool choose_rated_opponent(const GameRules *rules, int elo, Participant *opponent, Error *error)
{
    if (rules->level_of_rating == NULL)
        return FAIL(error, "%s has levels, not ratings", rules->title);
    if (elo < ELO_WEAKEST || elo > ELO_FULL)
        return FAIL(error, "a rating is from %d to %d, not %d", ELO_WEAKEST, ELO_FULL, elo);
    snprintf(opponent->bot, NAME_SIZE, "elo%d", elo);
    snprintf(opponent->name, NAME_SIZE, "Luft %d", elo);
    return true;
}

static bool choose_opponent(const GameRules *rules, const MatchRequest *request, Participant *opponent,
                            Error *error)
{
    if (request->elo != 0)
        return choose_rated_opponent(rules, request->elo, opponent, error);

    const char *usual = request->kids ? rules->kids_bot : rules->usual_bot;
    const BotLevel *level = find_level(rules, request->level != NULL ? request->level : usual, error);
    if (level == NULL)
        return false;
    snprintf(opponent->bot, NAME_SIZE, "%s", level->name);
    snprintf(opponent->name, NAME_SIZE, "Luft %s%s", level->name[0] == '0' + level->points ? "level " : "",
             level->name);
    return true;
}

static bool choose_side(const Match *match, const char *text, Seat *seat, Error *error)
{
    static const char *const COLORS[SEAT_COUNT] = {"white", "black"};

    if (text == NULL) {
        *seat =
            match_next_seat(match) == SEAT_SECOND && (match->length > 0 || match->setup.position[0] != '\0')
                ? SEAT_SECOND
                : SEAT_FIRST;
        return true;
    }
    for (*seat = SEAT_FIRST; *seat < NO_SEAT; (*seat)++) {
        if (strcasecmp(text, COLORS[*seat]) == 0 ||
            strcasecmp(text, match->setup.rules->seat_names[*seat]) == 0)
            return true;
    }
    *seat = (Seat)(rng_mix(match->setup.seed + 1) % SEAT_COUNT);
    return strcmp(text, "random") == 0 ||
           FAIL(error, "the side is white, black or random; not '%.40s'", text);
}

static bool seat_players(Match *match, const MatchRequest *request, Error *error)
{
    Participant *players = match->setup.players;
    Seat seat;

    if (!choose_side(match, request->side, &seat, error))
        return false;
    if (request->two_players) {
        for (seat = SEAT_FIRST; seat < NO_SEAT; seat++)
            snprintf(players[seat].name, NAME_SIZE, "%s", match->setup.rules->seat_names[seat]);
        return true;
    }
    snprintf(players[seat].name, NAME_SIZE, "You");
    return choose_opponent(match->setup.rules, request, &players[other_seat(seat)], error);
}

static bool copy_text(char copy[SETUP_TEXT_SIZE], const char *text, const char *what, Error *error)
{
    return text == NULL || snprintf(copy, SETUP_TEXT_SIZE, "%s", text) < SETUP_TEXT_SIZE ||
           FAIL(error, "that is too long to be %s", what);
}

bool match_set_up(Match *match, const MatchRequest *request, Error *error)
{
    MatchSetup setup = {.rules =
                            game_named(request->variant != NULL ? request->variant : GAMES[0]->name, error),
                        .seed = request->seed,
                        .hints = request->hints,
                        .kids = request->kids};

    *match = (Match){0};
    if (setup.rules == NULL)
        return false;
    if (request->hints == USUAL_HINTS)
        setup.hints = request->kids ? UNLIMITED_HINTS : HINTS_A_GAME;

    const char *option = request->kids && game_has_option(setup.rules, "kids") ? "kids=yes" : request->option;
    if (!copy_text(setup.position, request->position, "a position", error) ||
        !copy_text(setup.options, option, "an option", error) ||
        (request->clock != NULL && !time_control_parse(request->clock, &setup.clock, error)) ||
        !match_begin(match, &setup, error) ||
        (request->moves != NULL && !match_play_opening(match, request->moves, error)))
        return false;
    match->setup.has_opening = match->length > 0;
    return seat_players(match, request, error);
}
