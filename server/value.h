/* JSON that has been read. It keeps jansson in one file, since sys/json.h uses some of the same names. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sys/text_buffer.h"

typedef struct json_t Value;

/* NULL unless the text is an object, or empty. */
Value *value_parse(const TextBuffer *text);
void value_free(Value *value);

/* NULL if the field is absent or null. */
const Value *value_field(const Value *object, const char *name);

/* NULL past the end, or for anything but an array. */
const Value *value_item(const Value *array, int index);

/* Each is false, and changes nothing, for a value of another kind. */
bool value_text(const Value *value, const char **text);
bool value_integer(const Value *value, int64_t *number);
bool value_boolean(const Value *value, bool *truth);
