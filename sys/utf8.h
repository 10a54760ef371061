/* Making UTF-8, which all text inside Luft is. */
#pragma once

#include <stdint.h>

#include "sys/characters.h"
#include "sys/text_buffer.h"

/* Half of a surrogate pair becomes the replacement character. */
void utf8_append(TextBuffer *buffer, uint32_t character);

/* Windows-1252 is Latin-1 with punctuation in place of the rarely used control characters. */
uint32_t character_from_windows_1252(uint8_t byte);
