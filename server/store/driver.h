/* What each kind of database provides to db.c. */
#pragma once

#include "server/queue.h"
#include "server/store/db.h"
#include "sys/text_buffer.h"

enum { MOST_STATEMENTS = 128, MOST_PARAMETERS = 16 };

typedef struct {
    Link link;
    int count;
    int columns;
    TextBuffer cells;
} Result;

/* Each reports a failure through db_fail. */
typedef struct {
    void (*open)(Db *db, const char *location);
    void (*close)(Db *db);
    void (*begin)(Db *db); /* takes the lock, and sets the date */
    void (*script)(Db *db, const char *sql);
    void (*query)(Db *db, int statement, const DbValue *values, Result *result);
    void (*roll_back)(Db *db);
    const char *table_count_sql; /* of those that are named $1 */
    const char *clustered;       /* ends a table that is best kept in the order of its key */
} Driver;

struct Db {
    const Driver *driver;
    void *connection;
    const char *statements[MOST_STATEMENTS];
    List results;
    Milliseconds date;
    bool has_written;
    bool has_failed;
    Error failure;
};

extern const Driver SQLITE_DRIVER;
extern const Driver POSTGRES_DRIVER;

/* `text` is NULL for a null. */
void result_add_cell(Result *result, const char *text);

/* Runs inside a transaction. */
void schema_migrate(Db *db);
