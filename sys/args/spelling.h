/* Finds the known word that is nearest to a mistyped one. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *typed;
    const char *nearest; /* NULL until a word has been considered */
    int edits;
} Spelling;

Spelling spelling_begin(const char *typed);
void spelling_consider(Spelling *spelling, const char *known);

/* Near enough to be worth suggesting. */
bool spelling_is_close(const Spelling *spelling);
