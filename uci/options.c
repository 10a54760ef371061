#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#include "book/tablebase.h"
#include "engine/parameters.h"
#include "sys/numbers.h"
#include "sys/words.h"
#include "uci/connection.h"

typedef enum { OPTION_SPIN, OPTION_CHECK, OPTION_STRING, OPTION_BUTTON } OptionKind;

/* `number` for a spin or a check, `text` for a string. */
typedef struct {
    int64_t number;
    const char *text;
} Value;

typedef struct {
    const char *name;
    OptionKind kind;
    bool (*apply)(Connection *connection, Value value, Error *error);
    int64_t initial; /* strings start empty */
    int64_t min;
    int64_t max;
} Option;

static bool set_threads(Connection *connection, Value value, Error *error)
{
    return engine_set_threads(connection->engine, (int)value.number, error);
}

static bool set_hash(Connection *connection, Value value, Error *error)
{
    return engine_set_hash(connection->engine, value.number, error);
}

static bool clear_hash(Connection *connection, Value value, Error *error)
{
    (void)value, (void)error;
    engine_clear(connection->engine);
    return true;
}

/* A client offers pondering only to an engine that lists this option; `go ponder` is all that matters. */
static bool set_ponder(Connection *connection, Value value, Error *error)
{
    (void)connection, (void)value, (void)error;
    return true;
}

static bool set_line_count(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->settings.line_count = (int)value.number;
    return true;
}

static bool set_move_overhead(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->settings.move_overhead = value.number;
    return true;
}

static bool prepare_skill(Connection *connection, Error *error)
{
    if (connection->skill == NULL)
        connection->skill = skill_create(connection->clock, error);
    return connection->skill != NULL;
}

static bool set_skill_level(Connection *connection, Value value, Error *error)
{
    if (value.number < SKILL_LEVEL_FULL && !prepare_skill(connection, error))
        return false;
    connection->settings.skill_level = (int)value.number;
    return true;
}

static bool set_limits_strength(Connection *connection, Value value, Error *error)
{
    if (value.number && !prepare_skill(connection, error))
        return false;
    connection->settings.limits_strength = value.number != 0;
    return true;
}

static bool set_elo(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->settings.elo = (int)value.number;
    return true;
}

static bool set_chess960(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->settings.dialect = value.number ? DIALECT_CHESS960 : DIALECT_STANDARD;
    return true;
}

static bool set_shows_wdl(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->settings.shows_wdl = value.number != 0;
    return true;
}

static bool set_network(Connection *connection, Value value, Error *error)
{
    if (strcmp(value.text, connection->settings.network_path) == 0)
        return true;
    if (!engine_set_network(connection->engine, value.text[0] != '\0' ? value.text : NULL, error))
        return false;
    snprintf(connection->settings.network_path, PATH_SIZE, "%s", value.text);
    return true;
}

static bool set_uses_book(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->lookups.uses_book = value.number != 0;
    return true;
}

static bool set_book(Connection *connection, Value value, Error *error)
{
    return lookups_set_book(&connection->lookups, value.text, error);
}

static bool set_seed(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->settings.seed = (uint64_t)value.number;
    return true;
}

static bool set_tablebase_path(Connection *connection, Value value, Error *error)
{
    const bool is_new = strcmp(value.text, connection->lookups.table_path) != 0;

    if (!lookups_set_tablebase(&connection->lookups, value.text, output_warnings(&connection->output), error))
        return false;
    if (is_new && value.text[0] != '\0')
        output_remark(&connection->output, "Found Syzygy tables of up to %d pieces", tablebase_largest());
    return true;
}

static bool set_tablebase_pieces(Connection *connection, Value value, Error *error)
{
    (void)error;
    connection->lookups.tablebase_pieces = (int)value.number;
    return true;
}

static bool set_log(Connection *connection, Value value, Error *error)
{
    return output_set_log(&connection->output, value.text, error);
}

// clang-format off
static const Option OPTIONS[] = {
    {"Threads",           OPTION_SPIN,   set_threads,       1, 1, MAX_THREADS},
    {"Hash",              OPTION_SPIN,   set_hash,          DEFAULT_HASH_MB, 1, MAX_HASH_MB},
    {"Clear Hash",        OPTION_BUTTON, clear_hash,        .initial = 0},
    {"Ponder",            OPTION_CHECK,  set_ponder,        .initial = false},
    {"MultiPV",           OPTION_SPIN,   set_line_count,    1, 1, 500},
    {"Move Overhead",     OPTION_SPIN,   set_move_overhead, 10, 0, 5000},
    {"Skill Level",       OPTION_SPIN,   set_skill_level,   SKILL_LEVEL_FULL, 0, SKILL_LEVEL_FULL},
    {"UCI_LimitStrength", OPTION_CHECK,  set_limits_strength, .initial = false},
    {"UCI_Elo",           OPTION_SPIN,   set_elo,           1500, ELO_WEAKEST, ELO_FULL},
    {"UCI_Chess960",      OPTION_CHECK,  set_chess960,      .initial = false},
    {"UCI_ShowWDL",       OPTION_CHECK,  set_shows_wdl,     .initial = false},
    {"OwnBook",           OPTION_CHECK,  set_uses_book,     .initial = false},
    {"BookFile",          OPTION_STRING, set_book,          .initial = 0},
    {"Seed",              OPTION_SPIN,   set_seed,          0, 0, INT32_MAX},
    {"SyzygyPath",        OPTION_STRING, set_tablebase_path,        .initial = 0},
    {"SyzygyProbeLimit",  OPTION_SPIN,   set_tablebase_pieces,  MAX_TABLEBASE_PIECES, 0, MAX_TABLEBASE_PIECES},
    {"EvalFile",          OPTION_STRING, set_network,       .initial = 0},
    {"Debug Log File",    OPTION_STRING, set_log,           .initial = 0},
};
// clang-format on

