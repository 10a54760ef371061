#include "sys/args/command.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sys/args/help.h"
#include "sys/args/spelling.h"
#include "sys/console.h"
#include "sys/data_folder.h"
#include "sys/numbers.h"

/* What getopt_long returns. */
enum { FOUND_OPERAND = 1, FOUND_HELP = 'h', FOUND_NO_VALUE = ':', FOUND_FIRST_FLAG = 256 };

static const char *given_value(const Arguments *arguments, const Flag *flag)
{
    for (int i = 0; arguments->command->flags[i] != NULL; i++) {
        if (arguments->command->flags[i] == flag)
            return arguments->values[i];
    }
    return NULL;
}

static int find_choice(const Flag *flag, const char *value)
{
    const char *choice = flag->value_name;

    for (int index = 0; value != NULL && *choice != '\0'; index++) {
        const size_t length = strcspn(choice, "|");

        if (strlen(value) == length && strncasecmp(choice, value, length) == 0)
            return index;
        choice += length + (choice[length] == '|');
    }
    return -1;
}

bool flag_given(const Arguments *arguments, const Flag *flag)
{
    return given_value(arguments, flag) != NULL;
}

const char *flag_text(const Arguments *arguments, const Flag *flag)
{
    return flag_given(arguments, flag) ? given_value(arguments, flag) : flag->fallback;
}

int64_t flag_integer(const Arguments *arguments, const Flag *flag)
{
    const char *text = flag_text(arguments, flag);
    int64_t value;

    return text != NULL && parse_integer(text, &value) ? value : 0;
}

double flag_real(const Arguments *arguments, const Flag *flag)
{
    const char *text = flag_text(arguments, flag);
    double value;

    return text != NULL && parse_real(text, &value) ? value : 0;
}

int flag_choice(const Arguments *arguments, const Flag *flag)
{
    return find_choice(flag, flag_text(arguments, flag));
}

static bool check_value(const Flag *flag, const char *value, Error *error)
{
    int64_t integer;
    double real;

    if (flag->kind == FLAG_IS_CHOICE && find_choice(flag, value) < 0)
        return FAIL(error, "--%s takes one of %s, not '%.60s'", flag->name, flag->value_name, value);
    if ((flag->kind == FLAG_IS_INTEGER &&
         !(parse_integer(value, &integer) && integer >= flag->min && integer <= flag->max)) ||
        (flag->kind == FLAG_IS_REAL &&
         !(parse_real(value, &real) && real >= (double)flag->min && real <= (double)flag->max))) {
        const char *what = flag->kind == FLAG_IS_INTEGER ? "a whole number" : "a number";

        if (flag->max == INT64_MAX)
            return FAIL(error, "--%s takes %s from %" PRId64 " up, not '%.60s'", flag->name, what, flag->min,
                        value);
        return FAIL(error, "--%s takes %s from %" PRId64 " to %" PRId64 ", not '%.60s'", flag->name, what,
                    flag->min, flag->max, value);
    }
    return true;
}

static bool refuse_flag(const Arguments *arguments, const char *typed, Error *error)
{
    const Command *command = arguments->command;
    Spelling spelling = spelling_begin(typed + strspn(typed, "-"));

    for (int i = 0; command->flags[i] != NULL; i++)
        spelling_consider(&spelling, command->flags[i]->name);
    if (spelling_is_close(&spelling))
        return FAIL(error, "%s has no flag '%.60s'; did you mean --%s?", command->name, typed,
                    spelling.nearest);
    return FAIL(error, "%s has no flag '%.60s'; see '%s help %s'", command->name, typed,
                arguments->program->name, command->name);
}

/* getopt_long takes any unique prefix, but a script that used one would break when a flag is added. */
static bool is_spelled_out(const Flag *flag, const char *typed)
{
    return strcspn(typed + 2, "=") == strlen(flag->name);
}

