/* SQLite or PostgreSQL behind one interface and one dialect. One transaction runs at a time, among all
 * processes. After its first failure a transaction does nothing and finds no rows, so only the commit needs
 * checking. */
#pragma once

#include "sys/clock.h"
#include "sys/error.h"

typedef struct Db Db;

typedef enum { DB_END, DB_NULL, DB_INTEGER, DB_REAL, DB_TEXT } DbType;

typedef struct {
    DbType type;
    int64_t integer;
    double real;
    const char *text;
} DbValue;

static inline DbValue db_integer(int64_t value)
{
    return (DbValue){.type = DB_INTEGER, .integer = value};
}

static inline DbValue db_real(double value)
{
    return (DbValue){.type = DB_REAL, .real = value};
}

static inline DbValue db_text(const char *text)
{
    return (DbValue){.type = text != NULL ? DB_TEXT : DB_NULL, .text = text};
}

/* Null for 0. */
static inline DbValue db_reference(int64_t id)
{
    return (DbValue){.type = id != 0 ? DB_INTEGER : DB_NULL, .integer = id};
}

/* A cursor over rows that stay valid until db_forget_rows or the end of the transaction. */
typedef struct {
    int count;
    int columns;
    const char *next_cell;
    int cells_left;
} Rows;

/* Each reads the next cell. A null, or a cell past the end, is NULL or zero. */
const char *rows_text(Rows *rows);
int64_t rows_integer(Rows *rows);
double rows_real(Rows *rows);

/* A file's path, or a postgresql:// address. Makes or migrates the schema. */
Db *db_open(const char *location, Error *error);
void db_close(Db *db);
bool db_location_is_postgres(const char *location);

void db_begin(Db *db);
bool db_commit(Db *db, Error *error); /* rolls back after a failure */
void db_fail(Db *db, const char *cause);
bool db_has_failed(const Db *db);
bool db_has_written(const Db *db);

/* `sql` is a constant, whose address finds its prepared statement. Its parameters are $1, $2 and so on. */
Rows db_query(Db *db, const char *sql, const DbValue *values);
#define DB_QUERY(db, sql, ...) db_query(db, sql, (const DbValue[]){__VA_ARGS__, {.type = DB_END}})

/* The first cell, or zero. */
int64_t db_number(Db *db, const char *sql, const DbValue *values);
#define DB_NUMBER(db, sql, ...) db_number(db, sql, (const DbValue[]){__VA_ARGS__, {.type = DB_END}})

void db_forget_rows(Db *db);

/* Only for SQLite, and outside a transaction. It never overwrites a database. */
bool db_copy_to_file(Db *db, const char *path, Error *error);

/* Since 1970, by the one clock that all of the database's processes share, as the transaction began. */
Milliseconds db_date(const Db *db);

/* Whether other servers may be using the database too. The rest is only for one that is. */
bool db_is_shared(const Db *db);
void db_wake_others(Db *db); /* once this transaction commits */

/* Waits up to `patience` to be woken. It has a connection of its own, for a thread of its own. */
bool db_await_others(Db *db, Milliseconds patience);
