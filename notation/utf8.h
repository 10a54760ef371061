#pragma once

/* The bytes in the UTF-8 character that `text` starts with, or 0 if it is not well formed. */
int utf8_length(const char *text);
