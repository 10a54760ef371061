/* Users' text, kept as text in a page. */
#pragma once

#include <stdio.h>

void html_write_character(char character, FILE *out);
void html_write_text(const char *text, FILE *out);
