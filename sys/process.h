/* Another program, spoken to through its standard input and output. */
#pragma once

#include <stdio.h>

#include "sys/error.h"

typedef struct {
    intptr_t id;
    FILE *input;  /* what the program reads */
    FILE *output; /* what the program writes */
} Process;

/* `arguments` ends with NULL; its first item is looked up on PATH. */
bool process_start(Process *process, const char *const arguments[], Error *error);

/* Closes both pipes and waits. Returns the exit code, or -1 if a signal ended the program. */
int process_finish(Process *process);
