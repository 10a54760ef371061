#include "games/chess/chess.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "coach/giveaway.h"
#include "coach/opening_names.h"
#include "coach/refusal.h"
#include "games/chess/advice.h"
#include "games/chess/analyst.h"
#include "games/chess/board_view.h"
#include "games/chess/bot.h"
#include "games/chess/guide.h"
#include "notation/names.h"

typedef struct {
    GameRecord record;
    Dialect dialect;
    bool for_kids;
} ChessGame;

static const ChessGame *game_of(const GameState *state)
{
    return (const ChessGame *)state;
}

const GameRecord *chess_record(const GameState *state)
{
    return &game_of(state)->record;
}

Dialect chess_dialect(const GameState *state)
{
    return game_of(state)->dialect;
}

bool chess_is_for_kids(const GameState *state)
{
    return game_of(state)->for_kids;
}

static GameState *create_in(Dialect dialect, const GameSetup *setup, Error *error)
{
    Rng rng = rng_seeded(setup->seed);
    Position start;

    position_start(&start, dialect == DIALECT_CHESS960 ? rng_below(&rng, CHESS960_STARTS) : STANDARD_START);
    if (setup->position != NULL && !fen_parse(setup->position, dialect, &start, error))
        return NULL;

    ChessGame *game = calloc(1, sizeof *game);
    if (game == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    game_record_reset(&game->record, &start);
    game->dialect = fen_needs_chess960(&start) ? DIALECT_CHESS960 : dialect;
    game->for_kids = setup->options != NULL && strstr(setup->options, "kids=yes") != NULL;
    return (GameState *)game;
}

static GameState *create_chess(const GameSetup *setup, Error *error)
{
    return create_in(DIALECT_STANDARD, setup, error);
}

static GameState *create_chess960(const GameSetup *setup, Error *error)
{
    return create_in(DIALECT_CHESS960, setup, error);
}

static void destroy(GameState *state)
{
    game_record_free(&((ChessGame *)state)->record);
    free(state);
}

static void describe_turn(const GameState *state, Turn *turn)
{
    const GameRecord *record = chess_record(state);

    *turn = (Turn){.number = record->length};
    turn->awaited[record->position.side] = true;
    snprintf(turn->prompt, sizeof turn->prompt, "%s to move", color_name(record->position.side));
}

static Outcome find_outcome(const GameState *state)
{
    const GameRecord *record = chess_record(state);
    const Status status = game_record_status(record);

    return (Outcome){.over = status != STATUS_ONGOING,
                     .winner =
                         status == STATUS_CHECKMATE ? (Seat)opponent_of(record->position.side) : NO_SEAT,
                     .cause = status_name(status)};
}

static void list_actions(const GameState *state, Seat seat, ActionList *list)
{
    const Position *position = &chess_record(state)->position;
    MoveList moves;

    list->count = 0;
    moves_legal(position, &moves);
    for (int i = 0; seat == (Seat)position->side && i < moves.count; i++)
        board_view_list_move(list, position, &moves, moves.moves[i], san_of(position, moves.moves[i]).text);
}

/* While the game is in known lines, and for a few moves more. */
static void note_opening(const GameRecord *record, View *view)
{
    enum { LINGERING_PLIES = 6 };
    OpeningName opening;

    if (!opening_of(record, &opening) || record->length > opening.known_plies + LINGERING_PLIES)
        return;

    const int family = (int)strcspn(opening.name, ":");
    snprintf(view->notes[view->note_count++], NOTE_SIZE, "%.*s", family, opening.name);
    if (opening.name[family] != '\0')
        snprintf(view->notes[view->note_count++], NOTE_SIZE, "%s", opening.name + family + 2);
}

static void fill_view(const GameState *state, Seat viewer, View *view)
{
    const GameRecord *record = chess_record(state);
    const Position *position = &record->position;

    (void)viewer;
    board_view_fill(view, &record->start, position);
    if (record->length > 0)
        board_view_mark_move(view, record->played[record->length - 1].move, MARK_LAST_MOVE);
    if (position_in_check(position))
        board_view_mark_check(view, position, position->side);
    if (game_record_status(record) == STATUS_CHECKMATE)
        snprintf(view->banner, sizeof view->banner, "Checkmate!");
    note_opening(record, view);
}

static void write_details(const GameState *state, Seat viewer, Json *json)
{
    const Position *position = &chess_record(state)->position;

    (void)viewer;
    json_string(json, "fen", fen_of(position).text);
    json_boolean(json, "check", position_in_check(position));
    opening_write_json(chess_record(state), json);
}

/* NO_MOVE if it is refused. */
static Move read_move(const GameState *state, const char *text, Verdict *verdict)
{
    const GameRecord *record = chess_record(state);
    Refusal refusal;
    Move move = NO_MOVE;
    const SanVerdict read = refusal_read_move(record, text, &move, &refusal);

    *verdict = (Verdict){0};
    if (read == SAN_READ) {
        snprintf(verdict->action, sizeof verdict->action, "%s", san_of(&record->position, move).text);
        board_view_add_move(&verdict->effect, &record->position, move);
        return move;
    }
    verdict->refusal = read == SAN_NEEDS_PROMOTION ? REFUSAL_NEEDS_PROMOTION : refusal_code(refusal.kind);
    snprintf(verdict->text, sizeof verdict->text, "%s", refusal.why.text);
    return NO_MOVE;
}

static bool preview_move(const GameState *state, Seat seat, const char *text, Verdict *verdict, View *view)
{
    const Move move = read_move(state, text, verdict);

    (void)seat;
    if (move != NO_MOVE && view != NULL)
        board_view_mark_move(view, move, MARK_PATH);
    return move != NO_MOVE;
}

static bool apply_move(GameState *state, Seat seat, const char *text, Verdict *verdict)
{
    const Move move = read_move(state, text, verdict);

    (void)seat;
    if (move == NO_MOVE || game_record_play(&((ChessGame *)state)->record, move))
        return move != NO_MOVE;
    *verdict = (Verdict){.refusal = "out-of-memory", .text = "There is not enough memory to go on."};
    return false;
}

static bool can_mate(const GameState *state, Seat seat)
{
    return material_can_mate(&chess_record(state)->position, (Color)seat);
}

static bool warn_of_giveaway(const GameState *state, Seat seat, const char *action, Verdict *warning)
{
    const Move move = read_move(state, action, warning);
    Sentence why = {""};

    (void)seat;
    if (move == NO_MOVE || !giveaway_find(&chess_record(state)->position, move, &why))
        return false;
    snprintf(warning->text, sizeof warning->text, "%s", why.text);
    return true;
}

#define ACTION_HELP                                                                                          \
    "Type a move as e4, Nf3, exd5, O-O or e8=Q, or by its two squares, as g1f3.\n"                           \
    "Type the square of one of your pieces, such as g1, to see where it can go."

/* The two games differ only in where they start. */
#define SHARED_RULES                                                                                         \
    .version = 1, .columns = 8, .option = "kids", .usual_bot = "2", .kids_bot = "kids",                      \
    .write_details = write_details, .record = chess_record, .dialect = chess_dialect,                        \
    .level_of_rating = chess_level_of_rating, .seat_names = {"White", "Black"}, .action_help = ACTION_HELP,  \
    .guide = CHESS_GUIDE, .bots = CHESS_BOTS, .allows_draw_offers = true, .duel_opening_turns = 4,           \
    .destroy = destroy, .turn = describe_turn, .outcome = find_outcome, .actions = list_actions,             \
    .view = fill_view, .preview = preview_move, .apply = apply_move, .can_win = can_mate,                    \
    .hint = chess_hint, .bot_create = chess_bot_create, .bot_destroy = chess_bot_destroy,                    \
    .bot_choose = chess_bot_choose, .bot_hurry = chess_bot_hurry,                                            \
    .bot_accepts_draw = chess_bot_accepts_draw, .warns = warn_of_giveaway, .review = chess_review

const GameRules CHESS_RULES = {
    .name = "chess", .title = "Chess", .analyst = &CHESS_ANALYST, .create = create_chess, SHARED_RULES};
const GameRules CHESS960_RULES = {.name = "chess960",
                                  .title = "Chess960",
                                  .analyst = &CHESS_ANALYST,
                                  .usual_dialect = DIALECT_CHESS960,
                                  .create = create_chess960,
                                  SHARED_RULES};
