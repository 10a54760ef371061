#include "games/futchess/situation.h"

#include <ctype.h>
#include <string.h>

#include "games/futchess/lineup.h"
#include "games/futchess/referee.h"

typedef struct {
    Seat team;
    Role role;
    Spot spot;
    int stamina;
} Entry;

typedef struct {
    const Numbers *numbers;
    Entry entries[PLAYER_COUNT];
    int count;
    int team_size[SEAT_COUNT];
    Spot ball;
    Seat side;
    int round;
    int ball_actions;
    int goals[SEAT_COUNT];
} Situation;

/* Splits a word at the first `mark`. False if it has none. */
static bool split(Word word, char mark, Word *before, Word *after)
{
    const char *found = memchr(word.start, mark, (size_t)word.length);

    if (found == NULL)
        return false;
    *before = (Word){word.start, (int)(found - word.start)};
    *after = (Word){found + 1, word.length - before->length - 1};
    return true;
}

bool word_has_value(Word word, const char *name, Word *value)
{
    Word key;

    return split(word, '=', &key, value) && word_is(key, name);
}

static bool read_number(Word word, const char *what, int least, int most, int *number, Error *error)
{
    int64_t value;

    if (!word_to_integer(word, &value) || value < least || value > most)
        return FAIL(error, "%s must be from %d to %d, not '%.*s'", what, least, most,
                    word_quoted_length(word), word.start);
    *number = (int)value;
    return true;
}

static bool read_spot(Word word, Spot *spot, Error *error)
{
    Word rest = word;

    *spot = spot_take(&rest);
    return (spot_exists(*spot) && rest.length == 0) ||
           FAIL(error, "'%.*s' is not a square from a1 to i15", word_quoted_length(word), word.start);
}

static bool read_player(Word word, Situation *situation, Error *error)
{
    Entry entry = {isupper((unsigned char)word.start[0]) ? SEAT_FIRST : SEAT_SECOND, KEEPER, NO_SPOT,
                   situation->numbers->max_stamina};
    Word square = {word.start + 1, word.length - 1};
    Word stamina;

    while (entry.role < ROLE_COUNT && ROLES[entry.role].letter != toupper((unsigned char)word.start[0]))
        entry.role++;
    if (entry.role == ROLE_COUNT || word.length < 3 || !isalpha((unsigned char)word.start[1]) ||
        !isdigit((unsigned char)word.start[2]))
        return FAIL(
            error,
            "'%.*s' is neither a player, such as Se12 or bd13:4, nor ball=, side=, turn=, score= or actions=",
            word_quoted_length(word), word.start);
    if (split(square, ':', &square, &stamina) &&
        !read_number(stamina, "stamina", 0, situation->numbers->max_stamina, &entry.stamina, error))
        return false;
    if (situation->team_size[entry.team]++ == TEAM_SIZE)
        return FAIL(error, "a team has at most %d players", TEAM_SIZE);
    situation->entries[situation->count] = entry;
    return read_spot(square, &situation->entries[situation->count++].spot, error);
}

static bool read_score(Word score, Situation *situation, Error *error)
{
    Word sides[SEAT_COUNT];

    if (!split(score, '-', &sides[SEAT_FIRST], &sides[SEAT_SECOND]))
        return FAIL(error, "a score is written as in score=1-0");
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        if (!read_number(sides[team], "goals", 0, TURNS_EACH, &situation->goals[team], error))
            return false;
    }
    return abs(situation->goals[SEAT_FIRST] - situation->goals[SEAT_SECOND]) < DECISIVE_LEAD ||
           FAIL(error, "a lead of %d has already won the match", DECISIVE_LEAD);
}

static bool read_item(Word word, Situation *situation, Error *error)
{
    Word value;

    if (word_has_value(word, "ball", &value))
        return read_spot(value, &situation->ball, error);
    if (word_has_value(word, "turn", &value))
        return read_number(value, "the turn", 1, TURNS_EACH, &situation->round, error);
    if (word_has_value(word, "actions", &value))
        return read_number(value, "ball actions", 0, BALL_ACTIONS, &situation->ball_actions, error);
    if (word_has_value(word, "score", &value))
        return read_score(value, situation, error);
    if (word_has_value(word, "side", &value)) {
        situation->side = word_is(value, "home") ? SEAT_FIRST : SEAT_SECOND;
        return word_is(value, "home") || word_is(value, "away") || FAIL(error, "side must be home or away");
    }
    return read_player(word, situation, error);
}

/* After a goal, a player goes to the most central free square of its role's line. */
static void choose_kickoff_spots(Field *field, Seat team)
{
    static const int COLUMNS[PITCH_COLUMNS] = {4, 2, 6, 3, 5, 1, 7, 0, 8};
    int used[ROLE_COUNT] = {0};

    FOR_TEAM(id, field, team)
    {
        Footballer *player = &field->players[id];

        player->kickoff_spot = spot_for(team, COLUMNS[used[player->role]++], sheet_of(player)->depth);
    }
}

static bool send_out(const Situation *situation, Seat team, Field *field, Error *error)
{
    for (Role role = KEEPER; role < ROLE_COUNT; role++) {
        for (int i = 0; i < situation->count; i++) {
            const Entry *entry = &situation->entries[i];

            if (entry->team != team || entry->role != role)
                continue;
            if (!field_is_empty(field, entry->spot))
                return FAIL(error, "two players are on %s", spot_name(entry->spot).text);
            field->players[field_add_player(field, team, role, entry->spot)].stamina = (int8_t)entry->stamina;
        }
        if (role == KEEPER && field->team_size[team] != 1)
            return FAIL(error, "each team needs one keeper, as in Ke1 and ke15");
    }
    choose_kickoff_spots(field, team);
    return true;
}

static bool set_players(const Situation *situation, Field *field, Error *error)
{
    if (!send_out(situation, SEAT_FIRST, field, error) || !send_out(situation, SEAT_SECOND, field, error))
        return false;
    if (!spot_exists(situation->ball))
        return FAIL(error, "say where the ball is, as in ball=e8");
    field->period = PERIOD_PLAY;
    field->ball = situation->ball;
    if (!field_is_empty(field, field->ball))
        field_give_ball(field, field_occupant(field, field->ball), false);
    return true;
}

static bool set_kickoff(const Situation *situation, Field *field, Error *error)
{
    if (spot_exists(situation->ball))
        return FAIL(error, "ball= needs the players too");
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        const Lineup lineup = lineup_of_preset(&PRESETS[0], team);

        lineup_send_out(&lineup, team, field);
    }
    referee_kick_off(field, situation->side);
    return true;
}

bool situation_read(const char *text, Field *field, Error *error)
{
    Situation situation = {.numbers = field->numbers,
                           .ball = NO_SPOT,
                           .side = SEAT_FIRST,
                           .round = 1,
                           .ball_actions = BALL_ACTIONS};

    for (Word word = word_next(&text); word.length > 0; word = word_next(&text)) {
        if (!read_item(word, &situation, error))
            return false;
    }
    field_clear(field, situation.numbers, situation.side);
    if (!(situation.count > 0 ? set_players : set_kickoff)(&situation, field, error))
        return false;
    field->turns_played = SEAT_COUNT * (situation.round - 1);
    field->ball_actions = situation.ball_actions;
    memcpy(field->goals, situation.goals, sizeof field->goals);
    return true;
}
