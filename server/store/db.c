#include "server/store/db.h"

#include <string.h>

#include "server/memory.h"
#include "server/store/driver.h"

/* A cell is one of these, then its text and a zero. */
enum { CELL_NULL = 'n', CELL_TEXT = 't' };

void result_add_cell(Result *result, const char *text)
{
    const char kind = text != NULL ? CELL_TEXT : CELL_NULL;

    text_buffer_append(&result->cells, &kind, 1);
    text_buffer_append(&result->cells, text != NULL ? text : "", text != NULL ? strlen(text) + 1 : 1);
}

const char *rows_text(Rows *rows)
{
    const char *cell = rows->next_cell;

    if (rows->cells_left == 0)
        return NULL;
    rows->cells_left--;
    rows->next_cell += strlen(cell) + 1;
    return cell[0] == CELL_TEXT ? cell + 1 : NULL;
}

int64_t rows_integer(Rows *rows)
{
    const char *text = rows_text(rows);

    return text != NULL ? strtoll(text, NULL, 10) : 0;
}

double rows_real(Rows *rows)
{
    const char *text = rows_text(rows);

    return text != NULL ? strtod(text, NULL) : 0;
}

bool db_location_is_postgres(const char *location)
{
    return strstr(location, "postgresql://") == location || strstr(location, "postgres://") == location;
}

Db *db_open(const char *location, Error *error)
{
    Db *db = NEW(Db);

    db->driver = db_location_is_postgres(location) ? &POSTGRES_DRIVER : &SQLITE_DRIVER;
    db->driver->open(db, location);
    *error = db->failure;
    if (!db->has_failed) {
        db_begin(db);
        schema_migrate(db);
        if (db_commit(db, error))
            return db;
    }
    /* An address may hold a password. */
    error_add_context(error, "%s", db_is_shared(db) ? "PostgreSQL" : location);
    db_close(db);
    return NULL;
}

void db_close(Db *db)
{
    db_forget_rows(db);
    db->driver->close(db);
    free(db);
}

void db_begin(Db *db)
{
    db->has_failed = db->has_written = false;
    db->driver->begin(db);
}

bool db_commit(Db *db, Error *error)
{
    db_forget_rows(db);
    if (!db->has_failed)
        db->driver->script(db, "COMMIT");
    if (!db->has_failed)
        return true;
    *error = db->failure;
    db->driver->roll_back(db);
    return false;
}

void db_fail(Db *db, const char *cause)
{
    if (!db->has_failed)
        error_set(&db->failure, "%.*s", (int)strcspn(cause, "\n"), cause);
    db->has_failed = true;
}

bool db_has_failed(const Db *db)
{
    return db->has_failed;
}

bool db_has_written(const Db *db)
{
    return db->has_written;
}

Rows db_query(Db *db, const char *sql, const DbValue *values)
{
    int statement = 0;

    while (statement < MOST_STATEMENTS && db->statements[statement] != NULL &&
           db->statements[statement] != sql)
        statement++;
    if (statement == MOST_STATEMENTS)
        db_fail(db, "too many statements");
    if (db->has_failed || statement == MOST_STATEMENTS)
        return (Rows){0};

    Result *result = NEW(Result);
    list_add(&db->results, &result->link);
    db->statements[statement] = sql;
    db->has_written |= strncmp(sql, "SELECT", strlen("SELECT")) != 0;
    db->driver->query(db, statement, values != NULL ? values : &(DbValue){.type = DB_END}, result);
    if (result->cells.failed)
        db_fail(db, "out of memory");
    if (db->has_failed)
        return (Rows){0};
    return (Rows){result->count, result->columns, result->cells.data, result->count * result->columns};
}

int64_t db_number(Db *db, const char *sql, const DbValue *values)
{
    Rows rows = db_query(db, sql, values);

    return rows_integer(&rows);
}

void db_forget_rows(Db *db)
{
    for (Result *result; (result = list_take(&db->results)) != NULL; free(result))
        text_buffer_free(&result->cells);
}

Milliseconds db_date(const Db *db)
{
    return db->date;
}

bool db_is_shared(const Db *db)
{
    return db->driver == &POSTGRES_DRIVER;
}

bool db_copy_to_file(Db *db, const char *path, Error *error)
{
    DB_QUERY(db, "VACUUM INTO $1", db_text(path));
    return !db->has_failed || FAIL(error, "%s: %s", path, db->failure.cause);
}
