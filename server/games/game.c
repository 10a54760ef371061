#include "server/games/game.h"

#include <math.h>
#include <string.h>

#include "games/registry.h"
#include "play/match_text.h"
#include "server/games/deadlines.h"
#include "server/games/game_json.h"
#include "server/games/steps.h"
#include "server/memory.h"
#include "server/notices.h"
#include "server/people/ratings.h"
#include "sys/numbers.h"

Seat game_seat_of(const Game *game, int64_t player)
{
    return player == 0                              ? NO_SEAT
           : player == game->people[SEAT_FIRST].id  ? SEAT_FIRST
           : player == game->people[SEAT_SECOND].id ? SEAT_SECOND
                                                    : NO_SEAT;
}

Match game_revealed_match(const Game *game)
{
    Match match = game->match;

    while (match.length > 0 && !match_shows_action(&game->match, match.length - 1, NO_SEAT))
        match.length--;
    return match;
}

static bool is_open(const Game *game)
{
    return game->match.state != NULL && !game_is_over(game);
}

void game_clear(Referee *referee, Game *game)
{
    referee->metrics.open_games -= is_open(game);
    room_close(&game->room);
    match_free(&game->match);
    free(game->keys);
    game->keys = NULL;
    game->key_count = game->steps = 0;
    game->status = STATUS_WAITING;
    game->is_bot_thinking = false;
    memset(game->conduct, 0, sizeof game->conduct);
    memset(game->people, 0, sizeof game->people);
}

static void read_person(Referee *referee, Game *game, Seat seat, Rows *row)
{
    Person *person = &game->people[seat];
    Participant *participant = &game->match.setup.players[seat];
    const char *bot = game->terms.bot;
    const int64_t id = rows_integer(row);
    const char *change = rows_text(row);

    *person = (Person){.id = id, .has_change = change != NULL};
    if (id == 0) {
        COPY_TEXT(participant->bot, bot);
        snprintf(participant->name, NAME_SIZE, "%s%s",
                 bot[0] == '\0'  ? game->terms.rules->seat_names[seat]
                 : bot[0] <= '9' ? "Luft level "
                                 : "Luft ",
                 bot);
        return;
    }

    const Player player = players_read(referee->db, id);
    const Glicko glicko = player.is_guest ? GLICKO_START : ratings_read(referee, id, game->terms.rules->name);
    COPY_TEXT(participant->name, player.name);
    person->is_guest = player.is_guest;
    person->rating = (int)lround(glicko.rating);
    person->is_provisional = glicko.deviation > PROVISIONAL_DEVIATION;
    person->rating_change = change != NULL ? (int)strtol(change, NULL, 10) : 0;
}

static bool open_room(Referee *referee, Game *game, const MatchSetup *setup, GameStatus status, Error *error)
{
    const RoomSettings settings = {.is_remote = true,
                                   .forbids_undo = !game_allows_takebacks(game),
                                   .aborts_unplayed = true,
                                   .fresh_dice = steps_dice};

    game->rematch_offered_by = NO_SEAT;
    room_open(&game->room, &game->match, settings, referee->now);
    if (status != STATUS_ARCHIVED)
        return match_begin(&game->match, setup, error);

    Rows row = DB_QUERY(referee->db, "SELECT last_event, text FROM records WHERE game = $1",
                        db_integer(game->number));
    game->room.last_event = rows_integer(&row);
    return row.count > 0 ? match_read(rows_text(&row), &game->match, error) : FAIL(error, "it has no record");
}

/* The part of the row that never changes. */
static bool read_terms(Game *game, Rows *row, MatchSetup *setup, Error *error)
{
    game->number = rows_integer(row);
    setup->rules = game->terms.rules = game_named(rows_text(row), error);
    setup->rules_version = (int)rows_integer(row);
    setup->seed = (uint64_t)rows_integer(row);
    COPY_TEXT(game->terms.clock, rows_text(row));
    game->terms.is_rated = rows_integer(row) != 0;
    game->terms.stake = rows_integer(row);
    COPY_TEXT(game->terms.bot, rows_text(row));
    COPY_TEXT(setup->event, game->terms.is_rated ? "Rated game" : "");
    snprintf(setup->origin, sizeof setup->origin, "online-%s", game->id);
    return setup->rules != NULL && time_control_parse(game->terms.clock, &setup->clock, error);
}

bool game_read_row(Referee *referee, Game *game)
{
    Rows row =
        DB_QUERY(referee->db,
                 "SELECT status, number, variant, rules, seed, clock, rated, stake, bot, date, since, code,"
                 " rematch, player0, change0, player1, change1, points FROM games WHERE id = $1",
                 db_text(game->id));
    const bool was_open = is_open(game);
    const GameStatus status = (GameStatus)rows_integer(&row);
    MatchSetup setup = {0};
    Error error;

    if (row.count == 0)
        return false;
    if (!read_terms(game, &row, &setup, &error) ||
        (game->match.state == NULL && !open_room(referee, game, &setup, status, &error))) {
        fprintf(stderr, "luft-server: game %s cannot be read: %s\n", game->id, error.cause);
        return false;
    }
    game->date = rows_integer(&row);

    const Milliseconds since = rows_integer(&row);
    COPY_TEXT(game->code, rows_text(&row));
    COPY_TEXT(game->rematch, rows_text(&row));
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        read_person(referee, game, seat, &row);

    const Seat challenger = game->people[SEAT_FIRST].id != 0 ? SEAT_FIRST : SEAT_SECOND;
    const char *points = rows_text(&row);
    game->match.setup.unrated = points != NULL ? points[0] == '0' : game->people[challenger].is_guest;
    if (game->status == STATUS_WAITING) {
        game->room.charged_until = game->active_at = since;
        game->deadline = room_tick(&game->room, since, &referee->events);
        for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
            game->presence[seat].until = max_int64(game->presence[seat].until, referee->now);
    }
    game->status = status;
    referee->metrics.open_games += is_open(game) - was_open;
    return true;
}

bool game_refresh(Referee *referee, Game *game)
{
    const bool is_first = game->match.state == NULL;
    const int length = game->match.length;

    game->batch = referee->batch;
    events_clear(&referee->events);
    if (!game_read_row(referee, game))
        return false;
    if (game->status != STATUS_ARCHIVED && !steps_replay(referee, game, !is_first))
        return false;
    deadlines_plan(referee, game);
    if (is_first)
        game_send_snapshots(referee, game);
    else
        game_send_updates(referee, game, &referee->events, length);
    return true;
}

void game_changed(Referee *referee, Game *game)
{
    notices_post(referee, (Notice){.kind = NOTICE_GAME, .game = game->id});
    game_refresh(referee, game);
}
