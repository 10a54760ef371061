#include "coach/page/html.h"

#include <string.h>

void html_write_character(char character, FILE *out)
{
    if (strchr("<>&\"'", character) != NULL)
        fprintf(out, "&#%d;", character);
    else
        fputc((unsigned char)character < ' ' ? ' ' : character, out);
}

void html_write_text(const char *text, FILE *out)
{
    for (; *text != '\0'; text++)
        html_write_character(*text, out);
}
