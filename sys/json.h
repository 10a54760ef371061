/* Writes JSON, one object a line. `key` is NULL for the outermost object and inside an array. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "sys/text_buffer.h"

typedef struct {
    FILE *out; /* NULL when it goes to `text` */
    TextBuffer *text;
    int depth;
    bool needs_comma;
} Json;

/* Opens the outermost object; the json_end_object that closes it also ends the line. */
Json json_begin(FILE *out);
Json json_begin_text(TextBuffer *text);

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

/* NULL is written as null. Bytes that are not UTF-8 are taken as Latin-1. */
void json_string(Json *json, const char *key, const char *text);
void json_integer(Json *json, const char *key, int64_t value);
void json_unsigned(Json *json, const char *key, uint64_t value);
void json_real(Json *json, const char *key, double value);
void json_boolean(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);
