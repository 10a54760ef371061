#include <sqlite3.h>
#include <time.h>

#include "server/limits.h"
#include "server/memory.h"
#include "server/store/driver.h"

typedef struct {
    sqlite3 *handle;
    sqlite3_stmt *prepared[MOST_STATEMENTS];
    bool is_logging_ahead;
} Sqlite;

static bool check(Db *db, int status)
{
    const Sqlite *sqlite = db->connection;

    if (status != SQLITE_OK && status != SQLITE_DONE)
        db_fail(db, sqlite3_errmsg(sqlite->handle));
    return !db->has_failed;
}

static void script(Db *db, const char *sql)
{
    const Sqlite *sqlite = db->connection;

    if (!db->has_failed)
        check(db, sqlite3_exec(sqlite->handle, sql, NULL, NULL, NULL));
}

static void open_file(Db *db, const char *path)
{
    Sqlite *sqlite = db->connection = NEW(Sqlite);

    check(db, sqlite3_open(path, &sqlite->handle));
    sqlite3_busy_timeout(sqlite->handle, 5 * SECOND);
    script(db, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -16000");
}

static void close_file(Db *db)
{
    Sqlite *sqlite = db->connection;

    for (int i = 0; i < MOST_STATEMENTS; i++)
        sqlite3_finalize(sqlite->prepared[i]);
    sqlite3_close(sqlite->handle);
    free(sqlite);
}

static void begin(Db *db)
{
    Sqlite *sqlite = db->connection;
    struct timespec now;

    /* This changes the file, so it waits until the first transaction has accepted the schema. */
    if (db->date != 0 && !sqlite->is_logging_ahead) {
        script(db, "PRAGMA journal_mode = WAL");
        sqlite->is_logging_ahead = !db->has_failed;
    }
    script(db, "BEGIN IMMEDIATE");
    clock_gettime(CLOCK_REALTIME, &now);
    db->date = now.tv_sec * (Milliseconds)SECOND + now.tv_nsec / 1000000;
}

/* By name, since SQLite numbers parameters in the order that they appear. */
static int bind(sqlite3_stmt *prepared, int place, const DbValue *values)
{
    const DbValue *value = &values[strtol(sqlite3_bind_parameter_name(prepared, place) + 1, NULL, 10) - 1];

    switch (value->type) {
    case DB_INTEGER:
        return sqlite3_bind_int64(prepared, place, value->integer);
    case DB_REAL:
        return sqlite3_bind_double(prepared, place, value->real);
    case DB_TEXT:
        return sqlite3_bind_text(prepared, place, value->text, -1, SQLITE_STATIC);
    default:
        return sqlite3_bind_null(prepared, place);
    }
}

static void query(Db *db, int statement, const DbValue *values, Result *result)
{
    Sqlite *sqlite = db->connection;
    int status;

    if (sqlite->prepared[statement] == NULL &&
        !check(db, sqlite3_prepare_v2(sqlite->handle, db->statements[statement], -1,
                                      &sqlite->prepared[statement], NULL)))
        return;

    sqlite3_stmt *prepared = sqlite->prepared[statement];
    for (int place = 1; place <= sqlite3_bind_parameter_count(prepared); place++)
        check(db, bind(prepared, place, values));
    result->columns = sqlite3_column_count(prepared);
    for (; (status = sqlite3_step(prepared)) == SQLITE_ROW; result->count++) {
        for (int column = 0; column < result->columns; column++)
            result_add_cell(result, (const char *)sqlite3_column_text(prepared, column));
    }
    check(db, status);
    sqlite3_reset(prepared);
}

/* Emptying the log frees its space for the next try. */
static void roll_back(Db *db)
{
    const Sqlite *sqlite = db->connection;

    sqlite3_exec(sqlite->handle, "ROLLBACK", NULL, NULL, NULL);
    if (sqlite->is_logging_ahead)
        sqlite3_wal_checkpoint(sqlite->handle, NULL);
}

const Driver SQLITE_DRIVER = {
    .open = open_file,
    .close = close_file,
    .begin = begin,
    .script = script,
    .query = query,
    .roll_back = roll_back,
    .table_count_sql = "SELECT COUNT(*) FROM sqlite_master WHERE name = $1",
    .clustered = "WITHOUT ROWID",
};
