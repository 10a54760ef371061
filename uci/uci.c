#include "uci/uci.h"

#include <stdlib.h>
#include <string.h>

#include "notation/text_reader.h"
#include "sys/thread.h"
#include "sys/version.h"
#include "sys/words.h"
#include "uci/connection.h"

typedef bool (*Handler)(Connection *connection, const char *text, Error *error);

static bool identify(Connection *connection, const char *text, Error *error)
{
    (void)text, (void)error;
    output_line(&connection->output, "id name Luft " LUFT_VERSION);
    output_line(&connection->output, "id author the Luft developers");
    uci_list_options(connection);
    output_line(&connection->output, "uciok");
    return true;
}

static bool say_ready(Connection *connection, const char *text, Error *error)
{
    (void)text, (void)error;
    output_line(&connection->output, "readyok");
    return true;
}

static bool begin_new_game(Connection *connection, const char *text, Error *error)
{
    (void)text, (void)error;
    engine_clear(connection->engine);
    return true;
}

static bool ignore(Connection *connection, const char *text, Error *error)
{
    (void)connection, (void)text, (void)error;
    return true;
}

static bool refuse_long_line(Connection *connection, const char *text, Error *error)
{
    (void)text;
    connection->has_position = false; /* it may have been a `position` */
    return FAIL(error, "a line is longer than the limit of %d bytes", LONGEST_LINE);
}

typedef struct {
    const char *name;
    Handler handle;
    RequestKind kind;
} UciCommand;

/* No line of input holds a line feed, so none can be mistaken for this. */
static const char LONG_LINE[] = "\n";

// clang-format off
static const UciCommand COMMANDS[] = {
    {"uci",        identify,          REQUEST_OTHER},
    {"isready",    say_ready,         REQUEST_READY},
    {"ucinewgame", begin_new_game,    REQUEST_OTHER},
    {"setoption",  uci_set_option,    REQUEST_OTHER},
    {"position",   uci_position,      REQUEST_OTHER},
    {"go",         uci_go,            REQUEST_SEARCH},
    {"hint",       uci_hint,          REQUEST_SEARCH},
    {"d",          uci_display,       REQUEST_OTHER},
    {"eval",       uci_evaluate,      REQUEST_OTHER},
    {"bench",      uci_bench,         REQUEST_JOB},
    {"genfens",    uci_generate_fens, REQUEST_JOB},
    {"spsa",       uci_list_parameters, REQUEST_OTHER},
    {"debug",      ignore,            REQUEST_OTHER},
    {"register",   ignore,            REQUEST_OTHER},
};
// clang-format on

static const UciCommand PERFT = {"go perft", uci_perft, REQUEST_JOB};
static const UciCommand TOO_LONG = {LONG_LINE, refuse_long_line, REQUEST_OTHER};

/* Leaves the cursor after the command's name. NULL if there is no such command. */
static const UciCommand *find_command(const char **cursor)
{
    if (strcmp(*cursor, LONG_LINE) == 0)
        return &TOO_LONG;

    const Word name = word_next(cursor);
    const char *after_next = *cursor;
    if (word_is(name, "go") && word_is(word_next(&after_next), "perft")) {
        *cursor = after_next;
        return &PERFT;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (word_is(name, COMMANDS[i].name))
            return &COMMANDS[i];
    }
    return NULL;
}

static void *work(void *argument)
{
    Connection *connection = argument;
    Error error;

    while ((connection->request = inbox_next(&connection->inbox)) != NULL) {
        const char *text = connection->request->line;
        const UciCommand *command = find_command(&text);

        if (command == NULL)
            error_set(&error, "unknown command '%.60s'", skip_space(connection->request->line));
        if (command == NULL || !command->handle(connection, text, &error))
            output_error(&connection->output, &error);
        inbox_finish(&connection->inbox);
    }
    return NULL;
}

