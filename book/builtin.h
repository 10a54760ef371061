/* The bytes of book/builtin.bin, a Polyglot book that `make builtin-book` grows from Luft's own analysis. */
#pragma once

#include "sys/embed.h"

Embedded builtin_book(void);
