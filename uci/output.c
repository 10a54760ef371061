#include "uci/output.h"

#include <stdarg.h>

#include "sys/files.h"
#include "sys/words.h"

enum { LONGEST_OUTPUT = 4096, LONGEST_REMARK = LONGEST_OUTPUT / 4 };

void output_init(Output *output, FILE *stream)
{
    *output = (Output){.stream = stream};
    pthread_mutex_init(&output->lock, NULL);
}

void output_free(Output *output)
{
    if (output->log != NULL)
        fclose(output->log);
    pthread_mutex_destroy(&output->lock);
}

static void write_line(FILE *stream, const char *prefix, const char *line)
{
    if (stream == NULL)
        return;
    fprintf(stream, "%s%s\n", prefix, line);
    fflush(stream);
}

void output_line(Output *output, const char *format, ...)
{
    char line[LONGEST_OUTPUT];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&output->lock);
    write_line(output->stream, "", line);
    write_line(output->log, "<< ", line);
    pthread_mutex_unlock(&output->lock);
}

static bool misleads_clients(Word word)
{
    return word_is(word, "depth") || word_is(word, "time") || word_is(word, "score") || word_is(word, "pv");
}

void output_remark(Output *output, const char *format, ...)
{
    char remark[LONGEST_REMARK];
    char quoted[2 * LONGEST_REMARK + 2] = "";
    const char *cursor = remark;
    size_t used = 0;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(remark, sizeof remark, format, arguments);
    va_end(arguments);
    for (Word word = word_next(&cursor); word.length > 0; word = word_next(&cursor))
        used += (size_t)snprintf(quoted + used, sizeof quoted - used,
                                 misleads_clients(word) ? " '%.*s'" : " %.*s", word.length, word.start);
    output_line(output, "info string%s", quoted);
}

void output_error(Output *output, const Error *error)
{
    output_remark(output, "ERROR: %s", error->cause);
}

bool output_set_log(Output *output, const char *path, Error *error)
{
    FILE *log = path[0] != '\0' ? file_open(path, "a", error) : NULL;

    if (path[0] != '\0' && log == NULL)
        return false;
    pthread_mutex_lock(&output->lock);
    if (output->log != NULL)
        fclose(output->log);
    output->log = log;
    pthread_mutex_unlock(&output->lock);
    return true;
}

void output_log_input(Output *output, const char *line)
{
    pthread_mutex_lock(&output->lock);
    write_line(output->log, ">> ", line);
    pthread_mutex_unlock(&output->lock);
}

static void remark_on(const void *output, const Error *warning)
{
    output_remark((Output *)output, "Warning: %s", warning->cause);
}

Warnings output_warnings(Output *output)
{
    return (Warnings){output, remark_on};
}
