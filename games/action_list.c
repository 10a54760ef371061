#include "games/action_list.h"

#include <string.h>

#include "sys/words.h"

static Word next_action(const char **cursor, const char *separators)
{
    const char *start = skip_space(*cursor);
    const size_t digits = strspn(start, "0123456789");

    if (start[digits] == '.')
        start = skip_space(start + digits + strspn(start + digits, "."));

    const size_t length = strcspn(start, separators);
    *cursor = start + length + (start[length] != '\0');
    return (Word){start, (int)length};
}

bool action_list_play(const char *text, const char *separators, ActionTaker take, void *context, Error *error)
{
    char action[SENTENCE_SIZE];
    Verdict verdict;

    while (*text != '\0') {
        const Word word = next_action(&text, separators);

        snprintf(action, sizeof action, "%.*s", word.length, word.start);
        if (word.length > 0 && !take(context, action, &verdict))
            return FAIL(error, "'%.40s' cannot be played: %s", action, verdict.text);
    }
    return true;
}
