#include "server/games/seeks.h"

#include <inttypes.h>
#include <math.h>
#include <sodium.h>
#include <string.h>

#include "games/registry.h"
#include "server/games/cache.h"
#include "server/games/game_json.h"
#include "server/games/lobby.h"
#include "server/games/presence.h"
#include "server/memory.h"
#include "server/people/ratings.h"

enum { FIRST_RANGE = 200, RANGE_A_SECOND = 50, BOT_OFFER_AFTER = 20 * SECOND, MOST_CANDIDATES = 30 };

typedef struct {
    bool is_waiting;
    int64_t variants; /* a bit for each place in GAMES */
    Terms terms;
    Milliseconds since;
    Game *game;
} Seek;

typedef struct {
    char text[128];
} TermsKey;

/* The same for "blitz" and "3+2". */
static TermsKey key_of(const Terms *terms)
{
    TimeControl clock = {0};
    TermsKey key;
    Error unused;

    time_control_parse(terms->clock, &clock, &unused);
    snprintf(key.text, sizeof key.text, "%" PRId64 " %" PRId64 " %" PRId64 " %d %" PRId64, clock.base,
             clock.increment, clock.turn_limit, terms->is_rated, terms->stake);
    return key;
}

static int64_t range_of(const Referee *referee, Milliseconds since)
{
    return FIRST_RANGE + RANGE_A_SECOND * (referee->now - since) / SECOND;
}

static Seek read_seek(Call *call)
{
    Rows row = DB_QUERY(
        call->db, "SELECT variants, clock, rated, stake, since, asked, game FROM seeks WHERE player = $1",
        db_integer(call->player.id));
    Seek seek = {.variants = rows_integer(&row)};

    COPY_TEXT(seek.terms.clock, rows_text(&row));
    seek.terms.is_rated = rows_integer(&row) != 0;
    seek.terms.stake = rows_integer(&row);
    seek.since = rows_integer(&row);

    const Milliseconds asked = rows_integer(&row);
    const char *id = rows_text(&row);
    Game *game = id != NULL ? cache_find(call->referee, id) : NULL;
    seek.game = game != NULL && !game_is_over(game) ? game : NULL;
    seek.is_waiting = row.count > 0 && id == NULL && call->referee->now - asked <= SEEK_LIFE;
    return seek;
}

/* One of the shared variants in which the ratings are near enough, at random; or NULL. */
static const GameRules *choose_variant(Call *call, int64_t opponent, int64_t variants, int64_t range)
{
    const GameRules *chosen = NULL;
    uint32_t fitting = 0;

    for (int i = 0; GAMES[i] != NULL; i++) {
        if ((variants >> i & 1) != 0 &&
            fabs(ratings_read(call->referee, call->player.id, GAMES[i]->name).rating -
                 ratings_read(call->referee, opponent, GAMES[i]->name).rating) <= (double)range &&
            randombytes_uniform(++fitting) == 0)
            chosen = GAMES[i];
    }
    return chosen;
}

static void find_match(Call *call, Seek *seek)
{
    Referee *referee = call->referee;
    const TermsKey key = key_of(&seek->terms);
    Rows rows =
        DB_QUERY(call->db,
                 "SELECT player, variants, since FROM seeks WHERE game IS NULL AND terms = $1 AND asked >= $2"
                 " AND player <> $3 AND (variants & $4) <> 0 ORDER BY since, player LIMIT $5",
                 db_text(key.text), db_integer(referee->now - SEEK_LIFE), db_integer(call->player.id),
                 db_integer(seek->variants), db_integer(MOST_CANDIDATES));

    for (int i = 0; i < rows.count && seek->game == NULL; i++) {
        const int64_t opponent = rows_integer(&rows);
        const int64_t shared = rows_integer(&rows) & seek->variants;
        const Milliseconds since = rows_integer(&rows);
        int64_t players[SEAT_COUNT] = {opponent, opponent};

        seek->terms.rules = choose_variant(call, opponent, shared,
                                           range_of(referee, since > seek->since ? since : seek->since));
        if (seek->terms.rules == NULL || !lobby_admits_opponent(call, &seek->terms, opponent))
            continue;
        players[randombytes_uniform(SEAT_COUNT)] = call->player.id;
        seek->game = lobby_begin(referee, &seek->terms, players);
        seek->is_waiting = false;
        if (seek->game != NULL)
            DB_QUERY(call->db, "UPDATE seeks SET game = $3 WHERE player IN ($1, $2)",
                     db_integer(call->player.id), db_integer(opponent), db_text(seek->game->id));
    }
}

