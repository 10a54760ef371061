#include "games/futchess/fixture.h"

#include <stdio.h>
#include <string.h>

#include "games/futchess/commentary.h"
#include "games/futchess/denial.h"
#include "games/futchess/effects.h"
#include "games/futchess/orders.h"
#include "games/futchess/preview.h"
#include "games/futchess/referee.h"
#include "games/futchess/scene.h"
#include "games/futchess/situation.h"

enum { LONGEST_TURN_SECONDS = 24 * 60 * 60 };

static bool read_options(Fixture *fixture, const char *options, Error *error)
{
    for (Word word = word_next(&options); word.length > 0; word = word_next(&options)) {
        Word value;
        int64_t seconds;

        if (!word_has_value(word, "seconds", &value) || !word_to_integer(value, &seconds) || seconds < 0 ||
            seconds > LONGEST_TURN_SECONDS)
            return FAIL(error, "'%.*s' is not an option of FutChess, which has only seconds=N",
                        word_quoted_length(word), word.start);
        fixture->turn_seconds = (int)seconds;
    }
    return true;
}

bool fixture_begin(Fixture *fixture, const GameSetup *setup, Error *error)
{
    *fixture = (Fixture){.seed = setup->seed, .turn_seconds = TURN_SECONDS, .traced = NO_SEAT};
    field_clear(&fixture->field,
                &NUMBERS_BY_VERSION[setup->rules_version > 0 ? setup->rules_version : RULES_VERSION],
                roll_of_toss(setup->seed));
    return (setup->options == NULL || read_options(fixture, setup->options, error)) &&
           (setup->position == NULL || situation_read(setup->position, &fixture->field, error));
}

static void say(Verdict *verdict, const char *text)
{
    snprintf(verdict->text, sizeof verdict->text, "%s", text);
}

static bool refuse(Verdict *verdict, const char *code, const char *text)
{
    verdict->refusal = code;
    say(verdict, text);
    return false;
}

static bool check_turn(const Fixture *fixture, Seat team, Verdict *verdict)
{
    *verdict = (Verdict){0};
    if (fixture->field.period == PERIOD_OVER)
        return refuse(verdict, "game-over", "The match is over.");
    return fixture_awaits(fixture, team) || refuse(verdict, "not-your-turn", "It is the other team's turn.");
}

static bool read_squares(const Fixture *fixture, Seat team, const char *text, Lineup *lineup, Error *error)
{
    const char *rest = text;
    const Word verb = word_next(&rest);
    const bool is_whole = word_is(verb, "lineup");
    const char *squares = is_whole || word_is(verb, "place") ? rest : text;
    const char *after_name = squares;
    const Word name = word_next(&after_name);

    if (name.length == 0)
        return FAIL(error, "Name a lineup, such as %s, or squares to put players on.", PRESETS[0].name);
    for (int i = 0; i < PRESET_COUNT; i++) {
        if (word_is(name, PRESETS[i].name) && *skip_space(after_name) == '\0') {
            *lineup = lineup_of_preset(&PRESETS[i], team);
            return true;
        }
    }
    *lineup = is_whole ? (Lineup){0} : fixture->lineups[team];
    return lineup_toggle(lineup, team, squares, error);
}

/* The canonical action is always the whole lineup so far. The eighth player settles it. */
static bool read_lineup(const Fixture *fixture, Seat team, const char *text, Lineup *lineup, Verdict *verdict)
{
    Sentence action = {"lineup"};
    Error error;

    if (word_is(word_next(&(const char *){text}), "clear"))
        *lineup = (Lineup){0};
    else if (!read_squares(fixture, team, text, lineup, &error))
        return refuse(verdict, "bad-lineup", error.cause);
    for (int i = 0; i < lineup->count; i++)
        sentence_add(&action, " %s", spot_name(lineup->spots[i]).text);
    snprintf(verdict->action, sizeof verdict->action, "%.*s", ACTION_SIZE - 1,
             lineup->count > 0 ? action.text : "clear");
    return true;
}

