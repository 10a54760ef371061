#include "games/bidding/rules.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "games/bidding/action_text.h"
#include "games/bidding/advice.h"
#include "games/bidding/analyst.h"
#include "games/bidding/guide.h"
#include "games/bidding/position_text.h"
#include "games/bidding/state_json.h"
#include "games/chess/board_view.h"
#include "notation/names.h"
#include "sys/numbers.h"

enum {
    BID_TIME = 30000,
    OPENING_TURNS = 8,             /* four auctions and their moves */
    NODES_A_MILLISECOND_LEFT = 20, /* about a hundredth of the clock */
};

static const ProofLimits BEGINNERS_HORIZON = {.sure_depth = 2};

/* The sealed bids are kept here, beside the game that bots and hints are shown. */
typedef struct {
    BiddingGame game;
    Position start;
    int turn_number;
    Bid sealed[COLOR_COUNT];
    bool has_bid[COLOR_COUNT];
    Bid opened[COLOR_COUNT]; /* in the last auction */
    bool has_opened;
} SeatedGame;

typedef struct {
    BiddingBot bot;
    atomic_bool hurried;
} SeatedBot;

static const SeatedGame *seated_game_of(const GameState *state)
{
    return (const SeatedGame *)state;
}

static bool read_options(const char *options, Color *star, Error *error)
{
    for (Word word; options != NULL && (word = word_next(&options)).length > 0;) {
        if (!word_is(word, "star=white") && !word_is(word, "star=black"))
            return FAIL(error, "Bidding Chess has the options star=white and star=black, but not '%.*s'",
                        word_quoted_length(word), word.start);
        *star = word_is(word, "star=white") ? WHITE : BLACK;
    }
    return true;
}

bool bidding_set_up(const GameSetup *setup, BiddingGame *game, Error *error)
{
    return bidding_parse(setup->position, game, error) &&
           read_options(setup->options, &game->purses.star, error);
}

static GameState *create(const GameSetup *setup, Error *error)
{
    BiddingGame game;

    if (!bidding_set_up(setup, &game, error))
        return NULL;

    SeatedGame *seated_game = malloc(sizeof *seated_game);
    if (seated_game == NULL)
        error_set(error, "out of memory");
    else
        *seated_game = (SeatedGame){.game = game, .start = game.position};
    return (GameState *)seated_game;
}

static void destroy(GameState *state)
{
    free(state);
}

static bool is_awaited(const SeatedGame *seated_game, Color side)
{
    if (seated_game->game.phase == PHASE_AUCTION)
        return !seated_game->has_bid[side];
    return bidding_awaits_move(&seated_game->game) && seated_game->game.mover == side;
}

static void turn(const GameState *state, Turn *next)
{
    const SeatedGame *seated_game = seated_game_of(state);
    const bool auction = seated_game->game.phase == PHASE_AUCTION;

    *next = (Turn){.awaited = {is_awaited(seated_game, WHITE), is_awaited(seated_game, BLACK)},
                   .secret = auction,
                   .number = seated_game->turn_number,
                   .time_limit = auction ? BID_TIME : 0,
                   .limit_needs_clock = true};
    snprintf(next->prompt, sizeof next->prompt, "%s",
             auction                                      ? "Your bid"
             : seated_game->game.phase == PHASE_FREE_MOVE ? "Your free move"
                                                          : "Your move");
}

static Outcome outcome(const GameState *state)
{
    const BiddingGame *game = &seated_game_of(state)->game;

    return (Outcome){.over = game->phase == PHASE_OVER,
                     .winner = game->status == BIDDING_KING_CAPTURED ? (Seat)game->mover : NO_SEAT,
                     .cause = bidding_status_name(game->status)};
}

static void list_bids(const BiddingGame *game, Color bidder, ActionList *list)
{
    BidList bids;

    bids_allowed(game->purses, bidder, &bids);
    for (; list->count < bids.count; list->count++) {
        Action *action = &list->items[list->count];

        *action = (Action){.from = NO_CELL, .to = NO_CELL};
        snprintf(action->text, sizeof action->text, "%s", bid_text(bids.bids[list->count]).text);
    }
}

