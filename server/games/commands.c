#include "server/games/commands.h"

#include <string.h>

#include "server/games/bots.h"
#include "server/games/cache.h"
#include "server/games/deadlines.h"
#include "server/games/game_json.h"
#include "server/games/lobby.h"
#include "server/games/presence.h"
#include "server/games/steps.h"
#include "sys/numbers.h"

Game *commands_find_game(Call *call, const char *id)
{
    Game *game = cache_find(call->referee, id);

    if (game == NULL)
        room_refuse(&call->refusal, "no-such-game", "There is no such game.");
    return game;
}

static bool take(Call *call, Game *game, Step step)
{
    return steps_take(call->referee, game, step, &call->refusal);
}

static bool abort_game(Call *call, Game *game, Step step)
{
    return !game_is_over(game) && !game_has_begun_in_earnest(game)
               ? take(call, game, step)
               : REFUSE(call, "cannot-abort", "A game can be called off only until both have played.");
}

static bool claim(Call *call, Game *game, Step step)
{
    if (presence_claim_in(call->referee, game, step.seat) != 0)
        return REFUSE(call, "cannot-claim",
                      "You can claim the win when your opponent has been gone for a minute.");
    if (!game->conduct[other_seat(step.seat)].has_acted)
        step.command = "abort";
    return take(call, game, step);
}

static bool rematch(Call *call, Game *game, Step step)
{
    Referee *referee = call->referee;
    const int64_t players[SEAT_COUNT] = {game->people[SEAT_SECOND].id, game->people[SEAT_FIRST].id};
    const bool has_bot = game->terms.bot[0] != '\0';
    const Seat other = other_seat(step.seat);

    if (game->rematch[0] != '\0' || game->rematch_offered_by == step.seat)
        return true;
    if (game->status != STATUS_OVER || referee->now - game->active_at > REMATCH_WINDOW ||
        (!has_bot && game->people[other].id == 0))
        return REFUSE(call, "no-rematch", "A rematch can be offered for an hour after a game.");
    if (!lobby_admits_caller(call, &game->terms))
        return false;
    if (!has_bot && game->rematch_offered_by != other)
        return take(call, game, step);
    if (!has_bot && !lobby_admits_opponent(call, &game->terms, game->people[other].id))
        return false;

    const Game *next = lobby_begin(referee, &game->terms, players);
    if (next != NULL) {
        DB_QUERY(call->db, "UPDATE games SET rematch = $2 WHERE number = $1", db_integer(game->number),
                 db_text(next->id));
        game_changed(referee, game);
    }
    return true;
}

/* A turn of many actions shares one allowance. */
static Milliseconds lag_to_forgive(const Call *call, const Game *game, const Step *step)
{
    const Conduct *conduct = &game->conduct[step->seat];

    if (bots_are_awaited(game))
        return max_int64(0, step->at - game->room.charged_until);
    if (strcmp(step->command, "act") != 0 || !room_clock_runs(&game->room, step->seat))
        return 0;
    return clamp_int64(
        call->request->lag, 0,
        MOST_LAG - (conduct->forgiven_turn == match_turn(&game->match).number ? conduct->forgiven : 0));
}

static bool read_step(Call *call, Step *step)
{
    if (!call_required_text(call, "command", &step->command) || !call_text(call, "action", &step->action) ||
        !call_text(call, "promotions", &step->promotions) || !call_text(call, "key", &step->key))
        return false;
    if (step->promotions != NULL && strlen(step->promotions) > MOST_PROMOTIONS)
        return REFUSE(call, "bad-request", "`promotions` has at most %d letters.", MOST_PROMOTIONS);
    return step->key == NULL || strlen(step->key) <= LONGEST_KEY ||
           REFUSE(call, "bad-request", "`key` has at most %d bytes.", LONGEST_KEY);
}

static bool send_to_room(Call *call, Game *game, Step step)
{
    RoomCommand command;

    if (!room_command_read(step.command, NULL, &command, &call->refusal))
        return REFUSE(call, "unknown-command",
                      "A command is act, preview, undo, draw, decline, resign, abort, claim or rematch.");
    if (game->status == STATUS_WAITING)
        return REFUSE(call, "not-started", "Nobody has joined yet.");
    if (command.kind == COMMAND_DECLINE && game->rematch_offered_by != NO_SEAT && game->rematch[0] == '\0')
        step.command = "no-rematch";
    if (command.kind != COMMAND_ACT && command.kind != COMMAND_PREVIEW)
        step.action = NULL;
    else if (step.action == NULL)
        return REFUSE(call, "bad-request", "`action` is missing.");
    return take(call, game, step);
}

bool commands_run(Call *call, Game *game)
{
    Referee *referee = call->referee;
    Step step = {.seat = game_seat_of(game, call->player.id), .at = referee->now};

    if (!read_step(call, &step))
        return false;
    if (step.seat == NO_SEAT)
        return REFUSE(call, "not-a-player", "Only the two players can do that.");
    presence_note_request(referee, game, step.seat);
    events_clear(&referee->events);
    if (step.key != NULL && steps_have_key(game, step.seat, step.key))
        return true;
    if (game->steps >= MOST_STEPS_A_GAME && strcmp(step.command, "resign") != 0)
        return REFUSE(call, "too-long", "This game has gone on for too long. You can only resign.");
    step.lag = lag_to_forgive(call, game, &step);
    deadlines_catch_up(referee, game, step.at - step.lag);
    if (db_has_failed(call->db))
        return false;
    if (strcmp(step.command, "abort") == 0)
        return abort_game(call, game, step);
    if (strcmp(step.command, "claim") == 0)
        return claim(call, game, step);
    return strcmp(step.command, "rematch") == 0 ? rematch(call, game, step) : send_to_room(call, game, step);
}

bool route_game(Call *call)
{
    Game *game = commands_find_game(call, call->argument);

    if (game == NULL)
        return false;

    const Seat seat = game_seat_of(game, call->player.is_banned ? 0 : call->player.id);
    presence_note_request(call->referee, game, seat);
    game_write_json(call->referee, game, seat, &call->json);
    return true;
}

bool route_command(Call *call)
{
    Game *game = commands_find_game(call, call->argument);

    if (game == NULL || !commands_run(call, game))
        return false;

    const Seat seat = game_seat_of(game, call->player.id);
    game_write_json(call->referee, game, seat, &call->json);
    game_write_events(game, &call->referee->events, seat, EVENTS_ALL, &call->json);
    return true;
}
