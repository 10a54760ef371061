#include <string.h>

#include "sys/args/manual.h"

static void print_choices(const char *choices, FILE *out)
{
    for (; *choices != '\0'; choices++)
        fputc(*choices == '|' ? ' ' : *choices, out);
}

/* In a usage line such as "build PGN... | probe [POSITION]", the words that are typed as they stand. */
static void print_literal_operands(const char *operands, FILE *out)
{
    while (operands != NULL && *operands != '\0') {
        const size_t length = strcspn(operands, " |[]");

        if (length > 1 && strspn(operands, "abcdefghijklmnopqrstuvwxyz") == length)
            fprintf(out, "%.*s ", (int)length, operands);
        operands += length + (operands[length] != '\0');
    }
}

static void print_flag_value(const Command *command, const Flag *flag, FILE *out)
{
    if (flag->kind == FLAG_IS_SWITCH)
        return;
    fprintf(out, "    %s:--%s:*) ", command->name, flag->name);
    if (flag->kind == FLAG_IS_CHOICE) {
        fputs("words='", out);
        print_choices(flag->value_name, out);
        fputs("'", out);
    } else if (strcmp(flag->value_name, "DIR") == 0) {
        fputs("compopt -o dirnames", out);
    } else if (strcmp(flag->value_name, "FILE") == 0) {
        fputs("compopt -o default", out);
    }
    fputs(" ;;\n", out);
}

static void print_command(const Command *command, FILE *out)
{
    for (int i = 0; command->flags[i] != NULL; i++)
        print_flag_value(command, command->flags[i], out);
    fprintf(out, "    %s:*:-*) words='--help", command->name);
    for (int i = 0; command->flags[i] != NULL; i++)
        fprintf(out, " --%s", command->flags[i]->name);
    fputs("' ;;\n", out);
    if (command->operands == NULL)
        return;
    fprintf(out, "    %s:%s:*) words='", command->name, command->name);
    print_literal_operands(command->operands, out);
    fprintf(out, "'; compopt -o default ;;\n    %s:*) compopt -o default ;;\n", command->name);
}

void completion_print(const Program *program, FILE *out)
{
    fprintf(out, "# bash completion for %s %s\n\n_%s()\n{\n", program->name, program->version, program->name);
    fputs("    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' "
          "words=''\n"
          "    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}\n"
          "    # bash splits --flag=value into three words.\n"
          "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    [[ $word == = ]] && word=''\n\n"
          "    case $command:$previous:$word in\n"
          "    :*:-*) words='--help --version' ;;\n"
          "    :* | help:help:*) words='help",
          out);
    for (const Command *const *command = program->commands; *command != NULL; command++)
        fprintf(out, " %s", (*command)->name);
    fputs("' ;;\n", out);
    for (const Command *const *command = program->commands; *command != NULL; command++)
        print_command(*command, out);
    fprintf(
        out,
        "    esac 2> /dev/null\n"
        "    # shellcheck disable=SC2207 # the words hold no spaces, and the bash of macOS has no mapfile\n"
        "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
        "}\n\ncomplete -F _%s %s\n",
        program->name, program->name);
}
