#include "sys/args/help.h"

#include <string.h>

enum { PAGE_WIDTH = 80, COMMAND_COLUMN = 12, FLAG_COLUMN = 22 };

/* Goes on from `column`, wrapping at spaces and keeping the text's own line breaks. */
static void print_wrapped(const char *text, int column, int indent, FILE *out)
{
    while (*text != '\0') {
        const int length = (int)strcspn(text, " \n");

        if (column > indent && column + 1 + length >= PAGE_WIDTH)
            column = fprintf(out, "\n%*s", indent, "") - 1;
        column += fprintf(out, "%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        if (*text == '\n')
            column = fprintf(out, "\n%*s", text[1] == '\n' ? 0 : indent, "") - 1;
        text += *text != '\0';
    }
    fputc('\n', out);
}

/* A label of `column` characters is already printed; the text goes beside it, or below if it is long. */
static void print_beside(const char *text, int column, int indent, FILE *out)
{
    if (column + 2 > indent)
        column = fprintf(out, "\n") - 1;
    fprintf(out, "%*s", indent - column, "");
    print_wrapped(text, indent, indent, out);
}

static void print_flag(const Flag *flag, FILE *out)
{
    char text[512];
    int column = fprintf(out, "  --%s", flag->name);

    if (flag->kind != FLAG_IS_SWITCH)
        column += fprintf(out, " %s", flag->value_name);
    if (flag->fallback != NULL)
        snprintf(text, sizeof text, "%s (default %s)", flag->help, flag->fallback);
    else
        snprintf(text, sizeof text, "%s", flag->help);
    print_beside(text, column, FLAG_COLUMN, out);
}

void help_print_program(const Program *program, FILE *out)
{
    print_wrapped(program->introduction, 0, 0, out);
    fprintf(out, "\nUsage: %s COMMAND [FLAGS]\n\nCommands:\n", program->name);
    for (const Command *const *command = program->commands; *command != NULL; command++)
        print_beside((*command)->summary, fprintf(out, "  %s", (*command)->name), COMMAND_COLUMN, out);
    print_beside("Show a command's flags and examples: help COMMAND", fprintf(out, "  help"), COMMAND_COLUMN,
                 out);
    fprintf(out, "\n%s", program->closing);
}

void help_print_command(const Program *program, const Command *command, FILE *out)
{
    fprintf(out, "Usage: %s %s", program->name, command->name);
    if (command->operands != NULL)
        fprintf(out, " %s", command->operands);
    fprintf(out, "%s\n\n%s.\n", command->flags[0] != NULL ? " [FLAGS]" : "", command->summary);
    if (command->details != NULL) {
        fputc('\n', out);
        print_wrapped(command->details, 0, 0, out);
    }
    if (command->flags[0] != NULL)
        fprintf(out, "\nFlags:\n");
    for (int i = 0; command->flags[i] != NULL; i++)
        print_flag(command->flags[i], out);
    fprintf(out, "\nExamples:\n");
    for (const char *line = command->examples; *line != '\0';) {
        const int length = (int)strcspn(line, "\n");

        fprintf(out, "  %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
}