static bool parse_arguments(Arguments *arguments, int argc, char **argv, bool *wants_help, Error *error)
{
    const Command *command = arguments->command;
    struct option options[MAX_FLAGS_A_COMMAND + 2] = {{"help", no_argument, NULL, FOUND_HELP}};

    for (int i = 0; command->flags[i] != NULL; i++) {
        const int needs_value = command->flags[i]->kind == FLAG_IS_SWITCH ? no_argument : required_argument;

        options[i + 1] = (struct option){command->flags[i]->name, needs_value, NULL, FOUND_FIRST_FLAG + i};
    }
    optind = 0;
    for (int found, at = 1; (found = getopt_long(argc, argv, "-:h", options, NULL)) != -1; at = optind) {
        if (found == FOUND_OPERAND)
            arguments->operands[arguments->operand_count++] = optarg;
        else if (found == FOUND_HELP)
            *wants_help = true;
        else if (found == FOUND_NO_VALUE)
            return FAIL(error, "%s needs a value", argv[at]);
        else if (found < FOUND_FIRST_FLAG ||
                 !is_spelled_out(command->flags[found - FOUND_FIRST_FLAG], argv[at]))
            return refuse_flag(arguments, argv[at], error);
        else if (!check_value(command->flags[found - FOUND_FIRST_FLAG], optarg != NULL ? optarg : "", error))
            return false;
        else
            arguments->values[found - FOUND_FIRST_FLAG] = optarg != NULL ? optarg : "";
    }
    while (optind < argc)
        arguments->operands[arguments->operand_count++] = argv[optind++];
    if (command->operands == NULL && arguments->operand_count > 0)
        return FAIL(error, "%s takes only flags, not '%.60s'", command->name, arguments->operands[0]);
    return true;
}

static const Command *find_command(const Program *program, const char *name, Error *error)
{
    Spelling spelling = spelling_begin(name);

    for (const Command *const *command = program->commands; *command != NULL; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        spelling_consider(&spelling, (*command)->name);
    }
    spelling_consider(&spelling, "help");
    error_set(error, "there is no command '%.60s'; the nearest is '%s', and '%s --help' lists them all", name,
              spelling.nearest, program->name);
    return NULL;
}

static ExitCode run_help(const Program *program, const char *topic, Error *error)
{
    if (topic == NULL || strcmp(topic, "help") == 0) {
        help_print_program(program, stdout);
        return EXIT_DONE;
    }

    const Command *command = find_command(program, topic, error);
    if (command == NULL)
        return EXIT_BAD_INPUT;
    help_print_command(program, command, stdout);
    return EXIT_DONE;
}

static ExitCode dispatch(const Program *program, int argc, char **argv, Error *error)
{
    if (argc < 2 || strcmp(argv[1], "help") == 0 || strcmp(argv[1], "--help") == 0 ||
        strcmp(argv[1], "-h") == 0)
        return run_help(program, argc > 2 ? argv[2] : NULL, error);
    if (strcmp(argv[1], "--version") == 0) {
        printf("%s %s\n", program->name, program->version);
        return EXIT_DONE;
    }

    if (argv[1][0] == '-')
        return BAD_INPUT(error, "a command must come before '%.60s'; '%s --help' lists them", argv[1],
                         program->name);

    Arguments arguments = {.program = program, .command = find_command(program, argv[1], error)};
    if (arguments.command == NULL)
        return EXIT_BAD_INPUT;
    arguments.operands = calloc((size_t)argc, sizeof *arguments.operands);
    if (arguments.operands == NULL)
        return BAD_INPUT(error, "out of memory");

    ExitCode code = EXIT_BAD_INPUT;
    bool wants_help = false;
    if (parse_arguments(&arguments, argc - 1, argv + 1, &wants_help, error))
        code = wants_help ? run_help(program, argv[1], error) : arguments.command->run(&arguments, error);
    free(arguments.operands);
    return code;
}

void program_complain(const Program *program, const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", program->name, error->cause);
}

static void print_warning(const void *program, const Error *warning)
{
    Error marked = *warning;

    error_add_context(&marked, "warning");
    program_complain(program, &marked);
}

Warnings program_warnings(const Program *program)
{
    return (Warnings){program, print_warning};
}

ExitCode program_run(const Program *program, int argc, char **argv)
{
    Error error = {0};

    file_survive_size_limit();

    const ExitCode code = dispatch(program, argc, argv, &error);
    if (code == EXIT_BAD_INPUT && error.cause[0] != '\0')
        program_complain(program, &error);
    if (console_check_output(&error))
        return code;
    program_complain(program, &error);
    return EXIT_BAD_INPUT;
}