static bool preview_lineup(const Fixture *fixture, Seat team, const char *text, Verdict *verdict, View *view)
{
    Fixture trial = *fixture;
    const Lineup *lineup = &trial.lineups[team];
    Sentence words = {"Take the field with a keeper"};
    int counts[ROLE_COUNT] = {0};

    if (!read_lineup(fixture, team, text, &trial.lineups[team], verdict))
        return false;
    if (view != NULL)
        scene_show(&trial, team, view);
    for (int i = 0; i < lineup->count; i++)
        counts[lineup_role_at(team, lineup->spots[i])]++;
    for (Role role = BACK; role < ROLE_COUNT; role++) {
        if (counts[role] > 0)
            sentence_add(&words, ", %s", phrase_count(counts[role], ROLES[role].name).text);
    }
    sentence_add(&words, ".");
    say(verdict, lineup->count == OUTFIELD_SIZE ? words.text : "");
    return true;
}

static bool apply_lineup(Fixture *fixture, Seat team, const char *text, Verdict *verdict)
{
    Field *field = &fixture->field;
    Sentence line;
    Lineup lineup;

    if (!read_lineup(fixture, team, text, &lineup, verdict))
        return false;
    fixture->lineups[team] = lineup;
    fixture->has_chosen[team] = lineup.count == OUTFIELD_SIZE;
    if (!fixture->has_chosen[team]) {
        sentence_set(&line, "%s has placed %d of %d.", team_name(team), lineup.count, OUTFIELD_SIZE);
    } else if (!fixture->has_chosen[other_seat(team)]) {
        sentence_set(&line, "%s has chosen a lineup.", team_name(team));
    } else {
        for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
            lineup_send_out(&fixture->lineups[seat], seat, field);
            fixture->has_chosen[seat] = false;
        }
        referee_kick_off(field, field->opener);
        verdict->effect.kind = "toss";
        effect_add_figure(&verdict->effect, "winner", field->opener);
        sentence_set(&line, "The teams are out. %s wins the toss and kicks off.", team_name(field->opener));
    }
    say(verdict, line.text);
    return true;
}

static bool read_zone(const Field *field, Seat team, const char *text, int *zone, Verdict *verdict)
{
    const char *verb = team == field->side ? "shoot" : "dive";
    Word word = word_next(&text);

    if (word_is(word, verb) || word_is(word, "penalty"))
        word = word_next(&text);
    *zone = order_zone_named(team, word);

    const Spot spot = spot_take(&word);
    if (spot_exists(spot) && word.length == 0 && spot_is_zone_for(field->side, spot))
        *zone = spot.column - spot_of_zone(team, 0).column;
    if (*zone < 0 || *skip_space(text) != '\0')
        return refuse(verdict, "unreadable",
                      team == field->side ? "It is your penalty. Shoot left, centre or right."
                                          : "You are in goal. Dive left, centre or right.");
    snprintf(verdict->action, sizeof verdict->action, "%s %s", verb,
             spot_name(spot_of_zone(field->side, *zone)).text);
    return true;
}

/* Does not name the zone, since the other player may be looking. */
static bool preview_penalty(const Field *field, Seat team, const char *text, Verdict *verdict)
{
    Sentence words;
    int zone;

    if (!read_zone(field, team, text, &zone, verdict))
        return false;
    sentence_set(&words, "It goes in %d%% of the time, or %d%% if the keeper guesses the zone.",
                 field->numbers->penalty_unguessed, field->numbers->penalty_guessed);
    say(verdict, words.text);
    return true;
}