static void list_moves(const BiddingGame *game, ActionList *list)
{
    MoveList moves;

    bidding_moves(&game->position, game->mover, &moves);
    for (int i = 0; i < moves.count; i++)
        board_view_list_move(list, &game->position, &moves, moves.moves[i],
                             bidding_san(&game->position, game->mover, moves.moves[i]).text);
}

static void actions(const GameState *state, Seat seat, ActionList *list)
{
    const SeatedGame *seated_game = seated_game_of(state);

    list->count = 0;
    if (!is_awaited(seated_game, (Color)seat))
        return;
    if (seated_game->game.phase == PHASE_AUCTION)
        list_bids(&seated_game->game, (Color)seat, list);
    else
        list_moves(&seated_game->game, list);
}

static void view(const GameState *state, Seat viewer, View *seen)
{
    const SeatedGame *seated_game = seated_game_of(state);
    const BiddingGame *game = &seated_game->game;
    const Position shown = bidding_shown(game);

    (void)viewer;
    board_view_fill(seen, &seated_game->start, &shown);
    if (game->last_move != NO_MOVE)
        board_view_mark_move(seen, game->last_move, MARK_LAST_MOVE);
    if (position_in_check(&shown))
        board_view_mark_check(seen, &shown, shown.side);
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++)
        snprintf(seen->standing[side], NOTE_SIZE, "%d point%s%s", game->purses.points[side],
                 game->purses.points[side] == 1 ? "" : "s", game->purses.star == side ? " + star" : "");
    if (seated_game->has_opened)
        snprintf(seen->notes[seen->note_count++], NOTE_SIZE, "Bids: White %s, Black %s",
                 bid_text(seated_game->opened[WHITE]).text, bid_text(seated_game->opened[BLACK]).text);
}

