#include "server/games/presence.h"

#include "server/games/deadlines.h"
#include "server/games/game_json.h"
#include "server/notices.h"
#include "sys/numbers.h"

enum { PROMISE = 40 * SECOND, RENEWAL_MARGIN = 10 * SECOND };

bool presence_is_there(const Referee *referee, const Game *game, Seat seat)
{
    return game->presence[seat].sockets > 0 || game->presence[seat].until > referee->now;
}

Milliseconds presence_claim_in(const Referee *referee, const Game *game, Seat seat)
{
    if (seat == NO_SEAT || game->status != STATUS_PLAYING || game->people[other_seat(seat)].id == 0 ||
        presence_is_there(referee, game, other_seat(seat)))
        return NO_DEADLINE;
    return max_int64(0, game->presence[other_seat(seat)].until + ABSENCE_BEFORE_CLAIM - referee->now);
}

static void post(Referee *referee, Game *game, Seat seat, Milliseconds until)
{
    game->presence[seat].posted_until = until;
    if (!referee->is_failing && !game_is_over(game))
        notices_post(referee, (Notice){NOTICE_PRESENCE, game->id, seat, until});
}

static Milliseconds renewal_due(const Referee *referee, const Game *game, Seat seat)
{
    return game->presence[seat].sockets > 0 && db_is_shared(referee->db) && !game_is_over(game)
               ? game->presence[seat].posted_until - RENEWAL_MARGIN
               : NO_DEADLINE;
}

Milliseconds presence_due(const Referee *referee, const Game *game)
{
    Milliseconds due = NO_DEADLINE;

    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        const Presence *presence = &game->presence[seat];

        due = min_int64(due, presence->sockets == 0 && presence->is_shown ? presence->until
                                                                          : renewal_due(referee, game, seat));
    }
    return due;
}

void presence_review(Referee *referee, Game *game)
{
    bool has_changed = false;

    /* The game may be half read. */
    if (db_has_failed(referee->db))
        return;
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        has_changed |= game->presence[seat].is_shown != presence_is_there(referee, game, seat);
        game->presence[seat].is_shown = presence_is_there(referee, game, seat);
        if (renewal_due(referee, game, seat) <= referee->now)
            post(referee, game, seat, referee->now + PROMISE);
    }
    if (has_changed)
        game_send_updates(referee, game, &(Events){0}, game->match.length);
    deadlines_plan(referee, game);
}

void presence_count_socket(Referee *referee, Game *game, Seat seat, int change)
{
    if (seat == NO_SEAT)
        return;
    game->presence[seat].sockets += change;
    if (game->presence[seat].sockets == 0) {
        game->presence[seat].until = referee->now;
        post(referee, game, seat, referee->now);
    }
    presence_review(referee, game);
}

void presence_note_request(Referee *referee, Game *game, Seat seat)
{
    if (seat == NO_SEAT || game->presence[seat].sockets > 0)
        return;

    const Milliseconds until = referee->now + PRESENCE_AFTER_REQUEST;
    if (until - game->presence[seat].until >= SECOND)
        post(referee, game, seat, until);
    if (until - game->presence[seat].until >= SECOND || !db_is_shared(referee->db))
        game->presence[seat].until = max_int64(game->presence[seat].until, until);
    presence_review(referee, game);
}

void presence_hear(Referee *referee, Game *game, Seat seat, Milliseconds until)
{
    game->presence[seat].until = until;
    /* Another tab has closed, and this one must say that it has not. */
    if (until <= referee->now)
        game->presence[seat].posted_until = until;
    presence_review(referee, game);
}
