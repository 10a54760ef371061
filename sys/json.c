#include "sys/json.h"

#include <inttypes.h>
#include <math.h>

#include "sys/utf8.h"

static void write_quoted(FILE *out, const char *text)
{
    fputc('"', out);
    while (*text != '\0') {
        const unsigned char byte = (unsigned char)*text;
        const int length = utf8_length(text);

        if (byte == '"' || byte == '\\')
            fprintf(out, "\\%c", byte);
        else if (byte < ' ' || byte == 0x7f || length == 0)
            fprintf(out, "\\u%04x", byte);
        else
            fwrite(text, 1, (size_t)length, out);
        text += length > 0 ? length : 1;
    }
    fputc('"', out);
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        fputs(", ", json->out);
    json->needs_comma = true;
    if (key != NULL) {
        write_quoted(json->out, key);
        fputs(": ", json->out);
    }
}

static void open_bracket(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    fputc(bracket, json->out);
    json->depth++;
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket)
{
    fputc(bracket, json->out);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0)
        fputc('\n', json->out);
}

Json json_begin(FILE *out)
{
    Json json = {.out = out};

    json_begin_object(&json, NULL);
    return json;
}

void json_begin_object(Json *json, const char *key)
{
    open_bracket(json, key, '{');
}

void json_end_object(Json *json)
{
    close_bracket(json, '}');
}

void json_begin_array(Json *json, const char *key)
{
    open_bracket(json, key, '[');
}

void json_end_array(Json *json)
{
    close_bracket(json, ']');
}

void json_string(Json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text == NULL)
        fputs("null", json->out);
    else
        write_quoted(json->out, text);
}

void json_integer(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
}

void json_unsigned(Json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    fprintf(json->out, "%" PRIu64, value);
}

void json_real(Json *json, const char *key, double value)
{
    begin_value(json, key);
    if (isfinite(value))
        fprintf(json->out, "%.6g", value);
    else
        fputs("null", json->out);
}

void json_boolean(Json *json, const char *key, bool value)
{
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_null(Json *json, const char *key)
{
    json_string(json, key, NULL);
}
