#include <inttypes.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdatomic.h>
#include <string.h>

#include "server/memory.h"
#include "server/store/driver.h"

typedef struct {
    char *address;
    PGconn *handle;
    atomic_int backend;
    bool is_prepared[MOST_STATEMENTS];
    PGconn *listener;
} Postgres;

static PGconn *connect_to(const char *address)
{
    const char *const keys[] = {"connect_timeout", "tcp_user_timeout", "application_name", "dbname", NULL};
    const char *const values[] = {"5", "10000", "luft-server", address, NULL};

    return or_abort(PQconnectdbParams(keys, values, 1));
}

static PGresult *check(Db *db, PGresult *answer)
{
    const Postgres *postgres = db->connection;

    if (PQresultStatus(answer) != PGRES_COMMAND_OK && PQresultStatus(answer) != PGRES_TUPLES_OK)
        db_fail(db, PQerrorMessage(postgres->handle));
    return answer;
}

static void script(Db *db, const char *sql)
{
    const Postgres *postgres = db->connection;

    if (!db->has_failed)
        PQclear(check(db, PQexec(postgres->handle, sql)));
}

static void reconnect(Db *db)
{
    Postgres *postgres = db->connection;

    PQfinish(postgres->handle);
    postgres->handle = connect_to(postgres->address);
    postgres->backend = PQbackendPID(postgres->handle);
    memset(postgres->is_prepared, 0, sizeof postgres->is_prepared);
    if (PQstatus(postgres->handle) != CONNECTION_OK)
        db_fail(db, PQerrorMessage(postgres->handle));
    /* A process that hangs while it holds the lock must not stop the others for long. */
    script(db, "SET idle_in_transaction_session_timeout = '20s'; SET synchronous_commit = on;"
               "SET default_transaction_isolation = 'read committed'; SET client_encoding = 'UTF8'");
}

static void open_connection(Db *db, const char *address)
{
    Postgres *postgres = db->connection = NEW(Postgres);

    postgres->address = or_abort(strdup(address));
    reconnect(db);
}

static void close_connection(Db *db)
{
    Postgres *postgres = db->connection;

    PQfinish(postgres->handle);
    PQfinish(postgres->listener);
    free(postgres->address);
    free(postgres);
}

static void begin(Db *db)
{
    const Postgres *postgres = db->connection;

    if (PQstatus(postgres->handle) != CONNECTION_OK)
        reconnect(db);
    if (db->has_failed)
        return;

    PGresult *answer =
        check(db, PQexec(postgres->handle, "BEGIN; SELECT pg_advisory_xact_lock(hashtext('luft'));"
                                           "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint"));
    if (!db->has_failed)
        db->date = strtoll(PQgetvalue(answer, 0, 0), NULL, 10);
    PQclear(answer);
}

static void query(Db *db, int statement, const DbValue *values, Result *result)
{
    Postgres *postgres = db->connection;
    char numbers[MOST_PARAMETERS][32];
    const char *texts[MOST_PARAMETERS];
    char name[16];
    int count = 0;

    for (; values[count].type != DB_END; count++) {
        const DbValue *value = &values[count];

        if (value->type == DB_REAL)
            snprintf(numbers[count], sizeof numbers[count], "%.17g", value->real);
        else
            snprintf(numbers[count], sizeof numbers[count], "%" PRId64, value->integer);
        texts[count] = value->type == DB_REAL || value->type == DB_INTEGER ? numbers[count] : value->text;
    }
    snprintf(name, sizeof name, "s%d", statement);
    if (!postgres->is_prepared[statement])
        PQclear(check(db, PQprepare(postgres->handle, name, db->statements[statement], 0, NULL)));
    if (db->has_failed)
        return;
    postgres->is_prepared[statement] = true;

    PGresult *answer = check(db, PQexecPrepared(postgres->handle, name, count, texts, NULL, NULL, 0));
    result->count = PQntuples(answer);
    result->columns = PQnfields(answer);
    for (int row = 0; row < result->count; row++) {
        for (int column = 0; column < result->columns; column++)
            result_add_cell(result,
                            PQgetisnull(answer, row, column) ? NULL : PQgetvalue(answer, row, column));
    }
    PQclear(answer);
}

static void roll_back(Db *db)
{
    const Postgres *postgres = db->connection;

    if (PQtransactionStatus(postgres->handle) != PQTRANS_IDLE)
        PQclear(PQexec(postgres->handle, "ROLLBACK"));
}

void db_wake_others(Db *db)
{
    script(db, "NOTIFY luft");
}

bool db_await_others(Db *db, Milliseconds patience)
{
    Postgres *postgres = db->connection;
    bool is_woken = false;

    if (PQstatus(postgres->listener) != CONNECTION_OK) {
        PQfinish(postgres->listener);
        postgres->listener = connect_to(postgres->address);
        PQclear(PQexec(postgres->listener, "LISTEN luft"));
    }
    poll(&(struct pollfd){.fd = PQsocket(postgres->listener), .events = POLLIN}, 1, (int)patience);
    PQconsumeInput(postgres->listener);
    for (PGnotify *notice; (notice = PQnotifies(postgres->listener)) != NULL; PQfreemem(notice))
        is_woken |= notice->be_pid != postgres->backend;
    return is_woken;
}

const Driver POSTGRES_DRIVER = {
    .open = open_connection,
    .close = close_connection,
    .begin = begin,
    .script = script,
    .query = query,
    .roll_back = roll_back,
    .table_count_sql = "SELECT COUNT(to_regclass($1))",
    .clustered = "",
};