static Option option_for(const SearchParameter *parameter)
{
    return (Option){parameter->name,    OPTION_SPIN,      NULL,
                    parameter->initial, parameter->least, parameter->most};
}

static void list_option(Output *output, Option option)
{
    if (option.kind == OPTION_SPIN)
        output_line(output, "option name %s type spin default %" PRId64 " min %" PRId64 " max %" PRId64,
                    option.name, option.initial, option.min, option.max);
    else if (option.kind == OPTION_CHECK)
        output_line(output, "option name %s type check default %s", option.name,
                    option.initial ? "true" : "false");
    else
        output_line(output, "option name %s type %s", option.name,
                    option.kind == OPTION_STRING ? "string default <empty>" : "button");
}

void uci_list_options(Connection *connection)
{
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        list_option(&connection->output, OPTIONS[i]);
    for (const SearchParameter *parameter = TUNED_PARAMETERS; parameter->name != NULL; parameter++)
        list_option(&connection->output, option_for(parameter));
}

bool uci_list_parameters(Connection *connection, const char *text, Error *error)
{
    enum { STEPS_IN_RANGE = 20 };

    (void)text;
    for (const SearchParameter *parameter = TUNED_PARAMETERS; parameter->name != NULL; parameter++) {
        const double step = (double)(parameter->most - parameter->least) / STEPS_IN_RANGE;

        output_line(&connection->output, "%s, int, %d, %d, %d, %g, 0.002", parameter->name, *parameter->value,
                    parameter->least, parameter->most, step < 0.5 ? 0.5 : step);
    }
    return TUNED_PARAMETERS[0].name != NULL || FAIL(error, "spsa needs a tuning build: make TUNE=1");
}

void uci_reset_options(Connection *connection)
{
    Error ignored; /* the engine already has the defaults that need memory */

    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        OPTIONS[i].apply(connection, (Value){OPTIONS[i].initial, ""}, &ignored);
}

/* Word by word, so that neither case nor spacing matters. */
static bool is_named(const char *name, Word given)
{
    const char *cursor = given.start;
    const char *end = given.start + given.length;

    for (Word wanted = word_next(&name); wanted.length > 0; wanted = word_next(&name)) {
        const Word word = word_next(&cursor);

        if (cursor > end || word.length != wanted.length ||
            strncasecmp(word.start, wanted.start, (size_t)word.length) != 0)
            return false;
    }
    return cursor == end;
}

/* From the cursor's next word to the end of the last one before `stop`, which may be NULL. */
static Word words_until(const char **cursor, const char *stop)
{
    Word span = {skip_space(*cursor), 0};

    for (Word word = word_next(cursor); word.length > 0 && !(stop != NULL && word_is(word, stop));
         word = word_next(cursor))
        span.length = (int)(word.start + word.length - span.start);
    return span;
}

/* Tuners and sliders send numbers such as 7.5 and 64.0. */
static bool read_rounded(Word given, int64_t *number)
{
    char text[64];
    double real;

    snprintf(text, sizeof text, "%.*s", given.length, given.start);
    if (word_to_integer(given, number))
        return true;
    if (given.length >= (int)sizeof text || strpbrk(text, "xX") != NULL || !parse_real(text, &real) ||
        fabs(real) > INT32_MAX)
        return false;
    *number = llround(real);
    return true;
}

static bool read_value(Option option, Word given, Value *value, Error *error)
{
    if (option.kind == OPTION_SPIN &&
        !(read_rounded(given, &value->number) && value->number >= option.min && value->number <= option.max))
        return FAIL(error, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%.*s'", option.name,
                    option.min, option.max, word_quoted_length(given), given.start);
    if (option.kind == OPTION_CHECK) {
        value->number = word_is(given, "true");
        return value->number || word_is(given, "false") ||
               FAIL(error, "%s takes true or false, not '%.*s'", option.name, word_quoted_length(given),
                    given.start);
    }
    return given.length < PATH_SIZE ||
           FAIL(error, "the value of %s is longer than %d bytes", option.name, PATH_SIZE - 1);
}

bool uci_set_option(Connection *connection, const char *text, Error *error)
{
    if (!word_is(word_next(&text), "name"))
        return FAIL(error, "write: setoption name NAME value VALUE");

    const Word name = words_until(&text, "value");
    const Word given = words_until(&text, NULL);
    char string[PATH_SIZE];
    Value value = {0, string};

    snprintf(string, sizeof string, "%.*s", word_is(given, "<empty>") ? 0 : given.length, given.start);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (is_named(OPTIONS[i].name, name))
            return read_value(OPTIONS[i], given, &value, error) && OPTIONS[i].apply(connection, value, error);
    }
    for (const SearchParameter *parameter = TUNED_PARAMETERS; parameter->name != NULL; parameter++) {
        if (!is_named(parameter->name, name))
            continue;
        if (!read_value(option_for(parameter), given, &value, error))
            return false;
        *parameter->value = (int)value.number;
        return true;
    }
    return FAIL(error, "there is no option '%.*s'", word_quoted_length(name), name.start);
}
