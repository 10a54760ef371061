/* Commands and flags as tables, from which parsing, validation and help are all made. */
#pragma once

#include <stdio.h>

#include "sys/error.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_CHECK_FAILED = 1, /* a check said no */
    EXIT_BAD_INPUT = 2
} ExitCode;

typedef enum {
    FLAG_IS_SWITCH,
    FLAG_IS_INTEGER, /* from `min` to `max` */
    FLAG_IS_REAL,    /* likewise */
    FLAG_IS_TEXT,
    FLAG_IS_CHOICE /* one of the words in `value_name`, as in "white|black" */
} FlagKind;

typedef struct {
    const char *name; /* without the dashes */
    FlagKind kind;
    const char *value_name;
    const char *help;
    const char *fallback; /* the default, as a user would type it; may be NULL */
    int64_t min;
    int64_t max;
} Flag;

enum { MAX_FLAGS_A_COMMAND = 32 };

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands; /* as the usage line shows them; NULL if it takes none */
    const char *summary;
    const char *details;  /* may be NULL */
    const char *examples; /* one a line */
    const Flag *flags[MAX_FLAGS_A_COMMAND + 1];

    /* With EXIT_BAD_INPUT the cause in `error` is printed, unless it is empty. */
    ExitCode (*run)(const Arguments *arguments, Error *error);
} Command;

typedef struct {
    const char *name;
    const char *version;
    const char *introduction;
    const char *closing;
    const Command *const *commands; /* ends with NULL */
} Program;

struct Arguments {
    const Program *program;
    const Command *command;
    const char *values[MAX_FLAGS_A_COMMAND];
    char **operands;
    int operand_count;
};

/* Runs the command that argv[1] names, or help, --help or --version, and reports any error. */
ExitCode program_run(const Program *program, int argc, char **argv);

/* Prints "luft: cause" to standard error: for a bad record when the command goes on. */
void program_complain(const Program *program, const Error *error);
Warnings program_warnings(const Program *program);

/* Values were validated when they were parsed. An absent flag gives its default, or else zero or NULL. */
bool flag_given(const Arguments *arguments, const Flag *flag);
const char *flag_text(const Arguments *arguments, const Flag *flag);
int64_t flag_integer(const Arguments *arguments, const Flag *flag);
double flag_real(const Arguments *arguments, const Flag *flag);
int flag_choice(const Arguments *arguments, const Flag *flag); /* its place in the list, or -1 */

/* For `return BAD_INPUT(error, ...)` from a command. */
#define BAD_INPUT(...) (error_set(__VA_ARGS__), EXIT_BAD_INPUT)
