/* Help text, made from the command table. */
#pragma once

#include "sys/args/command.h"

void help_print_program(const Program *program, FILE *out);
void help_print_command(const Program *program, const Command *command, FILE *out);
