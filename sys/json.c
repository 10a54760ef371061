#include "sys/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "sys/utf8.h"

static void put(Json *json, const char *bytes, size_t count)
{
    if (json->out != NULL)
        fwrite(bytes, 1, count, json->out);
    else
        text_buffer_append(json->text, bytes, count);
}

static void put_text(Json *json, const char *text)
{
    put(json, text, strlen(text));
}

PRINTF_LIKE(2, 3) static void put_short(Json *json, const char *format, ...)
{
    char text[32];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_text(json, text);
}

/* How many bytes from here on stand for themselves. */
static size_t plain_length(const char *text)
{
    size_t length = 0;

    for (int step = 1; step > 0; length += (size_t)step) {
        const unsigned char byte = (unsigned char)text[length];

        step = byte < ' ' || byte == '"' || byte == '\\' || byte == 0x7f ? 0
               : byte < 0x80                                             ? 1
                                                                         : utf8_length(text + length);
    }
    return length;
}

static void write_quoted(Json *json, const char *text)
{
    put_text(json, "\"");
    while (*text != '\0') {
        const size_t length = plain_length(text);

        if (length > 0)
            put(json, text, length);
        else if (*text == '"' || *text == '\\')
            put_short(json, "\\%c", *text);
        else
            put_short(json, "\\u%04x", (unsigned char)*text);
        text += length > 0 ? length : 1;
    }
    put_text(json, "\"");
}

static void begin_value(Json *json, const char *key)
{
    if (json->needs_comma)
        put_text(json, ", ");
    json->needs_comma = true;
    if (key != NULL) {
        write_quoted(json, key);
        put_text(json, ": ");
    }
}

static void open_bracket(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    put(json, &bracket, 1);
    json->depth++;
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket)
{
    put(json, &bracket, 1);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0)
        put_text(json, "\n");
}

Json json_begin_text(TextBuffer *text)
{
    Json json = {.text = text};

    json_begin_object(&json, NULL);
    return json;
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
        put_text(json, "null");
    else
        write_quoted(json, text);
}

void json_integer(Json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    put_short(json, "%" PRId64, value);
}

void json_unsigned(Json *json, const char *key, uint64_t value)
{
    begin_value(json, key);
    put_short(json, "%" PRIu64, value);
}

void json_real(Json *json, const char *key, double value)
{
    begin_value(json, key);
    if (isfinite(value))
        put_short(json, "%.6g", value);
    else
        put_text(json, "null");
}

void json_boolean(Json *json, const char *key, bool value)
{
    begin_value(json, key);
    put_text(json, value ? "true" : "false");
}

void json_null(Json *json, const char *key)
{
    json_string(json, key, NULL);
}
