#include "games/futchess/futchess.h"

#include <stdio.h>

#include "games/futchess/advice.h"
#include "games/futchess/analyst.h"
#include "games/futchess/details.h"
#include "games/futchess/manager.h"
#include "games/futchess/orders.h"
#include "games/futchess/referee.h"
#include "games/futchess/scene.h"
#include "games/futchess/wording.h"

static GameState *create(const GameSetup *setup, Error *error)
{
    Fixture *fixture = malloc(sizeof *fixture);

    if (fixture == NULL)
        error_set(error, "out of memory");
    else if (fixture_begin(fixture, setup, error))
        return (GameState *)fixture;
    free(fixture);
    return NULL;
}

static void destroy(GameState *state)
{
    free(state);
}

static bool has_order(const Field *field, OrderKind kind, Spot to)
{
    Attempt attempt;

    FOR_TEAM(id, field, field->side)
    {
        if (attempt_prepare(field, (Order){kind, field->players[id].spot, to}, &attempt) == ALLOWED)
            return true;
    }
    return false;
}

/* What is most worth typing now. */
static const char *suggestion_for(const Field *field)
{
    if (field->carrier == NOBODY && has_order(field, ORDER_MOVE, field->ball))
        return "collect, FROM TO, or end";
    if (has_order(field, ORDER_TACKLE, field->ball))
        return "tackle, FROM TO, or end";
    if (field_possession(field) != field->side || field->ball_actions == 0)
        return "FROM TO to move, or end";
    if (field_awaits_kickoff(field))
        return "Kick off: pass SQUARE";
    if (has_order(field, ORDER_SHOOT, spot_of_zone(field->side, GOAL_WIDTH / 2)))
        return "shoot, pass SQUARE, FROM TO, or end";
    return "pass SQUARE, FROM TO, or end";
}

static Sentence prompt_for(const Field *field)
{
    Sentence prompt = {""};

    if (field->period == PERIOD_LINEUPS) {
        sentence_set(&prompt, "Lineup? ");
        for (int i = 0; i < PRESET_COUNT; i++)
            sentence_add(&prompt, "%s, ", PRESETS[i].name);
        sentence_add(&prompt, "or eight squares");
    } else if (field->period == PERIOD_PENALTIES) {
        sentence_set(&prompt, "%s shoots, %s dives: left, centre or right?", team_name(field->side),
                     team_name(other_seat(field->side)));
    } else if (field->period == PERIOD_PLAY) {
        sentence_set(&prompt, "%s", suggestion_for(field));
    }
    return prompt;
}

static void describe_turn(const GameState *state, Turn *turn)
{
    const Fixture *fixture = fixture_of(state);
    const Field *field = &fixture->field;

    *turn = (Turn){
        .awaited = {fixture_awaits(fixture, SEAT_FIRST), fixture_awaits(fixture, SEAT_SECOND)},
        .secret = field->period == PERIOD_LINEUPS || field->period == PERIOD_PENALTIES,
        .number = field->period == PERIOD_LINEUPS ? 0 : 1 + field->turns_played + field->shootout.taken,
        .time_limit = field->period == PERIOD_PLAY ? (Milliseconds)fixture->turn_seconds * 1000 : 0,
    };
    snprintf(turn->prompt, sizeof turn->prompt, "%s", prompt_for(field).text);
}

static Outcome outcome(const GameState *state)
{
    const Field *field = &fixture_of(state)->field;

    if (field->period != PERIOD_OVER)
        return (Outcome){false, NO_SEAT, NULL};
    if (field->shootout.taken > 0)
        return (Outcome){true, referee_winner(field), "penalties"};
    return (Outcome){true, referee_winner(field),
                     field->turns_played < MATCH_TURNS ? "three-goal lead" : "full time"};
}

/* NULL if the list is full. */
static Action *add_action(ActionList *list, Spot from, Spot to)
{
    if (list->count == MAX_LISTED_ACTIONS)
        return NULL;
    list->items[list->count] = (Action){.from = spot_exists(from) ? spot_cell(from) : NO_CELL,
                                        .to = spot_exists(to) ? spot_cell(to) : NO_CELL};
    return &list->items[list->count++];
}

static void list_lineups(const Fixture *fixture, Seat team, ActionList *list)
{
    Verdict verdict;

    for (int i = 0; i < PRESET_COUNT; i++)
        snprintf(add_action(list, NO_SPOT, NO_SPOT)->text, ACTION_SIZE, "lineup %s", PRESETS[i].name);
    for (Cell cell = 0; cell < SPOT_COUNT; cell++) {
        const Spot spot = spot_of_cell(cell);

        if (lineup_role_at(team, spot) != KEEPER &&
            fixture_preview(fixture, team, spot_name(spot).text, &verdict, NULL))
            snprintf(add_action(list, spot, spot)->text, ACTION_SIZE, "place %s", spot_name(spot).text);
    }
}

static void list_zones(const Field *field, Seat team, ActionList *list)
{
    for (int zone = 0; zone < GOAL_WIDTH; zone++) {
        const Spot spot = spot_of_zone(field->side, zone);

        snprintf(add_action(list, spot, spot)->text, ACTION_SIZE, "%s %s",
                 team == field->side ? "shoot" : "dive", spot_name(spot).text);
    }
}

