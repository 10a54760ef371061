/* Telling sound UTF-8 from bytes that are broken, or that a terminal would obey. */
#pragma once

#include <stdbool.h>

/* The bytes in the UTF-8 character that `text` starts with, or 0 if it is not well formed. */
int utf8_length(const char *text);
bool utf8_is_valid(const char *text);

/* The bytes in the control character that `text` starts with, or 0 if it is none. */
int utf8_control_length(const char *text);
