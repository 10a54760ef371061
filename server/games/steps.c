#include "server/games/steps.h"

#include <sodium.h>
#include <string.h>

#include "server/games/deadlines.h"
#include "server/games/game_json.h"
#include "server/games/result.h"
#include "server/memory.h"
#include "server/notices.h"
#include "sys/numbers.h"

/* A plan makes several actions in one step. Nobody can act between them, so one seed serves for all. */
static uint64_t step_seed;

uint64_t steps_dice(void)
{
    return rng_mix(step_seed++) | 1;
}

static uint64_t hash_key(Seat seat, const char *key)
{
    return keyed_hash(key, strlen(key)) + seat;
}

bool steps_have_key(const Game *game, Seat seat, const char *key)
{
    const uint64_t hash = hash_key(seat, key);

    for (int i = 0; i < game->key_count; i++) {
        if (game->keys[i] == hash)
            return true;
    }
    return false;
}

static bool is(const Step *step, const char *command)
{
    return strcmp(step->command, command) == 0;
}

static void note_action(Game *game, const Step *step, int turn)
{
    Conduct *conduct = &game->conduct[step->seat];

    conduct->has_acted = true;
    conduct->lag = min_int64(step->lag, MOST_LAG);
    conduct->forgiven = step->lag + (conduct->forgiven_turn == turn ? conduct->forgiven : 0);
    conduct->forgiven_turn = turn;
    game->active_at = step->at;
}

static bool send_to_room(Game *game, const Step *step, Events *events, RoomRefusal *refusal)
{
    Match *match = &game->match;
    const Match before = *match;
    const Milliseconds charged_until = game->room.charged_until;
    const int turn = match_turn(match).number;
    RoomCommand command;

    if (!room_command_read(step->command, step->action, &command, refusal))
        return false;
    COPY_TEXT(command.promotions, step->promotions);
    step_seed = step->dice;

    const bool is_done =
        room_handle(&game->room, step->seat, &command, step->at - step->lag, events, refusal);
    if (!is_done || command.kind == COMMAND_PREVIEW) {
        /* The room has charged time, which the other processes will not hear of. */
        memcpy(match->clocks, before.clocks, sizeof match->clocks);
        memcpy(match->spent, before.spent, sizeof match->spent);
        game->room.charged_until = charged_until;
        return is_done;
    }
    game->room.charged_until = max_int64(game->room.charged_until, step->at);
    if (command.kind == COMMAND_ACT)
        note_action(game, step, turn);
    return true;
}

static bool apply(Game *game, const Step *step, Events *events, RoomRefusal *refusal)
{
    const bool was_over = match_outcome(&game->match).over;

    if (is(step, "tick"))
        room_tick(&game->room, step->at, events);
    else if (is(step, "abort"))
        room_end(&game->room, ENDING_ABORT, step->seat, events);
    else if (is(step, "claim"))
        room_end(&game->room, ENDING_ABANDONMENT, other_seat(step->seat), events);
    else if (is(step, "rematch") || is(step, "no-rematch"))
        game->rematch_offered_by = is(step, "rematch") ? step->seat : NO_SEAT;
    else if (!send_to_room(game, step, events, refusal))
        return false;
    if (is(step, "preview"))
        return true;
    game->deadline = room_tick(&game->room, game->room.charged_until, events);
    game->steps++;
    if (!was_over && match_outcome(&game->match).over)
        game->active_at = step->at;
    if (step->key != NULL) {
        game->keys = or_abort(realloc(game->keys, (size_t)(game->key_count + 1) * sizeof *game->keys));
        game->keys[game->key_count++] = hash_key(step->seat, step->key);
    }
    return true;
}

bool steps_take(Referee *referee, Game *game, Step step, RoomRefusal *refusal)
{
    const int length = game->match.length;

    if (game->terms.rules->reseed != NULL)
        randombytes_buf(&step.dice, sizeof step.dice);
    game->batch = referee->batch;
    events_clear(&referee->events);
    if (!apply(game, &step, &referee->events, refusal))
        return false;
    if (is(&step, "preview"))
        return true;
    DB_QUERY(referee->db, "INSERT INTO steps VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
             db_integer(game->number), db_integer(game->steps), db_integer(step.seat), db_text(step.command),
             db_text(step.action), db_text(step.promotions), db_integer(step.at), db_integer(step.lag),
             db_integer((int64_t)step.dice), db_text(step.key));
    referee->metrics.actions += is(&step, "act");
    if (!game_is_over(game) && match_outcome(&game->match).over)
        result_settle(referee, game);
    notices_post(referee, (Notice){.kind = NOTICE_GAME, .game = game->id});
    game->bot_due = referee->now;
    deadlines_plan(referee, game);
    game_send_updates(referee, game, &referee->events, length);
    return true;
}

bool steps_replay(Referee *referee, Game *game, bool keeps_events)
{
    /* The process that took a step runs any bot after it. The others do so only if that one has gone. */
    enum { BOT_TAKEOVER = 12 * SECOND };
    Rows rows = DB_QUERY(referee->db,
                         "SELECT seat, command, action, promotions, key, at, lag, dice FROM steps"
                         " WHERE game = $1 AND number > $2 ORDER BY number",
                         db_integer(game->number), db_integer(game->steps));
    RoomRefusal refusal;

    if (rows.count > 0 || !keeps_events)
        game->bot_due = referee->now + (referee->has_begun && db_is_shared(referee->db) ? BOT_TAKEOVER : 0);
    for (int i = 0; i < rows.count; i++) {
        Step step = {.seat = (Seat)rows_integer(&rows)};

        step.command = rows_text(&rows);
        step.action = rows_text(&rows);
        step.promotions = rows_text(&rows);
        step.key = rows_text(&rows);
        step.at = rows_integer(&rows);
        step.lag = rows_integer(&rows);
        step.dice = (uint64_t)rows_integer(&rows);
        if (!apply(game, &step, &referee->events, &refusal)) {
            fprintf(stderr, "luft-server: game %s cannot be replayed: %s\n", game->id, refusal.text);
            return false;
        }
        if (!keeps_events)
            events_clear(&referee->events);
    }
    return true;
}
