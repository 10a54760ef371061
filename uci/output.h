/* Everything that the engine says over UCI, and the debug log. Any thread may call these. */
#pragma once

#include <pthread.h>
#include <stdio.h>

#include "sys/error.h"

typedef struct {
    pthread_mutex_t lock;
    FILE *stream;
    FILE *log; /* may be NULL */
} Output;

void output_init(Output *output, FILE *stream);
void output_free(Output *output);

/* Writes one whole line, and flushes it. */
void output_line(Output *output, const char *format, ...) PRINTF_LIKE(2, 3);

/* An `info string`. Words that some clients parse even there, such as "score", are put in quotes. */
void output_remark(Output *output, const char *format, ...) PRINTF_LIKE(2, 3);
void output_error(Output *output, const Error *error);
Warnings output_warnings(Output *output);

/* An empty path closes the log. After a failure the old log stays open. */
bool output_set_log(Output *output, const char *path, Error *error);
void output_log_input(Output *output, const char *line);
