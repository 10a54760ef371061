/* UTF-8, which all text inside Luft is. */
#pragma once

#include <stdint.h>

#include "sys/text_buffer.h"

/* The bytes in the UTF-8 character that `text` starts with, or 0 if it is not well formed. */
int utf8_length(const char *text);
bool utf8_is_valid(const char *text);

/* The bytes in the control character that `text` starts with, or 0 if it is none. */
int utf8_control_length(const char *text);

/* Half of a surrogate pair becomes the replacement character. */
void utf8_append(TextBuffer *buffer, uint32_t character);

/* Windows-1252 is Latin-1 with punctuation in place of the rarely used control characters. */
uint32_t character_from_windows_1252(uint8_t byte);
