#include "sys/args/spelling.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "sys/numbers.h"

enum { LONGEST_WORD = 32, CLOSE_EDITS = 2 };

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const char *typed, const char *known)
{
    const int rows = (int)strnlen(typed, LONGEST_WORD);
    const int columns = (int)strnlen(known, LONGEST_WORD);
    int edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            const bool differs = tolower((unsigned char)typed[i - 1]) != tolower((unsigned char)known[j - 1]);
            edits[i][j] =
                min_int(edits[i - 1][j - 1] + differs, min_int(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && typed[i - 1] == known[j - 2] && typed[i - 2] == known[j - 1])
                edits[i][j] = min_int(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[rows][columns];
}

Spelling spelling_begin(const char *typed)
{
    return (Spelling){.typed = typed, .edits = INT_MAX};
}

void spelling_consider(Spelling *spelling, const char *known)
{
    const int edits = edit_distance(spelling->typed, known);

    if (edits < spelling->edits) {
        spelling->nearest = known;
        spelling->edits = edits;
    }
}

bool spelling_is_close(const Spelling *spelling)
{
    return spelling->edits <= CLOSE_EDITS && spelling->edits < (int)strlen(spelling->typed);
}