static bool answer(Call *call, const Seek *seek)
{
    Referee *referee = call->referee;
    Json *json = &call->json;

    if (seek->is_waiting) {
        json_begin_object(json, "seek");
        json_begin_array(json, "variants");
        for (int i = 0; GAMES[i] != NULL; i++) {
            if ((seek->variants >> i & 1) != 0)
                json_string(json, NULL, GAMES[i]->name);
        }
        json_end_array(json);
        terms_write_json(&seek->terms, json);
        json_integer(json, "waited", referee->now - seek->since);
        json_integer(json, "range", range_of(referee, seek->since));
        json_boolean(json, "offer_bot", referee->now - seek->since >= BOT_OFFER_AFTER);
        json_end_object(json);
    } else {
        json_null(json, "seek");
    }
    if (seek->game == NULL) {
        json_null(json, "game");
        return true;
    }

    const Seat seat = game_seat_of(seek->game, call->player.id);
    presence_note_request(referee, seek->game, seat);
    game_write_field(referee, seek->game, seat, json);
    return true;
}

static bool read_variants(Call *call, int64_t *variants)
{
    const Value *list = value_field(call->body, "variants");
    bool is_sound = value_item(list, 0) != NULL;

    for (int item = 0; is_sound && value_item(list, item) != NULL; item++) {
        const char *name = "";
        int i = 0;

        value_text(value_item(list, item), &name);
        while (GAMES[i] != NULL && strcmp(GAMES[i]->name, name) != 0)
            i++;
        *variants |= INT64_C(1) << i;
        is_sound = GAMES[i] != NULL;
    }
    return is_sound || REFUSE(call, "bad-request", "`variants` is a list of one or more of " GAME_NAMES ".");
}

static void delete_seek(Call *call)
{
    DB_QUERY(call->db, "DELETE FROM seeks WHERE player = $1", db_integer(call->player.id));
}

bool route_new_seek(Call *call)
{
    Seek seek = {.is_waiting = true, .since = call->referee->now};

    if (!read_variants(call, &seek.variants) || !lobby_read_terms(call, &seek.terms) ||
        !lobby_admits_caller(call, &seek.terms) || !call_take_allowance(call, RATE_NEW_GAMES))
        return false;

    const TermsKey key = key_of(&seek.terms);
    delete_seek(call);
    DB_QUERY(call->db, "INSERT INTO seeks VALUES ($1, $2, $3, $4, $5, $6, $7, $7, NULL)",
             db_integer(call->player.id), db_integer(seek.variants), db_text(seek.terms.clock),
             db_integer(seek.terms.is_rated), db_integer(seek.terms.stake), db_text(key.text),
             db_integer(seek.since));
    find_match(call, &seek);
    return answer(call, &seek);
}

bool route_seek(Call *call)
{
    Seek seek = read_seek(call);

    if (seek.is_waiting) {
        if (!lobby_admits_caller(call, &seek.terms))
            return false;
        DB_QUERY(call->db, "UPDATE seeks SET asked = $2 WHERE player = $1", db_integer(call->player.id),
                 db_integer(call->referee->now));
        find_match(call, &seek);
    }
    return answer(call, &seek);
}

bool route_cancel_seek(Call *call)
{
    Seek seek = read_seek(call);

    delete_seek(call);
    seek.is_waiting = false;
    return answer(call, &seek);
}
