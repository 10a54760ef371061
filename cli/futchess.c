#include "cli/futchess.h"

#include <math.h>
#include <string.h>

#include "cli/flags.h"
#include "cli/hint.h"
#include "cli/moves.h"
#include "cli/position_operand.h"
#include "cli/terminal/display.h"
#include "cli/terminal/painter.h"
#include "games/futchess/advice.h"
#include "games/futchess/futchess.h"
#include "games/futchess/orders.h"
#include "games/futchess/wording.h"
#include "play/match.h"
#include "sys/console.h"

static const Size PITCH_ROOM = {48, 18};

/* Sets up POSITION and plays --moves. The caller frees the match, after a failure too. */
static bool read_match(const Arguments *arguments, Match *match, Error *error)
{
    MatchSetup setup = {.rules = &FUTCHESS_RULES, .seed = flags_seed(arguments)};
    char *text = position_operand_text(arguments, 0, error);
    TextBuffer orders = {0};

    *match = (Match){.setup = setup};
    if (text == NULL)
        return false;

    /* No position at all would mean choosing lineups. */
    const int length =
        snprintf(setup.position, sizeof setup.position, "%s", *text != '\0' ? text : "side=home");
    const bool is_blank = *skip_space(text) == '\0';
    free(text);
    if (is_blank && arguments->operand_count > 0)
        return FAIL(error, "the position is empty");
    if (length >= SETUP_TEXT_SIZE)
        return FAIL(error, "that is too long to be a position");
    if (flag_given(arguments, &FLAG_MOVES))
        text_buffer_add(&orders, "%s;", flag_text(arguments, &FLAG_MOVES));

    const bool read =
        match_begin(match, &setup, error) && match_play_opening(match, text_buffer_text(&orders), error);
    text_buffer_free(&orders);
    return read;
}

static void print_pitch(const Match *match, const char *proposal)
{
    const Seat seat = match_next_seat(match);
    Canvas *canvas = malloc(sizeof *canvas);
    TextBuffer text = {0};
    Verdict verdict;
    View view;

    if (canvas == NULL)
        return;
    FUTCHESS_RULES.view(match->state, seat, &view);
    FUTCHESS_RULES.preview(match->state, seat, proposal, &verdict, &view);
    canvas_clear(canvas, (Size){CANVAS_WIDTH, PITCH_ROOM.height});

    const Picture picture = {&view,   SEAT_FIRST, console_allows_decoration(stdout),
                             NO_CELL, NO_CELL,    {TARGET_NONE}};
    const Size size = paint_pitch(canvas, (Point){0, 0}, PITCH_ROOM, &picture);
    Point at = {size.width + 2, 1};
    for (Seat team = SEAT_FIRST; team < NO_SEAT; team++, at.y++)
        canvas_print(canvas, at, (Style){0}, "%s: %s%s", team_name(team), view.standing[team],
                     team == seat ? ", to play" : "");
    for (int i = 0; i < view.note_count; i++, at.y++)
        canvas_print(canvas, at, (Style){0}, "%s", view.notes[i]);
    for (int y = 0; y < size.height; y++) {
        canvas_write_row(canvas, y, picture.decorated, &text);
        text_buffer_add(&text, "\n");
    }
    puts(text_buffer_text(&text));
    text_buffer_free(&text);
    free(canvas);
}

static const Field *field_in(const Match *match)
{
    return &fixture_of(match->state)->field;
}

static const char *status_of(const Match *match)
{
    return match_outcome(match).over ? match_outcome(match).cause : "ongoing";
}

