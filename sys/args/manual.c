#include "sys/args/manual.h"

#include <ctype.h>
#include <string.h>

/* Roff reads a dot or quote at the start of a line as a request, and would bend hyphens and quotes that the
 * reader means to copy. */
static void print_escaped(const char *text, size_t length, FILE *out)
{
    if (text[0] == '.')
        fputs("\\&", out);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '-')
            fputs("\\-", out);
        else if (text[i] == '\\')
            fputs("\\e", out);
        else if (text[i] == '\'')
            fputs("\\(aq", out);
        else
            fputc(text[i], out);
    }
}

static void print_text(const char *text, FILE *out)
{
    print_escaped(text, strlen(text), out);
}

static void print_lines(const char *text, FILE *out)
{
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");

        print_escaped(text, length, out);
        fputs(length > 0 ? "\n" : ".sp\n", out);
        text += length + (text[length] == '\n');
    }
}

static void print_flag(const Flag *flag, FILE *out)
{
    fputs(".TP\n\\fB\\-\\-", out);
    print_text(flag->name, out);
    fputs("\\fR", out);
    if (flag->kind != FLAG_IS_SWITCH) {
        fputs(" \\fI", out);
        print_text(flag->value_name, out);
        fputs("\\fR", out);
    }
    fputc('\n', out);
    print_text(flag->help, out);
    if (flag->fallback != NULL) {
        fputs(" (default ", out);
        print_text(flag->fallback, out);
        fputc(')', out);
    }
    fputs(".\n", out);
}

static void print_command(const Program *program, const Command *command, FILE *out)
{
    fprintf(out, ".SS \"%s %s%s", program->name, command->name, command->operands != NULL ? " " : "");
    print_text(command->operands != NULL ? command->operands : "", out);
    fputs("\"\n", out);
    print_text(command->summary, out);
    fputs(".\n", out);
    if (command->details != NULL) {
        fputs(".PP\n", out);
        print_lines(command->details, out);
    }
    for (int i = 0; command->flags[i] != NULL; i++)
        print_flag(command->flags[i], out);
    fputs(".PP\nExamples:\n.RS 2\n.nf\n", out);
    print_lines(command->examples, out);
    fputs(".fi\n.RE\n", out);
}

void manual_print(const Program *program, const char *tagline, FILE *out)
{
    fputs(".TH ", out);
    for (const char *letter = program->name; *letter != '\0'; letter++)
        fputc(toupper((unsigned char)*letter), out);
    fprintf(out, " 6 \"\" \"%s %s\"\n.nh\n.ad l\n", program->name, program->version);
    fprintf(out, ".SH NAME\n%s \\- %s\n", program->name, tagline);
    fprintf(out, ".SH SYNOPSIS\n.B %s\n[\\fICOMMAND\\fR [\\fIOPERANDS\\fR] [\\fIFLAGS\\fR]]\n",
            program->name);
    fprintf(out, ".br\n.B %s help\n[\\fICOMMAND\\fR]\n.br\n.B %s \\-\\-version\n", program->name,
            program->name);
    fputs(".SH DESCRIPTION\n", out);
    print_lines(program->introduction, out);
    fputs(".PP\n", out);
    print_lines(program->closing, out);
    fputs(".SH COMMANDS\n", out);
    for (const Command *const *command = program->commands; *command != NULL; command++)
        print_command(program, *command, out);
    fprintf(out, ".SH \"EXIT STATUS\"\n.TP\n.B %d\nDone.\n.TP\n.B %d\nA check said no.\n", EXIT_DONE,
            EXIT_CHECK_FAILED);
    fprintf(out, ".TP\n.B %d\nBad usage or input. The cause is on standard error.\n", EXIT_BAD_INPUT);
}
