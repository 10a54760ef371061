#include "games/superking/superking.h"

#include <stdio.h>

#include "games/chess/board_view.h"
#include "games/superking/advice.h"
#include "games/superking/analyst.h"
#include "games/superking/bots.h"
#include "games/superking/evaluation.h"
#include "games/superking/guide.h"
#include "games/superking/raid.h"
#include "games/superking/reading.h"
#include "games/superking/text.h"
#include "notation/names.h"

enum { HINT_NODES = 400000, HINT_HASH_MB = 8, DUEL_OPENING_TURNS = 4 };

typedef struct {
    Position start;
    SuperRecord record;
    int turns_played;
} SuperGame;

static const SuperRecord *record_of(const GameState *state)
{
    return &((const SuperGame *)state)->record;
}

static Seat seat_to_move(const SuperRecord *record)
{
    return (Seat)record->position.board.side;
}

static GameState *create(const GameSetup *setup, Error *error)
{
    SuperPosition start;

    if (!super_position_parse(setup->position, &start, error))
        return NULL;

    SuperGame *game = calloc(1, sizeof *game);
    if (game == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    game->start = start.board;
    super_record_begin(&game->record, &start);
    return (GameState *)game;
}

static void destroy(GameState *state)
{
    free(state);
}

static Outcome outcome_of(const GameState *state)
{
    const SuperRecord *record = record_of(state);
    const Status status = super_status(record);

    return (Outcome){status != STATUS_ONGOING,
                     status == STATUS_CHECKMATE ? other_seat(seat_to_move(record)) : NO_SEAT,
                     status_name(status)};
}

static void describe_turn(const GameState *state, Turn *turn)
{
    const SuperRecord *record = record_of(state);

    *turn = (Turn){.number = ((const SuperGame *)state)->turns_played};
    turn->awaited[seat_to_move(record)] = super_status(record) == STATUS_ONGOING;
    snprintf(turn->prompt, sizeof turn->prompt, "%s", super_whose_move(&record->position));
}

static void list_actions(const GameState *state, Seat seat, ActionList *list)
{
    const SuperRecord *record = record_of(state);
    const SuperPosition *position = &record->position;
    MoveList moves;

    list->count = 0;
    if (seat != seat_to_move(record) || super_status(record) != STATUS_ONGOING)
        return;
    super_moves(position, &moves);
    for (int i = 0; i < moves.count; i++)
        board_view_list_move(list, &position->board, &moves, moves.moves[i],
                             super_san(position, moves.moves[i]).text);
}

static void mark_turn(View *view, SuperTurn turn, CellMark mark)
{
    if (turn.first != NO_MOVE)
        board_view_mark_move(view, turn.first, mark);
    if (turn.second != NO_MOVE)
        board_view_mark_move(view, turn.second, mark);
}

static void fill_view(const GameState *state, Seat viewer, View *view)
{
    const SuperRecord *record = record_of(state);
    const Position *board = &record->position.board;

    (void)viewer;
    board_view_fill(view, &((const SuperGame *)state)->start, board);
    mark_turn(view, (SuperTurn){record->last_moves[0], record->last_moves[1]}, MARK_LAST_MOVE);
    if (super_in_check(&record->position))
        board_view_mark_check(view, board, board->side);
    snprintf(view->standing[SEAT_FIRST], NOTE_SIZE, "%s",
             record->position.mid_turn ? "one move left" : "moves twice");
}

static void write_details(const GameState *state, Seat viewer, Json *json)
{
    const SuperPosition *position = &record_of(state)->position;
    const bool check = super_in_check(position);
    const SuperTurn raid =
        check && position->board.side == BLACK ? raid_moves(&position->board) : (SuperTurn){0};

    (void)viewer;
    json_string(json, "fen", fen_of(&position->board).text);
    json_boolean(json, "check", check);
    json_integer(json, "moves_left", 1 + super_has_two_moves(position));
    json_begin_array(json, "raid");
    for (int i = 0; i < 2; i++) {
        const Move move = i == 0 ? raid.first : raid.second;

        if (move == NO_MOVE)
            continue;
        json_begin_object(json, NULL);
        json_string(json, "from", square_name(move_from(move)));
        json_string(json, "to", square_name(move_to(move)));
        json_end_object(json);
    }
    json_end_array(json);
}

static void add_turn(Effect *effect, const SuperPosition *position, SuperTurn turn)
{
    SuperPosition middle;

    board_view_add_move(effect, &position->board, turn.first);
    if (turn.second == NO_MOVE)
        return;
    super_play(&middle, position, turn.first);
    board_view_add_move(effect, &middle.board, turn.second);
}

static bool read_action(const SuperRecord *record, Seat seat, const char *text, SuperTurn *turn,
                        Verdict *verdict)
{
    Refusal refusal;
    SanVerdict read = SAN_ILLEGAL;

    if (seat == seat_to_move(record) || super_status(record) != STATUS_ONGOING)
        read = super_read_turn(record, text, turn, &refusal);
    else
        REFUSE(&refusal, REFUSAL_NOT_YOURS, "It is %s.", super_whose_move(&record->position));
    *verdict = (Verdict){.refusal = NULL};
    if (read == SAN_READ) {
        snprintf(verdict->action, sizeof verdict->action, "%s",
                 super_turn_san(&record->position, *turn).text);
        add_turn(&verdict->effect, &record->position, *turn);
        return true;
    }
    verdict->refusal = read == SAN_NEEDS_PROMOTION ? REFUSAL_NEEDS_PROMOTION : refusal_code(refusal.kind);
    snprintf(verdict->text, sizeof verdict->text, "%s", refusal.why.text);
    return false;
}

static bool preview(const GameState *state, Seat seat, const char *text, Verdict *verdict, View *view)
{
    SuperTurn turn;

    if (!read_action(record_of(state), seat, text, &turn, verdict))
        return false;
    if (view != NULL)
        mark_turn(view, turn, MARK_PATH);
    return true;
}

static bool apply(GameState *state, Seat seat, const char *text, Verdict *verdict)
{
    SuperGame *game = (SuperGame *)state;
    const SuperPosition *position = &game->record.position;
    SuperTurn turn;

    if (!read_action(&game->record, seat, text, &turn, verdict))
        return false;
    super_record_play_turn(&game->record, turn);
    game->turns_played += !position->mid_turn;
    if (position->board.side == BLACK && super_in_check(position))
        snprintf(verdict->text, sizeof verdict->text, "White plays %s. %s: %s.", verdict->action,
                 super_has_move(position) ? "Check" : "Mate", raid_in(&position->board).text);
    return true;
}

/* A lone Black king can never give check, and so never mate. White's always can. */
static bool can_win(const GameState *state, Seat seat)
{
    return seat == SEAT_FIRST || bits_several(record_of(state)->position.board.by_color[BLACK]);
}

static void give_hint(const GameState *state, Seat seat, Verdict *advice)
{
    const SuperRecord *record = record_of(state);
    const SuperLimits limits = super_limits_of_nodes(HINT_NODES);
    Error error = {.cause = "it is not your move"};
    const bool to_move = seat == seat_to_move(record) && super_status(record) == STATUS_ONGOING;
    SuperSearch *search = to_move ? super_search_create(HINT_HASH_MB, SUPER_WEIGHTS, &error) : NULL;
    Reasons reasons;

    *advice = (Verdict){.refusal = NULL};
    if (search == NULL) {
        snprintf(advice->text, sizeof advice->text, "There is no hint: %s.", error.cause);
        return;
    }

    const SuperLine *line = super_search_run(search, record, &limits).lines;
    const TurnText turn = super_turn_san(&record->position, line->turns[0]);
    super_reasons_find(&record->position, line, &reasons);
    add_turn(&advice->effect, &record->position, line->turns[0]);
    snprintf(advice->action, sizeof advice->action, "%s", turn.text);
    snprintf(advice->text, sizeof advice->text, "Try %s. %.480s%s%.480s", turn.text,
             reasons.items[0].why.text, reasons.count > 1 ? " " : "",
             reasons.count > 1 ? reasons.items[1].why.text : "");
    super_search_destroy(search);
}

static bool warns(const GameState *state, Seat seat, const char *action, Verdict *warning)
{
    SuperTurn turn;
    Sentence words;
    Error error;

    if (!read_action(record_of(state), seat, action, &turn, warning))
        return false;

    SuperSearch *search = super_search_create(1, SUPER_WEIGHTS, &error);
    const bool slips = search != NULL && super_gives_away(search, record_of(state), turn, &words);
    if (slips)
        snprintf(warning->text, sizeof warning->text, "%s", words.text);
    super_search_destroy(search);
    return slips;
}

static GameBot *bot_create(const char *level, uint64_t seed, Error *error)
{
    return (GameBot *)super_bot_create(level, seed, error);
}

static void bot_destroy(GameBot *bot)
{
    super_bot_destroy((SuperBot *)bot);
}

static void bot_choose(GameBot *bot, const GameState *state, Seat seat, Milliseconds time_left,
                       char action[ACTION_SIZE])
{
    const SuperTurn turn = super_bot_choose((SuperBot *)bot, record_of(state), time_left);

    (void)seat;
    snprintf(action, ACTION_SIZE, "%s", super_turn_coordinates(turn).text);
}

static void bot_hurry(GameBot *bot)
{
    super_bot_hurry((SuperBot *)bot);
}

static bool bot_accepts_draw(GameBot *bot, const GameState *state, Seat seat)
{
    return super_bot_accepts_draw((SuperBot *)bot, record_of(state), (Color)seat);
}

const GameRules SUPERKING_RULES = {
    .name = "superking",
    .title = "Super King Chess",
    .version = 1,
    .columns = 8,
    .seat_names = {"White", "Black"},
    .action_help = "Type a move, such as e4, Nf6 or g8f6.\n"
                   "White types its two moves one by one, or together: e4,d4.",
    .guide = SUPER_GUIDE,
    .bots = SUPER_BOT_LEVELS,
    .usual_bot = "easy",
    .kids_bot = "easy",
    .retracts_turns = true,
    .allows_draw_offers = true,
    .duel_opening_turns = DUEL_OPENING_TURNS,
    .analyst = &SUPERKING_ANALYST,
    .create = create,
    .destroy = destroy,
    .turn = describe_turn,
    .outcome = outcome_of,
    .actions = list_actions,
    .view = fill_view,
    .write_details = write_details,
    .preview = preview,
    .apply = apply,
    .can_win = can_win,
    .hint = give_hint,
    .bot_create = bot_create,
    .bot_destroy = bot_destroy,
    .bot_choose = bot_choose,
    .bot_hurry = bot_hurry,
    .bot_accepts_draw = bot_accepts_draw,
    .warns = warns,
};