static void write_details(const GameState *state, Seat viewer, Json *json)
{
    const SeatedGame *seated_game = seated_game_of(state);

    (void)viewer;
    bidding_write_state(&seated_game->game, json);
    json_begin_array(json, "last_bids");
    for (Color side = WHITE; seated_game->has_opened && side < (Color)COLOR_COUNT; side++) {
        json_begin_object(json, NULL);
        json_integer(json, "points", seated_game->opened[side].points);
        json_boolean(json, "star", seated_game->opened[side].star);
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_auction(const Bid bids[COLOR_COUNT], Color winner, Effect *effect)
{
    effect->kind = "auction";
    effect_add_figure(effect, "white_bid", bids[WHITE].points);
    effect_add_figure(effect, "black_bid", bids[BLACK].points);
    effect_add_figure(effect, "white_star", bids[WHITE].star);
    effect_add_figure(effect, "black_star", bids[BLACK].star);
    effect_add_figure(effect, "winner", winner);
}

static void open_bids(SeatedGame *seated_game, Verdict *verdict)
{
    const Bid *bids = seated_game->sealed;

    bidding_settle(&seated_game->game, bids);

    const Color winner = seated_game->game.mover;
    const bool tied = bids[WHITE].points == bids[BLACK].points;
    snprintf(verdict->text, sizeof verdict->text, "White bid %s and Black %s. %s %s and pays %d%s.",
             bid_text(bids[WHITE]).text, bid_text(bids[BLACK]).text, color_name(winner),
             tied ? "wins the tie" : "wins the move", bids[winner].points,
             bids[winner].star ? " and the star" : "");
    describe_auction(bids, winner, &verdict->effect);
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
        seated_game->opened[side] = bids[side];
        seated_game->has_bid[side] = false;
    }
    seated_game->has_opened = true;
    seated_game->turn_number++;
}

static bool apply_bid(SeatedGame *seated_game, Color bidder, const char *text, Verdict *verdict)
{
    if (!bidding_read_bid(&seated_game->game, bidder, text, &seated_game->sealed[bidder], verdict))
        return false;
    seated_game->has_bid[bidder] = true;
    if (seated_game->has_bid[opponent_of(bidder)])
        open_bids(seated_game, verdict);
    return true;
}

static bool apply_move(SeatedGame *seated_game, const char *text, Verdict *verdict)
{
    BiddingGame *game = &seated_game->game;
    const Color mover = game->mover;
    Move move = NO_MOVE;

    if (!bidding_read_move(game, text, &move, verdict))
        return false;
    board_view_add_move(&verdict->effect, &game->position, move);
    bidding_play(game, move);
    seated_game->turn_number++;
    if (game->phase == PHASE_FREE_MOVE)
        snprintf(verdict->text, sizeof verdict->text, "%s played %s. %s %s, so %s moves for free.",
                 color_name(mover), verdict->action, color_name(opponent_of(game->mover)),
                 position_in_check(&game->position) ? "has no way out of check" : "cannot move",
                 color_name(game->mover));
    return true;
}

static bool apply(GameState *state, Seat seat, const char *text, Verdict *verdict)
{
    SeatedGame *seated_game = (SeatedGame *)state;

    *verdict = (Verdict){0};
    if (seated_game->game.phase == PHASE_OVER)
        return bidding_refuse(verdict, "game-over", "%s", bidding_ending(&seated_game->game).text);
    if (seated_game->game.phase == PHASE_AUCTION && seated_game->has_bid[seat])
        return bidding_refuse(verdict, "already-bid", "Your bid is sealed, and cannot be changed.");
    if (!is_awaited(seated_game, (Color)seat))
        return bidding_refuse(verdict, "not-your-turn", "It is %s's move.",
                              color_name(seated_game->game.mover));
    return seated_game->game.phase == PHASE_AUCTION ? apply_bid(seated_game, (Color)seat, text, verdict)
                                                    : apply_move(seated_game, text, verdict);
}

/* Says nothing of an allowed action, since what would come of a bid gives the other bid away. */
static bool preview(const GameState *state, Seat seat, const char *text, Verdict *verdict, View *seen)
{
    SeatedGame copy = *seated_game_of(state);

    if (!apply((GameState *)&copy, seat, text, verdict))
        return false;
    verdict->text[0] = '\0';
    if (!bidding_awaits_move(&seated_game_of(state)->game))
        verdict->effect = (Effect){0};
    if (seen != NULL && bidding_awaits_move(&seated_game_of(state)->game))
        board_view_mark_move(seen, copy.game.last_move, MARK_PATH);
    return true;
}

static void overdue_action(const GameState *state, Seat seat, char action[ACTION_SIZE])
{
    snprintf(action, ACTION_SIZE, "%s",
             bid_text(bid_overdue(seated_game_of(state)->game.purses, (Color)seat)).text);
}

static bool can_win(const GameState *state, Seat seat)
{
    return !bidding_has_bare_king(&seated_game_of(state)->game.position, (Color)seat);
}

static void hint(const GameState *state, Seat seat, Verdict *verdict)
{
    const BiddingGame *game = &seated_game_of(state)->game;
    const BiddingLevel level = bidding_adviser();
    BiddingBot bot;

    *verdict = (Verdict){0};
    if (!bidding_bot_begin(&bot, &level, 0)) {
        bidding_refuse(verdict, "out-of-memory", "There is not enough memory for a hint.");
        return;
    }

    const BiddingAdvice advice = bidding_advise(&bot, game, (Color)seat);
    bidding_bot_end(&bot);
    snprintf(verdict->text, sizeof verdict->text, "%s", advice.why.text);
    if (advice.decision.move == NO_MOVE)
        return;

    const MoveText san = bidding_san(&game->position, (Color)seat, advice.decision.move);
    const BidText bid = bid_text(advice.decision.bid);
    board_view_add_move(&verdict->effect, &game->position, advice.decision.move);
    snprintf(verdict->action, sizeof verdict->action, "%s", advice.has_bid ? bid.text : san.text);
    if (advice.has_bid)
        snprintf(verdict->text, sizeof verdict->text, "Bid %s, and play %s if you win. %s", bid.text,
                 san.text, advice.why.text);
    else
        snprintf(verdict->text, sizeof verdict->text, "Play %s. %s", san.text, advice.why.text);
}

/* Speaks up only when a king is about to be lost for nothing. */
static bool warns(const GameState *state, Seat seat, const char *action, Verdict *warning)
{
    const BiddingGame *game = &seated_game_of(state)->game;
    BidList safe;
    Bid bid;

    if (game->phase != PHASE_AUCTION || !bidding_read_bid(game, (Color)seat, action, &bid, warning) ||
        forced_bids(game, (Color)seat, BEGINNERS_HORIZON, &safe).threat == 0)
        return false;
    for (int i = 0; i < safe.count; i++) {
        if (bid_height(safe.bids[i]) == bid_height(bid))
            return false;
    }
    snprintf(warning->text, sizeof warning->text, "That bid could lose your king. %s is safer.",
             bid_text(safe.bids[0]).text);
    return true;
}

static bool is_hurried(void *context)
{
    return atomic_load(&((SeatedBot *)context)->hurried);
}

static GameBot *bot_create(const char *name, uint64_t seed, Error *error)
{
    const BiddingLevel *level = bidding_level_named(name, error);

    if (level == NULL)
        return NULL;

    SeatedBot *seated = malloc(sizeof *seated);
    if (seated == NULL || !bidding_bot_begin(&seated->bot, level, seed)) {
        free(seated);
        error_set(error, "out of memory");
        return NULL;
    }
    atomic_init(&seated->hurried, false);
    seated->bot.search.must_stop = is_hurried;
    seated->bot.search.context = seated;
    return (GameBot *)seated;
}

static void bot_destroy(GameBot *bot)
{
    bidding_bot_end(&((SeatedBot *)bot)->bot);
    free(bot);
}

static void bot_choose(GameBot *chooser, const GameState *state, Seat seat, Milliseconds time_left,
                       char action[ACTION_SIZE])
{
    SeatedBot *seated = (SeatedBot *)chooser;
    BiddingBot *bot = &seated->bot;
    const BiddingGame *game = &seated_game_of(state)->game;

    bot->search.nodes =
        time_left > 0 ? min_int64(bot->level.nodes, time_left * NODES_A_MILLISECOND_LEFT) : bot->level.nodes;
    if (game->phase == PHASE_AUCTION)
        snprintf(action, ACTION_SIZE, "%s", bid_text(bidding_bot_bid(bot, game, (Color)seat).bid).text);
    else
        snprintf(action, ACTION_SIZE, "%s",
                 bidding_san(&game->position, game->mover, bidding_bot_move(bot, game).move).text);
    atomic_store(&seated->hurried, false);
}

static void bot_hurry(GameBot *bot)
{
    atomic_store(&((SeatedBot *)bot)->hurried, true);
}

static bool bot_accepts_draw(GameBot *bot, const GameState *state, Seat seat)
{
    (void)bot;
    return bidding_bot_wants_draw(&seated_game_of(state)->game, (Color)seat);
}

static const BotLevel BOTS[] = {{"easy", 1},  {"medium", 2}, {"hard", 3}, {"random", 0},
                                {"seven", 0}, {"share", 0},  {NULL, 0}};

const GameRules BIDDING_RULES = {
    .name = "bidding",
    .title = "Bidding Chess",
    .version = 1,
    .columns = 8,
    .option = "star",
    .seat_names = {"White", "Black"},
    .action_help = "Bid by typing a number, such as 12, or 12* to attach the star.\n"
                   "When you win the auction, type a move, such as e4, Nf3 or g1f3.",
    .guide = BIDDING_GUIDE,
    .bots = BOTS,
    .usual_bot = "easy",
    .kids_bot = "easy",
    .allows_draw_offers = true,
    .duel_opening_turns = OPENING_TURNS,
    .duel_opening_bot = "opening",
    .analyst = &BIDDING_ANALYST,
    .create = create,
    .destroy = destroy,
    .turn = turn,
    .outcome = outcome,
    .actions = actions,
    .view = view,
    .write_details = write_details,
    .preview = preview,
    .apply = apply,
    .overdue_action = overdue_action,
    .can_win = can_win,
    .hint = hint,
    .bot_create = bot_create,
    .bot_destroy = bot_destroy,
    .bot_choose = bot_choose,
    .bot_hurry = bot_hurry,
    .bot_accepts_draw = bot_accepts_draw,
    .warns = warns,
};
