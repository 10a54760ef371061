/* The state of one UCI conversation. Only the working thread touches it, but for `output` and `inbox`. */
#pragma once

#include "engine/engine.h"
#include "engine/levels/skill.h"
#include "notation/fen.h"
#include "sys/files.h"
#include "uci/inbox.h"
#include "uci/lookups.h"

/* The options that are read when a search starts. */
typedef struct {
    int line_count;
    Milliseconds move_overhead;
    Dialect dialect;
    bool shows_wdl;
    bool limits_strength;
    int elo;
    int skill_level;
    uint64_t seed;                /* 0 to vary */
    char network_path[PATH_SIZE]; /* of the one in use; empty for the built-in one */
} Settings;

typedef struct {
    Engine *engine;
    Skill *skill; /* NULL until an option weakens the play */
    Clock clock;
    Output output;
    Inbox inbox;
    Settings settings;
    Lookups lookups;
    GameRecord record;
    bool has_position;      /* false after a `position` that was refused */
    const Request *request; /* the one being carried out */
    Milliseconds last_answer;
} Connection;

/* Each takes the rest of its line. After a failure the caller prints the error. */
bool uci_position(Connection *connection, const char *text, Error *error);
bool uci_go(Connection *connection, const char *text, Error *error);
bool uci_hint(Connection *connection, const char *text, Error *error);
bool uci_set_option(Connection *connection, const char *text, Error *error);
bool uci_perft(Connection *connection, const char *text, Error *error);
bool uci_bench(Connection *connection, const char *text, Error *error);
bool uci_display(Connection *connection, const char *text, Error *error);
bool uci_evaluate(Connection *connection, const char *text, Error *error);
bool uci_generate_fens(Connection *connection, const char *text, Error *error);
bool uci_list_parameters(Connection *connection, const char *text, Error *error);

void uci_list_options(Connection *connection);
void uci_reset_options(Connection *connection);

static inline bool connection_check_position(const Connection *connection, Error *error)
{
    return connection->has_position || FAIL(error, "there is no position, because the last one was refused");
}
