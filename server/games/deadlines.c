#include "server/games/deadlines.h"

#include "server/games/bots.h"
#include "server/games/cache.h"
#include "server/games/presence.h"
#include "server/games/steps.h"
#include "sys/numbers.h"

/* Every game is looked at when any is due, so that is not done more often than this. */
enum { SCAN_INTERVAL = 50 };

Milliseconds deadlines_idle_end(const Game *game)
{
    if (game_is_over(game) || bots_are_awaited(game))
        return NO_DEADLINE;
    return game->active_at + (game->status == STATUS_WAITING    ? INVITATION_LIFE
                              : game_has_begun_in_earnest(game) ? LONGEST_IDLE_GAME
                              : match_has_clock(&game->match)   ? FIRST_ACTION_WAIT
                                                                : FIRST_ACTION_WAIT_WITHOUT_CLOCK);
}

/* A bot is charged for its thinking when it answers, and never for waiting. */
static Milliseconds room_deadline(const Game *game)
{
    return game->status == STATUS_PLAYING && !bots_are_awaited(game) ? game->deadline : NO_DEADLINE;
}

/* An action that was sent in time may still be on its way. */
static Milliseconds grace(const Game *game)
{
    Milliseconds most = 0;

    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        if (room_clock_runs(&game->room, seat))
            most = max_int64(most, game->conduct[seat].lag);
    }
    return most;
}

void deadlines_plan(Referee *referee, Game *game)
{
    const Milliseconds step = min_int64(room_deadline(game), deadlines_idle_end(game));

    game->due = min_int64(step == NO_DEADLINE ? step : step + grace(game),
                          min_int64(bots_due(referee, game), presence_due(referee, game)));
    referee->next_due = min_int64(referee->next_due, game->due);
}

void deadlines_catch_up(Referee *referee, Game *game, Milliseconds until)
{
    RoomRefusal unused;

    while (!db_has_failed(referee->db)) {
        const Milliseconds idle_end = deadlines_idle_end(game);
        Step step = {.seat = NO_SEAT, .command = "tick", .at = room_deadline(game)};

        if (idle_end < step.at)
            step = (Step){.seat = other_seat(match_next_seat(&game->match)),
                          .command = game_has_begun_in_earnest(game) ? "claim" : "abort",
                          .at = idle_end};
        if (step.at > until)
            return;
        steps_take(referee, game, step, &unused);
    }
}

void deadlines_run(Referee *referee)
{
    Milliseconds next_due = NO_DEADLINE;

    for (Game *game = cache_first(referee); game != NULL; game = cache_next(referee, game)) {
        if (game->due <= referee->now && !db_has_failed(referee->db)) {
            deadlines_catch_up(referee, game, referee->now - grace(game));
            if (bots_due(referee, game) <= referee->now)
                bots_start(referee, game);
            presence_review(referee, game);
        }
        next_due = min_int64(next_due, game->due);
    }
    referee->next_due =
        max_int64(next_due, referee->now + (referee->settings.has_test_clock ? 0 : SCAN_INTERVAL));
}