static void write_state(const Match *match, Json *json)
{
    const Field *field = field_in(match);
    const Seat seat = match_next_seat(match);

    json_string(json, "status", status_of(match));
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
static double chance_of(const Match *match, const char *action)
{
    Attempt attempt;
    Order order;
    Error unused;

    if (field_in(match)->period != PERIOD_PLAY || !order_read(field_in(match), action, &order, &unused))
        return NAN;
    attempt_prepare(field_in(match), order, &attempt);
    return attempt_chance(&attempt);
}

static ExitCode try_action(const Arguments *arguments, const Match *match)
{
    Verdict verdict;

    if (!FUTCHESS_RULES.preview(match->state, match_next_seat(match), flag_text(arguments, &FLAG_TRY),
                                &verdict, NULL))
        return refusal_print_coded(arguments, verdict.refusal, verdict.text);
    if (!flag_given(arguments, &FLAG_JSON)) {
        printf("Legal: %s\n%s\n", verdict.action, verdict.text);
        return EXIT_DONE;
    }

    Json json = json_begin(stdout);
    json_boolean(&json, "legal", true);
    json_string(&json, "move", verdict.action);
    json_real(&json, "chance", chance_of(match, verdict.action));
    json_string(&json, "text", verdict.text);
    json_end_object(&json);
    return EXIT_DONE;
}

/* Keeps only the actions that --from asks for. */
static bool narrow(const Arguments *arguments, ActionList *list, Error *error)
{
    const char *name = flag_text(arguments, &FLAG_FROM);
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
static void print_actions(const Match *match, const ActionList *list)
{
    enum { LINE_WIDTH = 70, HEAD_WIDTH = 12 };
    int head = 0;
    int column = 0;

    print_pitch(match, "");
    printf("Status: %s\nOrders: %d, not counting routes", status_of(match), list->count);
    for (int i = 0; i < list->count; i++) {
        const char *text = list->items[i].text;
        const char *target = strrchr(text, ' ') != NULL ? strrchr(text, ' ') : strchr(text, '\0');
        const double chance = chance_of(match, text);

        if (i == 0 || strncmp(text, list->items[i - 1].text, (size_t)head + 1) != 0) {
            head = (int)(target - text);
            column = printf("\n  %-*.*s", HEAD_WIDTH, head, text);
        } else if (column > LINE_WIDTH) {
            column = printf("\n  %*s", HEAD_WIDTH, "");
        }
        column +=
            printf("%s%s%s", target, chance < 1 ? ":" : "", chance < 1 ? phrase_chance(chance).text : "");
    }
    putchar('\n');
}

static void print_actions_as_json(const Match *match, const ActionList *list)
{
    Json json = json_begin(stdout);

    write_state(match, &json);
    json_begin_array(&json, "moves");
    for (int i = 0; i < list->count; i++)
        json_string(&json, NULL, list->items[i].text);
    json_end_array(&json);
    json_end_object(&json);
}

static ExitCode list_actions(const Arguments *arguments, const Match *match, Error *error)
{
    ActionList *list = malloc(sizeof *list);

    if (list == NULL)
        return BAD_INPUT(error, "out of memory");
    FUTCHESS_RULES.actions(match->state, match_next_seat(match), list);

    const bool narrowed = narrow(arguments, list, error);
    if (narrowed)
        (flag_given(arguments, &FLAG_JSON) ? print_actions_as_json : print_actions)(match, list);
    free(list);
    return narrowed ? EXIT_DONE : EXIT_BAD_INPUT;
}

ExitCode futchess_moves(const Arguments *arguments, Error *error)
{
    Match match;
    ExitCode code = EXIT_BAD_INPUT;

    if (read_match(arguments, &match, error))
        code = flag_given(arguments, &FLAG_TRY) ? try_action(arguments, &match)
                                                : list_actions(arguments, &match, error);
    match_free(&match);
    return code;
}

static void print_hint_as_json(const Match *match, const Verdict *hint, const Advice *advice)
{
    Json json = json_begin(stdout);
    char text[ACTION_SIZE];

    write_state(match, &json);
    json_string(&json, "move", hint->action[0] != '\0' ? hint->action : NULL);
    json_begin_array(&json, "plan");
    for (int i = 0; i < advice->count; i++) {
        order_write(advice->steps[i].order, text);
        json_begin_object(&json, NULL);
        json_string(&json, "order", text);
        json_real(&json, "chance", advice->steps[i].chance);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_string(&json, "text", hint->text);
    json_end_object(&json);
}

static void print_hint(const Arguments *arguments, const Match *match)
{
    const Outcome outcome = match_outcome(match);
    Advice advice;
    Verdict hint = {0};

    advice_plan(field_in(match), "hard", &advice);
    if (advice.count > 0)
        advice_tell(field_in(match), &advice, &hint);
    else if (outcome.over)
        snprintf(hint.text, sizeof hint.text, "The match is over: %s won (%s).", team_name(outcome.winner),
                 outcome.cause);
    else
        FUTCHESS_RULES.hint(match->state, match_next_seat(match), &hint);

    if (flag_given(arguments, &FLAG_JSON)) {
        print_hint_as_json(match, &hint, &advice);
    } else if (flag_given(arguments, &FLAG_QUIET)) {
        fprintf(outcome.over ? stderr : stdout, "%s\n", outcome.over ? hint.text : hint.action);
    } else {
        print_pitch(match, hint.action);
        plain_print_wrapped(hint.text);
    }
}

ExitCode futchess_hint(const Arguments *arguments, Error *error)
{
    Match match;
    const bool read = read_match(arguments, &match, error);

    if (read)
        print_hint(arguments, &match);
    match_free(&match);
    return read ? EXIT_DONE : EXIT_BAD_INPUT;
}