/* The protocol says to skip unknown words, and read the rest of the line. Luft's own commands are short, and
 * count only at its start. */
static const char *skip_unknown_words(const char *line)
{
    static const char *const STANDARD[] = {"uci",      "debug",      "isready",  "setoption",
                                           "register", "ucinewgame", "position", "go",
                                           "stop",     "ponderhit",  "quit"};
    const char *cursor = line;

    if (find_command(&cursor) != NULL)
        return line;
    cursor = line;
    for (Word word = word_next(&cursor); word.length > 0 && !word_is(word, "name");
         word = word_next(&cursor)) {
        for (int i = 0; i < COUNT_OF(STANDARD); i++) {
            if (word_is(word, STANDARD[i]))
                return word.start;
        }
    }
    return line;
}

/* Returns false at `quit`. */
static bool receive(Connection *connection, const char *whole_line)
{
    const char *line = skip_unknown_words(whole_line);
    const char *cursor = line;
    const Word name = word_next(&cursor);

    output_log_input(&connection->output, whole_line);
    if (word_is(name, "stop")) {
        inbox_stop(&connection->inbox, NO_LIMIT);
    } else if (word_is(name, "quit")) {
        inbox_stop(&connection->inbox, connection->clock() - SAME_SCRIPT_MILLISECONDS);
    } else if (word_is(name, "ponderhit")) {
        inbox_ponder_hit(&connection->inbox);
    } else if (name.length > 0 || line == LONG_LINE) {
        cursor = line;
        const UciCommand *command = find_command(&cursor);

        if (!inbox_add(&connection->inbox, command != NULL ? command->kind : REQUEST_OTHER, line,
                       connection->clock()))
            output_remark(&connection->output, "ERROR: out of memory");
    }
    return !word_is(name, "quit");
}

/* Reads no further than the line's end, so it never waits for more than the client has sent. NULL at the
 * end of input. */
static const char *read_line(FILE *input, char *line)
{
    size_t length = 0;
    int byte;

    while ((byte = getc(input)) != EOF && byte != '\n' && byte != '\r') {
        if (length < LONGEST_LINE)
            line[length] = (char)(byte == '\0' ? ' ' : byte);
        length++;
    }
    if (length > LONGEST_LINE)
        return LONG_LINE;
    line[length] = '\0';
    return byte == EOF && length == 0 ? NULL : line;
}

static void read_commands(Connection *connection, const UciSetup *setup, char *buffer)
{
    for (char *const *line = setup->opening_lines; line != NULL && *line != NULL; line++) {
        if (!receive(connection, *line))
            return;
    }
    for (const char *line; (line = read_line(setup->input, buffer)) != NULL;) {
        if (!receive(connection, line))
            return;
    }
}

static bool converse(Connection *connection, const UciSetup *setup, Error *error)
{
    char *buffer = malloc(LONGEST_LINE + 1);
    pthread_t thread;

    uci_reset_options(connection);
    if (buffer == NULL || !uci_position(connection, "startpos", error) ||
        !thread_start(&thread, work, connection)) {
        free(buffer);
        return FAIL(error, "not enough memory to start");
    }
    read_commands(connection, setup, buffer);
    inbox_close(&connection->inbox);
    thread_join(thread);
    free(buffer);
    return true;
}

bool uci_run(const UciSetup *setup, Error *error)
{
    Connection connection = {.engine = engine_create(DEFAULT_HASH_MB, 1, error), .clock = setup->clock};

    if (connection.engine == NULL)
        return false;
    engine_set_clock(connection.engine, setup->clock);
    output_init(&connection.output, setup->output);
    inbox_init(&connection.inbox, &connection.output);

    const bool ran = converse(&connection, setup, error);
    inbox_free(&connection.inbox);
    output_free(&connection.output);
    lookups_free(&connection.lookups);
    game_record_free(&connection.record);
    skill_destroy(connection.skill);
    engine_destroy(connection.engine);
    return ran;
}
