/* The operator's commands. They may run beside a server, which follows within a second. */
#include <sodium.h>

#include "server/command_line.h"
#include "server/notices.h"
#include "server/people/passwords.h"
#include "sys/data_folder.h"

enum { PASSWORD_BYTES = 10 };

typedef struct {
    Db *db;
    int64_t player;
    const char *operand;
    char report[128];
    Error *error;
} Task;

static Db *open_existing(const Arguments *arguments, int operands, Error *error)
{
    char location[PATH_SIZE];

    if (arguments->operand_count != operands)
        error_set(error, "%s takes %s", arguments->command->name, arguments->command->operands);
    else if (!database_location(arguments, location, error))
        return NULL;
    else if (!db_location_is_postgres(location) && !file_is_ordinary(location))
        error_set(error, "there is no database at %s", location);
    else
        return db_open(location, error);
    return NULL;
}

static ExitCode change_account(const Arguments *arguments, int operands, bool (*change)(Task *), Error *error)
{
    Task task = {.db = open_existing(arguments, operands, error), .error = error};

    if (task.db == NULL)
        return EXIT_BAD_INPUT;
    db_begin(task.db);
    task.player = players_named(task.db, arguments->operands[0]);
    task.operand = arguments->operands[operands - 1];

    bool is_done = task.player != 0 ? change(&task)
                                    : FAIL(error, "no account is called '%.40s'", arguments->operands[0]);
    if (is_done)
        notices_post_from_outside(task.db, task.player);
    is_done &= db_commit(task.db, error);
    db_close(task.db);
    if (is_done)
        puts(task.report);
    return is_done ? EXIT_DONE : EXIT_BAD_INPUT;
}

static bool reset_password(Task *task)
{
    unsigned char bytes[PASSWORD_BYTES];
    char hash[PASSWORD_HASH_SIZE];

    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(task->report, sizeof task->report, bytes, sizeof bytes);
    if (!password_hash(task->report, hash))
        return FAIL(task->error, "out of memory");
    DB_QUERY(task->db, "UPDATE players SET password = $2 WHERE id = $1", db_integer(task->player),
             db_text(hash));
    DB_QUERY(task->db, "DELETE FROM tokens WHERE player = $1", db_integer(task->player));
    return true;
}

static bool rename_account(Task *task)
{
    const int64_t owner = players_named(task->db, task->operand);

    if (!players_check_name(task->operand, task->error))
        return false;
    if (owner != 0 && owner != task->player)
        return FAIL(task->error, "the name %s is taken", task->operand);
    players_set_name(task->db, task->player, task->operand);
    snprintf(task->report, sizeof task->report, "Renamed to %s.", task->operand);
    return true;
}

static bool set_ban(Task *task, bool is_banned)
{
    DB_QUERY(task->db, "UPDATE players SET is_banned = $2 WHERE id = $1", db_integer(task->player),
             db_integer(is_banned));
    snprintf(task->report, sizeof task->report, "%s is %s.", task->operand,
             is_banned ? "banned" : "no longer banned");
    return true;
}

static bool ban(Task *task)
{
    return set_ban(task, true);
}

static bool unban(Task *task)
{
    return set_ban(task, false);
}

static ExitCode run_reset_password(const Arguments *arguments, Error *error)
{
    return change_account(arguments, 1, reset_password, error);
}

static ExitCode run_rename(const Arguments *arguments, Error *error)
{
    return change_account(arguments, 2, rename_account, error);
}

static ExitCode run_ban(const Arguments *arguments, Error *error)
{
    return change_account(arguments, 1, ban, error);
}

static ExitCode run_unban(const Arguments *arguments, Error *error)
{
    return change_account(arguments, 1, unban, error);
}

static ExitCode run_back_up(const Arguments *arguments, Error *error)
{
    Db *db = open_existing(arguments, 1, error);

    if (db == NULL)
        return EXIT_BAD_INPUT;

    const bool is_done = db_is_shared(db) ? FAIL(error, "back PostgreSQL up with pg_dump")
                                          : db_copy_to_file(db, arguments->operands[0], error);
    db_close(db);
    return is_done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command RESET_PASSWORD_COMMAND = {.name = "reset-password",
                                        .operands = "NAME",
                                        .summary =
                                            "Print a new password for an account, and sign it out everywhere",
                                        .examples = "luft-server reset-password some_name",
                                        .flags = {&DATABASE_FLAG},
                                        .run = run_reset_password};

const Command RENAME_COMMAND = {.name = "rename",
                                .operands = "NAME NEW_NAME",
                                .summary = "Give an account another name",
                                .examples = "luft-server rename some_name other_name",
                                .flags = {&DATABASE_FLAG},
                                .run = run_rename};

const Command BAN_COMMAND = {.name = "ban",
                             .operands = "NAME",
                             .summary = "Shut an account out, and take it off the leaderboards",
                             .examples = "luft-server ban some_name",
                             .flags = {&DATABASE_FLAG},
                             .run = run_ban};

const Command UNBAN_COMMAND = {.name = "unban",
                               .operands = "NAME",
                               .summary = "Lift a ban",
                               .examples = "luft-server unban some_name",
                               .flags = {&DATABASE_FLAG},
                               .run = run_unban};

const Command BACK_UP_COMMAND = {.name = "back-up",
                                 .operands = "NEW_FILE",
                                 .summary = "Copy an SQLite database, even while it is in use",
                                 .examples = "luft-server back-up monday.sqlite",
                                 .flags = {&DATABASE_FLAG},
                                 .run = run_back_up};
