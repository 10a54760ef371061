#include "games/tuning_samples.h"

#include <stdlib.h>

enum { GAMES_FOR_EACH_HELD_OUT = 10 };

/* Returns the array, perhaps moved. If it cannot grow it stays as it was, and so does `capacity`. */
static void *with_room(void *array, size_t item_size, size_t needed, size_t *capacity)
{
    void *grown = needed > *capacity ? realloc(array, 2 * needed * item_size) : NULL;

    if (grown == NULL)
        return array;
    *capacity = 2 * needed;
    return grown;
}

static bool reserve(TuningSamples *samples, int weight_count)
{
    const size_t items = samples->count + 1;
    const size_t terms = samples->term_count + (size_t)weight_count;

    samples->items = with_room(samples->items, sizeof *samples->items, items, &samples->capacity);
    samples->terms = with_room(samples->terms, sizeof *samples->terms, terms, &samples->term_capacity);
    return items <= samples->capacity && terms <= samples->term_capacity;
}

void tuning_samples_add(TuningSamples *samples, const int *counts, int weight_count, double estimate)
{
    TuningSample sample = {.first_term = samples->term_count,
                           .held_out =
                               samples->games % GAMES_FOR_EACH_HELD_OUT == GAMES_FOR_EACH_HELD_OUT - 1,
                           .estimate = (float)estimate};

    if (!reserve(samples, weight_count)) {
        samples->overflowed = true;
        return;
    }
    for (int term = 0; term < weight_count; term++) {
        if (counts[term] != 0)
            samples->terms[samples->term_count++] = (TermCount){(int16_t)term, (int16_t)counts[term]};
    }
    sample.term_count = (int)(samples->term_count - sample.first_term);
    samples->items[samples->count++] = sample;
}

void tuning_samples_end_game(TuningSamples *samples, double result)
{
    for (; samples->game_start < samples->count; samples->game_start++)
        samples->items[samples->game_start].result = (float)result;
    samples->games++;
}

void tuning_samples_free(TuningSamples *samples)
{
    free(samples->items);
    free(samples->terms);
    *samples = (TuningSamples){0};
}
