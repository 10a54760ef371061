#include "play/typed_actions.h"

#include <stdio.h>
#include <string.h>

#include "notation/spoken_move.h"
#include "sys/words.h"

/* NULL if the action is allowed. */
static const char *refusal_of(const Match *match, Seat seat, const char *text)
{
    Verdict verdict = {0};

    return match->setup.rules->preview(match->state, seat, text, &verdict, NULL) ? NULL : verdict.refusal;
}

static bool needs_promotion(const Match *match, Seat seat, const char *text)
{
    const char *refusal = refusal_of(match, seat, text);

    return refusal != NULL && strcmp(refusal, REFUSAL_NEEDS_PROMOTION) == 0;
}

/* Where the move that lacks its piece ends, since an action may hold more than one. */
static int end_of_promotion(const Match *match, Seat seat, const char *action)
{
    char start[TYPED_ACTION_SIZE];
    int length = 0;

    do {
        length += 1 + (int)strcspn(action + length + 1, ", ");
        snprintf(start, sizeof start, "%.*s", length, action);
    } while (action[length] != '\0' && !needs_promotion(match, seat, start));
    return length;
}

static void add_promotions(const Match *match, Seat seat, const char *letters, char action[TYPED_ACTION_SIZE])
{
    for (; *letters != '\0' && needs_promotion(match, seat, action); letters++) {
        const int end = end_of_promotion(match, seat, action);
        char completed[TYPED_ACTION_SIZE];
        int length = end;

        while (length > 0 && strchr("+#!?=", action[length - 1]) != NULL)
            length--;
        snprintf(completed, sizeof completed, "%.*s%c%s", length, action, *letters, action + end);
        memcpy(action, completed, sizeof completed);
    }
}

static const char *skip_word(const char *text, const char *word)
{
    const char *rest = text;

    return word_is(word_next(&rest), word) ? skip_space(rest) : text;
}

/* "Go for goal, 40% in all: move e5 e7, c4 c6; pass e7 c10 (85%); end." After a comma the verb is the last.
 */
static void read_plan(const char *text, TypedActions *typed)
{
    const char *colon = strchr(text, ':');
    Word verb = {"", 0};

    typed->count = 0;
    for (text = skip_space(colon != NULL ? colon + 1 : text);
         *text != '\0' && typed->count < MOST_TYPED_ACTIONS;) {
        const size_t length = strcspn(text, ";,");
        const char *rest = text;
        const Word first = word_next(&rest);
        const bool has_verb = first.length > 1 && (first.start[1] < '0' || first.start[1] > '9');
        const int action_length = (int)strcspn(text, ";,(.");

        if (action_length > 0)
            snprintf(typed->texts[typed->count++], TYPED_ACTION_SIZE, "%.*s %.*s", has_verb ? 0 : verb.length,
                     verb.start, action_length, text);
        if (text[length] != ',')
            verb.length = 0;
        else if (has_verb)
            verb = first;
        text = skip_space(text + length + (text[length] != '\0'));
    }
    typed->count += typed->count == 0;
}

/* "Try e4,d4. It...", "Bid 12*, and play...", "Move the knight on g1 to f3." */
static void read_sentence(const Match *match, Seat seat, const char *text, char action[TYPED_ACTION_SIZE])
{
    static const char *const ENDS[] = {". ", ", and ", ", with "};
    char sentence[TYPED_ACTION_SIZE];

    snprintf(sentence, sizeof sentence, "%.*s ", TYPED_ACTION_SIZE - 2,
             skip_word(skip_word(skip_word(text, "try"), "play"), "bid"));
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        char *end = strstr(sentence, ENDS[i]);

        if (end != NULL)
            *end = '\0';
    }

    const char *refusal = refusal_of(match, seat, sentence);
    const MoveText spoken = spoken_move_read(sentence);
    if (refusal == NULL || strcmp(refusal, REFUSAL_NEEDS_PROMOTION) == 0)
        memcpy(action, sentence, sizeof sentence);
    else if (spoken.text[0] != '\0')
        snprintf(action, TYPED_ACTION_SIZE, "%s", spoken.text);
}

static bool repeats_hint(const char *text, const Verdict *hint)
{
    const size_t length = strlen(text);

    return hint != NULL && hint->action[0] != '\0' && length >= strcspn(hint->text, ",.") &&
           strncmp(text, hint->text, length) == 0;
}

void typed_actions_read(const Match *match, Seat seat, const RoomCommand *command, const Verdict *hint,
                        TypedActions *typed)
{
    const char *text = skip_word(skip_space(command->text), "hint:");
    char *action = typed->texts[0];
    const bool fits = snprintf(action, TYPED_ACTION_SIZE, "%s", command->text) < TYPED_ACTION_SIZE;
    const bool is_plan = match->setup.rules->surface == SURFACE_PITCH && !match_turn(match).secret;

    typed->count = 1;
    if (fits && refusal_of(match, seat, action) == NULL)
        return;
    /* The start of a longer text must not be taken for all of it. */
    if (!fits)
        snprintf(action, TYPED_ACTION_SIZE, "...");
    if (is_plan)
        read_plan(text, typed);
    else if (repeats_hint(text, hint) && refusal_of(match, seat, hint->action) == NULL)
        snprintf(action, TYPED_ACTION_SIZE, "%s", hint->action);
    else if (match->setup.rules->surface == SURFACE_CHESSBOARD)
        read_sentence(match, seat, text, action);
    add_promotions(match, seat, command->promotions, action);
}
