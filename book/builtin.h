/* The bytes of book/builtin.bin, a Polyglot book that `make builtin-book` grows from Luft's own analysis. */
#pragma once

#include <stdint.h>

extern const uint8_t BUILTIN_BOOK[];
extern const uint8_t BUILTIN_BOOK_END[];