static bool apply_penalty(Fixture *fixture, Seat team, const char *text, Verdict *verdict)
{
    Field *field = &fixture->field;
    const Seat taker = field->side;
    Sentence line;
    int zone;

    if (!read_zone(field, team, text, &zone, verdict))
        return false;
    fixture->zones[team] = zone;
    fixture->has_chosen[team] = true;
    sentence_set(&line, "%s's %s is ready.", team_name(team), team == taker ? "taker" : "keeper");
    if (fixture->has_chosen[other_seat(team)]) {
        const int shot = fixture->zones[taker];
        const int dive = fixture->zones[other_seat(taker)];
        const bool scored = roll_of_penalty(field, referee_penalty_chance(field, shot, dive), fixture->seed);

        referee_record_penalty(field, scored);
        scoresheet_add_penalty(&fixture->scoresheet, scored);
        fixture->has_chosen[SEAT_FIRST] = fixture->has_chosen[SEAT_SECOND] = false;
        effect_of_penalty(taker, shot, dive, scored, &verdict->effect);
        line = commentary_on_penalty(field, taker, shot, dive, scored);
    }
    say(verdict, line.text);
    return true;
}

static bool read_attempt(const Field *field, const char *text, Attempt *attempt, Verdict *verdict)
{
    Order order;
    Error error;

    if (!order_read(field, text, &order, &error))
        return refuse(verdict, "unreadable", error.cause);

    const Ruling ruling = attempt_prepare(field, order, attempt);
    if (ruling != ALLOWED)
        return refuse(verdict, denial_code(ruling), denial_words(field, attempt, ruling).text);
    order_write(order, verdict->action);
    return true;
}

static bool preview_order(const Field *field, const char *text, Verdict *verdict, View *view)
{
    Attempt attempt;

    if (!read_attempt(field, text, &attempt, verdict))
        return false;
    if (view != NULL)
        scene_show_attempt(field, &attempt, view);
    effect_of_attempt(field, &attempt, &verdict->effect);
    say(verdict, preview_words(field, &attempt).text);
    return true;
}

static void trace_moves(Fixture *fixture, const Field *before)
{
    const Field *after = &fixture->field;
    const bool is_goal = after->goals[before->side] != before->goals[before->side];

    if (fixture->traced != before->side || is_goal)
        memset(fixture->vacated, 0, sizeof fixture->vacated);
    fixture->traced = before->side;
    fixture->just_scored = is_goal;
    FOR_TEAM(id, before, before->side)
    {
        if (!is_goal && !spot_is(before->players[id].spot, after->players[id].spot))
            fixture->vacated[spot_cell(before->players[id].spot)] = true;
    }
}

static bool apply_order(Fixture *fixture, const char *text, Verdict *verdict)
{
    const Field before = fixture->field;
    Attempt attempt;

    if (!read_attempt(&before, text, &attempt, verdict))
        return false;

    const Roll roll = roll_dice(&before, &attempt, fixture->seed);
    roll_carry_out(&fixture->field, &attempt, roll);
    trace_moves(fixture, &before);
    scoresheet_add_order(&fixture->scoresheet, &before, &attempt, roll);
    effect_of_roll(&before, &attempt, roll, &fixture->field, &verdict->effect);
    say(verdict, commentary_on(&before, &attempt, roll, &fixture->field).text);
    if (attempt.check_count > 0)
        snprintf(fixture->highlight, sizeof fixture->highlight, "%.*s", NOTE_SIZE - 1, verdict->text);
    return true;
}

bool fixture_preview(const Fixture *fixture, Seat team, const char *text, Verdict *verdict, View *view)
{
    const Field *field = &fixture->field;

    if (!check_turn(fixture, team, verdict))
        return false;
    if (field->period == PERIOD_LINEUPS)
        return preview_lineup(fixture, team, text, verdict, view);
    if (field->period == PERIOD_PENALTIES)
        return preview_penalty(field, team, text, verdict);
    return preview_order(field, text, verdict, view);
}

bool fixture_apply(Fixture *fixture, Seat team, const char *text, Verdict *verdict)
{
    if (!check_turn(fixture, team, verdict))
        return false;
    if (fixture->field.period == PERIOD_LINEUPS)
        return apply_lineup(fixture, team, text, verdict);
    if (fixture->field.period == PERIOD_PENALTIES)
        return apply_penalty(fixture, team, text, verdict);
    return apply_order(fixture, text, verdict);
}
