#include "play/outcome_words.h"

#include <string.h>

static const struct {
    const char *cause;
    const char *explanation;
} DRAWS[] = {
    {"stalemate", "The side to move has no legal move, and is not in check."},
    {"repetition", "The same position has come up three times."},
    {"fifty-moves", "Fifty moves each have passed with no capture or pawn move."},
    {"insufficient-material", "Too few pieces are left to give checkmate."},
    {"timeout", "Time ran out, but the other side could not have won."},
};

Sentence outcome_words(const Match *match)
{
    const Outcome outcome = match_outcome(match);
    Sentence words = {"It is a draw."};

    if (match->ending == ENDING_ABORT)
        sentence_set(&words, "The game was called off.");
    if (outcome.winner != NO_SEAT)
        sentence_set(&words, "%s wins.", match->setup.rules->seat_names[outcome.winner]);
    for (int i = 0; outcome.winner == NO_SEAT && i < COUNT_OF(DRAWS); i++) {
        if (strcmp(outcome.cause, DRAWS[i].cause) == 0)
            sentence_add(&words, " %s", DRAWS[i].explanation);
    }
    return words;
}
