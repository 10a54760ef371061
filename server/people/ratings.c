#include "server/people/ratings.h"

#include <math.h>
#include <string.h>

#include "games/registry.h"

enum { PAGE = 50, LAST_PAGE = 200, RATING_PERIOD = 7 * DAY };

#define RATING_COLUMNS "rating, deviation, volatility, r.date, wins, losses, draws, points"
#define SELECT_RATING "SELECT " RATING_COLUMNS " FROM ratings r WHERE player = $1 AND variant = $2"

static Glicko read_glicko(const Referee *referee, Rows *rows)
{
    if (rows->count == 0)
        return GLICKO_START;

    Glicko glicko = {.rating = rows_real(rows)};
    glicko.deviation = rows_real(rows);
    glicko.volatility = rows_real(rows);

    const int64_t periods = (referee->date - rows_integer(rows)) / RATING_PERIOD;
    return glicko_rest(glicko, fmax(0, (double)periods));
}

Glicko ratings_read(Referee *referee, int64_t player, const char *variant)
{
    Rows row = DB_QUERY(referee->db, SELECT_RATING, db_integer(player), db_text(variant));

    return read_glicko(referee, &row);
}

static void make_row(Db *db, int64_t player, const char *variant)
{
    DB_QUERY(db, "INSERT INTO ratings (player, variant) VALUES ($1, $2) ON CONFLICT DO NOTHING",
             db_integer(player), db_text(variant));
}

void ratings_apply(Referee *referee, const char *variant, const int64_t players[SEAT_COUNT], Seat winner,
                   int changes[SEAT_COUNT])
{
    const Glicko before[SEAT_COUNT] = {ratings_read(referee, players[SEAT_FIRST], variant),
                                       ratings_read(referee, players[SEAT_SECOND], variant)};

    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        const GlickoResult result = {before[other_seat(seat)], winner == NO_SEAT ? 0.5 : winner == seat};
        const Glicko after = glicko_update(before[seat], &result, 1);

        changes[seat] = (int)(lround(after.rating) - lround(before[seat].rating));
        make_row(referee->db, players[seat], variant);
        DB_QUERY(
            referee->db,
            "UPDATE ratings SET rating = $3, deviation = $4, volatility = $5, date = $6, wins = wins + $7,"
            " losses = losses + $8, draws = draws + $9 WHERE player = $1 AND variant = $2",
            db_integer(players[seat]), db_text(variant), db_real(after.rating), db_real(after.deviation),
            db_real(after.volatility), db_integer(referee->date), db_integer(winner == seat),
            db_integer(winner == other_seat(seat)), db_integer(winner == NO_SEAT));
    }
}

static void add_points(Db *db, int64_t player, const char *variant, int64_t points)
{
    DB_QUERY(db, "UPDATE ratings SET points = points + $3 WHERE player = $1 AND variant = $2",
             db_integer(player), db_text(variant), db_integer(points));
}

void ratings_award_points(Referee *referee, int64_t game, int64_t player, const char *variant, int points)
{
    make_row(referee->db, player, variant);
    add_points(referee->db, player, variant, points);
    DB_QUERY(referee->db, "INSERT INTO awards VALUES ($1, $2, $3, $4, $5)", db_integer(game),
             db_integer(player), db_text(variant), db_integer(points), db_integer(referee->date));
}

int ratings_expire_points(Referee *referee, int most)
{
    Rows rows =
        DB_QUERY(referee->db, "SELECT player, variant, points, game FROM awards WHERE date < $1 LIMIT $2",
                 db_integer(referee->date - LEADERBOARD_SPAN), db_integer(most));

    for (int i = 0; i < rows.count; i++) {
        const int64_t player = rows_integer(&rows);
        const char *variant = rows_text(&rows);

        add_points(referee->db, player, variant, -rows_integer(&rows));
        DB_QUERY(referee->db, "DELETE FROM awards WHERE game = $1", db_integer(rows_integer(&rows)));
    }
    return rows.count;
}

static void write_rating(Call *call, Rows *rows)
{
    static const char *const COUNTS[] = {"wins", "losses", "draws", "points"};
    const Glicko glicko = read_glicko(call->referee, rows);

    json_integer(&call->json, "rating", lround(glicko.rating));
    json_integer(&call->json, "deviation", lround(glicko.deviation));
    json_boolean(&call->json, "provisional", glicko.deviation > PROVISIONAL_DEVIATION);
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        json_integer(&call->json, COUNTS[i], rows_integer(rows));
}

void ratings_write_player(Call *call)
{
    json_begin_object(&call->json, "ratings");
    for (const GameRules *const *rules = GAMES; *rules != NULL; rules++) {
        Rows row = DB_QUERY(call->db, SELECT_RATING, db_integer(call->player.id), db_text((*rules)->name));

        json_begin_object(&call->json, (*rules)->name);
        write_rating(call, &row);
        json_end_object(&call->json);
    }
    json_end_object(&call->json);
}

/* The page is found in the index alone, and only then joined. */
#define LEADERBOARD(order, condition)                                                                        \
    "SELECT name, " RATING_COLUMNS                                                                           \
    " FROM (SELECT player AS leader FROM ratings WHERE variant = $1 AND " condition                          \
    " AND player NOT IN (SELECT id FROM players WHERE is_banned = 1) ORDER BY " order                        \
    " DESC, player LIMIT $3 OFFSET $4) AS page CROSS JOIN ratings r CROSS JOIN players"                      \
    " WHERE player = leader AND variant = $1 AND id = leader ORDER BY " order " DESC, player"

bool route_leaderboard(Call *call)
{
    char by[TARGET_SIZE];
    int64_t page = 1;
    Error error;

    call_query_text(call, "by", by);

    const bool by_points = strcmp(by, "points") == 0;
    if (game_named(call->argument, &error) == NULL)
        return REFUSE(call, "not-found", "There is no such game.");
    if (!by_points && by[0] != '\0' && strcmp(by, "rating") != 0)
        return REFUSE(call, "bad-request", "`by` is rating or points.");
    if (!call_query_integer(call, "page", 1, LAST_PAGE, &page))
        return false;

    Rows rows = DB_QUERY(
        call->db, by_points ? LEADERBOARD("points", "points > $2") : LEADERBOARD("rating", "date > $2"),
        db_text(call->argument), db_integer(by_points ? 0 : call->referee->date - LEADERBOARD_SPAN),
        db_integer(PAGE + 1), db_integer((page - 1) * PAGE));
    json_begin_array(&call->json, "players");
    for (int i = 0; i < rows.count && i < PAGE; i++) {
        json_begin_object(&call->json, NULL);
        json_integer(&call->json, "rank", (page - 1) * PAGE + i + 1);
        json_string(&call->json, "name", rows_text(&rows));
        write_rating(call, &rows);
        json_end_object(&call->json);
    }
    json_end_array(&call->json);
    return call_answer_next(call, rows.count > PAGE && page < LAST_PAGE ? page + 1 : 0);
}
