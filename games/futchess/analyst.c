#include "games/futchess/analyst.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "games/action_list.h"
#include "games/futchess/advice.h"
#include "games/futchess/futchess.h"
#include "games/futchess/orders.h"
#include "games/futchess/wording.h"

static const Field *field_in(const GameState *state)
{
    return &fixture_of(state)->field;
}

static Seat seat_to_act(const GameState *state)
{
    Turn turn;

    FUTCHESS_RULES.turn(state, &turn);
    return turn.awaited[SEAT_FIRST] ? SEAT_FIRST : turn.awaited[SEAT_SECOND] ? SEAT_SECOND : NO_SEAT;
}

static const char *status_of(const GameState *state)
{
    const Outcome outcome = FUTCHESS_RULES.outcome(state);

    return outcome.over ? outcome.cause : "ongoing";
}

static bool take_order(void *state, const char *order, Verdict *verdict)
{
    return FUTCHESS_RULES.apply(state, seat_to_act(state), order, verdict);
}

/* The caller destroys the state. */
static GameState *set_up(const Query *query, Error *error)
{
    GameSetup setup = query->setup;

    /* No position at all would mean choosing lineups. */
    if (setup.position == NULL)
        setup.position = "side=home";
    if (*skip_space(setup.position) == '\0') {
        error_set(error, "the position is empty");
        return NULL;
    }

    GameState *state = FUTCHESS_RULES.create(&setup, error);
    if (state == NULL || query->moves == NULL ||
        action_list_play(query->moves, SEPARATOR_OF_PHRASES, take_order, state, error))
        return state;
    FUTCHESS_RULES.destroy(state);
    return NULL;
}

static void show_pitch(const GameState *state, const char *proposal, Answer *answer)
{
    Verdict verdict;

    answer->picture = PICTURE_PITCH;
    answer->to_play = seat_to_act(state);
    FUTCHESS_RULES.view(state, answer->to_play, &answer->pitch);
    FUTCHESS_RULES.preview(state, answer->to_play, proposal, &verdict, &answer->pitch);
}

static void write_state(const GameState *state, Json *json)
{
    const Field *field = field_in(state);
    const Seat seat = seat_to_act(state);

    json_string(json, "status", status_of(state));
    json_string(json, "side", seat == NO_SEAT ? NULL : team_name(seat));
    json_integer(json, "turn", field_round(field));
    json_integer(json, "ball_actions", field->ball_actions);
    json_string(json, "ball", spot_name(field->ball).text);
    json_begin_array(json, "goals");
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++)
        json_integer(json, NULL, field->goals[team]);
    json_end_array(json);
    json_begin_array(json, "players");
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++) {
        FOR_TEAM(id, field, team)
        {
            json_begin_object(json, NULL);
            json_string(json, "team", team_name(team));
            json_string(json, "role", role_name(field, id));
            json_string(json, "square", spot_name(field->players[id].spot).text);
            json_integer(json, "stamina", field->players[id].stamina);
            json_end_object(json);
        }
    }
    json_end_array(json);
}

/* Of an allowed action. Not a number for a penalty, which depends on the other's choice. */
static double chance_of(const GameState *state, const char *action)
{
    Attempt attempt;
    Order order;
    Error unused;

    if (field_in(state)->period != PERIOD_PLAY || !order_read(field_in(state), action, &order, &unused))
        return NAN;
    attempt_prepare(field_in(state), order, &attempt);
    return attempt_chance(&attempt);
}

static bool try_order(const Query *query, Answer *answer, Error *error)
{
    GameState *state = set_up(query, error);
    Verdict verdict;

    if (state == NULL)
        return false;
    if (FUTCHESS_RULES.preview(state, seat_to_act(state), query->tried, &verdict, NULL)) {
        text_buffer_add(&answer->text, "Legal: %s\n%s\n", verdict.action, verdict.text);
        json_boolean(&answer->json, "legal", true);
        json_string(&answer->json, "move", verdict.action);
        json_real(&answer->json, "chance", chance_of(state, verdict.action));
        json_string(&answer->json, "text", verdict.text);
    } else {
        answer_refuse(answer, verdict.refusal, verdict.text);
    }
    FUTCHESS_RULES.destroy(state);
    return true;
}

