/* Breaking text into lines at spaces. */
#pragma once

#include "sys/words.h"

/* The next line of at most `columns`. The text is used up when `**cursor` is zero. */
Word wrap_next_line(const char **cursor, int columns);

int wrap_count_lines(const char *text, int columns);