/* Routes are left out: there are a thousand, and two distant squares are read as one anyway. */
static void list_orders(const Field *field, ActionList *list)
{
    OrderList orders;

    for (OrderKind kind = ORDER_MOVE; kind < ORDER_KIND_COUNT; kind++) {
        if (kind == ORDER_ROUTE)
            continue;
        orders_allowed(field, kind, &orders);
        for (int i = 0; i < orders.count; i++) {
            const Order order = orders.items[i];
            Action *action = add_action(list, order.from, kind == ORDER_CANCEL ? order.from : order.to);

            action->captures = kind == ORDER_TACKLE || kind == ORDER_SHOOT || kind == ORDER_PUSH;
            order_write(order, action->text);
        }
    }
}

static void list_actions(const GameState *state, Seat seat, ActionList *list)
{
    const Fixture *fixture = fixture_of(state);

    list->count = 0;
    if (!fixture_awaits(fixture, seat))
        return;
    if (fixture->field.period == PERIOD_LINEUPS)
        list_lineups(fixture, seat, list);
    else if (fixture->field.period == PERIOD_PENALTIES)
        list_zones(&fixture->field, seat, list);
    else
        list_orders(&fixture->field, list);
}

static void view(const GameState *state, Seat viewer, View *view)
{
    scene_show(fixture_of(state), viewer, view);
}

static bool preview(const GameState *state, Seat seat, const char *text, Verdict *verdict, View *view)
{
    return fixture_preview(fixture_of(state), seat, text, verdict, view);
}

static bool apply(GameState *state, Seat seat, const char *text, Verdict *verdict)
{
    return fixture_apply((Fixture *)state, seat, text, verdict);
}

static void reseed(GameState *state, uint64_t seed)
{
    ((Fixture *)state)->seed = seed;
}

static void overdue_action(const GameState *state, Seat seat, char action[ACTION_SIZE])
{
    (void)state;
    (void)seat;
    order_write(END_OF_TURN, action);
}

static void hint(const GameState *state, Seat seat, Verdict *advice)
{
    advice_give(fixture_of(state), seat, advice);
}

static GameBot *bot_create(const char *level, uint64_t seed, Error *error)
{
    Manager *manager = malloc(sizeof *manager);

    if (manager == NULL)
        error_set(error, "out of memory");
    else if (manager_create(manager, level, seed, error))
        return (GameBot *)manager;
    free(manager);
    return NULL;
}

static void bot_destroy(GameBot *bot)
{
    free(bot);
}

static void bot_choose(GameBot *bot, const GameState *state, Seat seat, Milliseconds time_left,
                       char action[ACTION_SIZE])
{
    Manager *manager = (Manager *)bot;
    const Field *field = &fixture_of(state)->field;

    (void)time_left;
    if (field->period == PERIOD_LINEUPS)
        snprintf(action, ACTION_SIZE, "lineup %s", manager_lineup(manager, seat)->name);
    else if (field->period == PERIOD_PENALTIES)
        snprintf(action, ACTION_SIZE, "%s",
                 spot_name(spot_of_zone(field->side, manager_zone(manager, field, seat))).text);
    else
        order_write(manager_order(manager, field), action);
}

static int measure(const GameState *state, Measure measures[MAX_MEASURES])
{
    const Field *field = &fixture_of(state)->field;

    measures[0] = (Measure){"goals", field->goals[SEAT_FIRST] + field->goals[SEAT_SECOND]};
    measures[1] = (Measure){"won by the side that kicks off", referee_winner(field) == field->opener};
    return 2;
}

const GameRules FUTCHESS_RULES = {
    .name = "futchess",
    .title = "FutChess",
    .version = RULES_VERSION,
    .surface = SURFACE_PITCH,
    .columns = PITCH_COLUMNS,
    .option = "seconds",
    .seat_names = {"Home", "Away"},
    .action_help = "e5 e7         two squares: move, dribble, pass, tackle, whichever fits\n"
                   "pass c10      to a team-mate, or into space; also dribble c10\n"
                   "shoot         at the best zone; or shoot left, centre or right\n"
                   "tackle        with your best-placed player; or tackle e5\n"
                   "collect       run to the loose ball\n"
                   "push e5 e6    shove an opponent; mark e5 e9 follows one\n"
                   "route e5 e12  keep running at the end of each turn; cancel e5 stops\n"
                   "end           end the turn",
    .guide = FUTCHESS_GUIDE,
    .bots = MANAGER_LEVELS,
    .usual_bot = "easy",
    .kids_bot = "easy",
    .confirms_actions = true,
    .analyst = &FUTCHESS_ANALYST,
    .create = create,
    .destroy = destroy,
    .turn = describe_turn,
    .outcome = outcome,
    .actions = list_actions,
    .view = view,
    .write_details = futchess_write_details,
    .preview = preview,
    .apply = apply,
    .overdue_action = overdue_action,
    .hint = hint,
    .bot_create = bot_create,
    .bot_destroy = bot_destroy,
    .bot_choose = bot_choose,
    .reseed = reseed,
    .measure = measure,
};
