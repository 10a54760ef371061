/* A released migration never changes: add another, and a sample of its version to tests/server/samples. */
#include <string.h>

#include "server/store/driver.h"

/* A `date` is by the calendar. Other times are by the clock of play, which stands while no server runs. */
static const char *const VERSION_1[] = {
    "CREATE TABLE service (version BIGINT NOT NULL, date BIGINT NOT NULL, now BIGINT NOT NULL,"
    " last_notice BIGINT NOT NULL)",
    "INSERT INTO service VALUES (0, 0, 0, 0)",
    "CREATE TABLE notices (number BIGINT PRIMARY KEY, kind BIGINT NOT NULL, game TEXT,"
    " subject BIGINT NOT NULL, until BIGINT NOT NULL) CLUSTERED",

    "CREATE TABLE players (id BIGINT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT UNIQUE, password TEXT,"
    " coins BIGINT NOT NULL DEFAULT 0 CHECK (coins >= 0), top_up_day BIGINT NOT NULL DEFAULT 0,"
    " is_banned BIGINT NOT NULL DEFAULT 0, date BIGINT NOT NULL) CLUSTERED",
    "CREATE INDEX banned_players ON players (id) WHERE is_banned = 1",
    "CREATE TABLE tokens (hash TEXT PRIMARY KEY, player BIGINT NOT NULL REFERENCES players,"
    " date BIGINT NOT NULL) CLUSTERED",
    "CREATE INDEX tokens_by_player ON tokens (player)",
    "CREATE INDEX tokens_by_date ON tokens (date)",

    "CREATE TABLE games (number BIGINT PRIMARY KEY, id TEXT NOT NULL UNIQUE, code TEXT UNIQUE,"
    " status BIGINT NOT NULL, variant TEXT NOT NULL, rules BIGINT NOT NULL, seed BIGINT NOT NULL,"
    " clock TEXT NOT NULL, rated BIGINT NOT NULL, stake BIGINT NOT NULL, bot TEXT,"
    " player0 BIGINT REFERENCES players, player1 BIGINT REFERENCES players, date BIGINT NOT NULL,"
    " since BIGINT NOT NULL, winner BIGINT, cause TEXT, points BIGINT, change0 BIGINT, change1 BIGINT,"
    " rematch TEXT) CLUSTERED",
    "CREATE INDEX games_of_player0 ON games (player0, number)",
    "CREATE INDEX games_of_player1 ON games (player1, number)",
    "CREATE INDEX open_games_of_player0 ON games (player0) WHERE status < 2",
    "CREATE INDEX open_games_of_player1 ON games (player1) WHERE status < 2",
    "CREATE INDEX recent_games ON games (status, number) WHERE status < 3",
    "CREATE TABLE steps (game BIGINT NOT NULL REFERENCES games, number BIGINT NOT NULL, seat BIGINT NOT NULL,"
    " command TEXT NOT NULL, action TEXT, promotions TEXT, at BIGINT NOT NULL, lag BIGINT NOT NULL,"
    " dice BIGINT NOT NULL, key TEXT, PRIMARY KEY (game, number)) CLUSTERED",
    "CREATE TABLE records (game BIGINT PRIMARY KEY REFERENCES games, last_event BIGINT NOT NULL,"
    " date BIGINT NOT NULL, text TEXT NOT NULL)",
    "CREATE TABLE seeks (player BIGINT PRIMARY KEY REFERENCES players, variants BIGINT NOT NULL,"
    " clock TEXT NOT NULL, rated BIGINT NOT NULL, stake BIGINT NOT NULL, terms TEXT NOT NULL,"
    " since BIGINT NOT NULL, asked BIGINT NOT NULL, game TEXT) CLUSTERED",
    "CREATE INDEX waiting_seeks ON seeks (terms, asked) WHERE game IS NULL",

    "CREATE TABLE ratings (player BIGINT NOT NULL REFERENCES players, variant TEXT NOT NULL,"
    " rating DOUBLE PRECISION NOT NULL DEFAULT 1500, deviation DOUBLE PRECISION NOT NULL DEFAULT 350,"
    " volatility DOUBLE PRECISION NOT NULL DEFAULT 0.06, wins BIGINT NOT NULL DEFAULT 0,"
    " losses BIGINT NOT NULL DEFAULT 0, draws BIGINT NOT NULL DEFAULT 0, points BIGINT NOT NULL DEFAULT 0,"
    " date BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, variant)) CLUSTERED",
    "CREATE INDEX by_rating ON ratings (variant, rating DESC, player, date)",
    "CREATE INDEX by_points ON ratings (variant, points DESC, player)",
    "CREATE TABLE awards (game BIGINT PRIMARY KEY REFERENCES games, player BIGINT NOT NULL REFERENCES "
    "players,"
    " variant TEXT NOT NULL, points BIGINT NOT NULL, date BIGINT NOT NULL) CLUSTERED",
    "CREATE INDEX awards_by_date ON awards (date)",
    "CREATE TABLE ledger (player BIGINT NOT NULL REFERENCES players, number BIGINT NOT NULL,"
    " date BIGINT NOT NULL, amount BIGINT NOT NULL, balance BIGINT NOT NULL, reason TEXT NOT NULL, game TEXT,"
    " PRIMARY KEY (player, number), UNIQUE (game, player, reason)) CLUSTERED",
    NULL,
};

static const char *const *const MIGRATIONS[] = {VERSION_1};

static void run(Db *db, const char *statement)
{
    const char *marker = strstr(statement, "CLUSTERED");
    TextBuffer sql = {0};

    text_buffer_add(&sql, "%.*s%s", (int)(marker != NULL ? (size_t)(marker - statement) : strlen(statement)),
                    statement, marker != NULL ? db->driver->clustered : "");
    db->driver->script(db, text_buffer_text(&sql));
    text_buffer_free(&sql);
}

void schema_migrate(Db *db)
{
    const bool exists = DB_NUMBER(db, db->driver->table_count_sql, db_text("service")) > 0;
    const int64_t version = exists ? db_number(db, "SELECT version FROM service", NULL) : 0;

    if (version > COUNT_OF(MIGRATIONS))
        db_fail(db, "the database belongs to a newer version of luft-server, and is left as it is");
    if (version < 0)
        db_fail(db, "the database is not one of luft-server's");
    if (db->has_failed || version == COUNT_OF(MIGRATIONS))
        return;
    for (int64_t next = version; next < COUNT_OF(MIGRATIONS); next++) {
        for (const char *const *statement = MIGRATIONS[next]; *statement != NULL; statement++)
            run(db, *statement);
    }
    DB_QUERY(db, "UPDATE service SET version = $1", db_integer(COUNT_OF(MIGRATIONS)));
}