/* Keeps only the actions from the square that is named, if one is. */
static bool narrow(const char *name, ActionList *list, Error *error)
{
    int kept = 0;

    if (name == NULL)
        return true;

    Word word = {name, (int)strlen(name)};
    const Spot from = spot_take(&word);
    if (!spot_exists(from) || word.length > 0)
        return FAIL(error, "--from takes a square from a1 to i15, not '%.40s'", name);
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].from == spot_cell(from))
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
    return true;
}

/* One line for each verb and player, with the targets and their chances. */
static void add_orders(const GameState *state, const ActionList *list, TextBuffer *out)
{
    enum { LINE_WIDTH = 70, HEAD_WIDTH = 12 };
    int head = 0;
    size_t line_start = 0;

    text_buffer_add(out, "Status: %s\nOrders: %d, not counting routes", status_of(state), list->count);
    for (int i = 0; i < list->count; i++) {
        const char *text = list->items[i].text;
        const char *target = strrchr(text, ' ') != NULL ? strrchr(text, ' ') : strchr(text, '\0');
        const double chance = chance_of(state, text);
        const bool is_new = i == 0 || strncmp(text, list->items[i - 1].text, (size_t)head + 1) != 0;

        if (is_new)
            head = (int)(target - text);
        if (is_new || out->length - line_start > LINE_WIDTH) {
            line_start = out->length;
            text_buffer_add(out, "\n  %-*.*s", HEAD_WIDTH, is_new ? head : 0, text);
        }
        text_buffer_add(out, "%s%s%s", target, chance < 1 ? ":" : "",
                        chance < 1 ? phrase_chance(chance).text : "");
    }
    text_buffer_add(out, "\n");
}

static bool tell_orders(const GameState *state, const Query *query, ActionList *list, Answer *answer,
                        Error *error)
{
    FUTCHESS_RULES.actions(state, seat_to_act(state), list);
    if (!narrow(query->from, list, error))
        return false;
    show_pitch(state, "", answer);
    add_orders(state, list, &answer->text);
    write_state(state, &answer->json);
    json_begin_array(&answer->json, "moves");
    for (int i = 0; i < list->count; i++)
        json_string(&answer->json, NULL, list->items[i].text);
    json_end_array(&answer->json);
    return true;
}

static bool list_orders(const Query *query, Answer *answer, Error *error)
{
    GameState *state = set_up(query, error);

    if (state == NULL)
        return false;

    ActionList *list = malloc(sizeof *list);
    const bool told =
        list != NULL ? tell_orders(state, query, list, answer, error) : FAIL(error, "out of memory");
    free(list);
    FUTCHESS_RULES.destroy(state);
    return told;
}

static void write_plan(const Verdict *hint, const Advice *advice, Json *json)
{
    char text[ACTION_SIZE];

    json_string(json, "move", hint->action[0] != '\0' ? hint->action : NULL);
    json_begin_array(json, "plan");
    for (int i = 0; i < advice->count; i++) {
        order_write(advice->steps[i].order, text);
        json_begin_object(json, NULL);
        json_string(json, "order", text);
        json_real(json, "chance", advice->steps[i].chance);
        json_end_object(json);
    }
    json_end_array(json);
    json_string(json, "text", hint->text);
}

static bool give_hint(const Query *query, Answer *answer, Error *error)
{
    GameState *state = set_up(query, error);
    Advice advice;
    Verdict hint = {0};

    if (state == NULL)
        return false;

    const Outcome outcome = FUTCHESS_RULES.outcome(state);
    advice_plan(field_in(state), "hard", &advice);
    if (advice.count > 0)
        advice_tell(field_in(state), &advice, &hint);
    else if (outcome.over)
        snprintf(hint.text, sizeof hint.text, "The match is over: %s won (%s).", team_name(outcome.winner),
                 outcome.cause);
    else
        FUTCHESS_RULES.hint(state, seat_to_act(state), &hint);

    answer->is_over = outcome.over;
    answer->is_prose = true;
    show_pitch(state, hint.action, answer);
    text_buffer_add(&answer->text, "%s\n", hint.text);
    if (!outcome.over)
        text_buffer_add(&answer->brief, "%s\n", hint.action);
    write_state(state, &answer->json);
    write_plan(&hint, &advice, &answer->json);
    FUTCHESS_RULES.destroy(state);
    return true;
}

const Analyst FUTCHESS_ANALYST = {.hint = give_hint, .list_moves = list_orders, .try_action = try_order};
