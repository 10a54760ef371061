#include "server/value.h"

#include <jansson.h>

Value *value_parse(const TextBuffer *text)
{
    json_t *value = text->length == 0 ? json_object()
                                      : json_loadb(text->data, text->length, JSON_REJECT_DUPLICATES, NULL);

    if (json_is_object(value))
        return value;
    json_decref(value);
    return NULL;
}

void value_free(Value *value)
{
    json_decref(value);
}

const Value *value_field(const Value *object, const char *name)
{
    const json_t *field = json_object_get(object, name);

    return json_is_null(field) ? NULL : field;
}

const Value *value_item(const Value *array, int index)
{
    return json_array_get(array, (size_t)index);
}

bool value_text(const Value *value, const char **text)
{
    if (!json_is_string(value))
        return false;
    *text = json_string_value(value);
    return true;
}

bool value_integer(const Value *value, int64_t *number)
{
    if (!json_is_integer(value))
        return false;
    *number = json_integer_value(value);
    return true;
}

bool value_boolean(const Value *value, bool *truth)
{
    if (!json_is_boolean(value))
        return false;
    *truth = json_is_true(value);
    return true;
}
