#include "train/human/habits.h"

enum { SLOTS = 1 << 22, FEWEST_GAMES = 3 };

typedef struct {
    uint32_t signature;
    int32_t games;
} Tally;

struct HabitCounter {
    Tally slots[SLOTS];
};

HabitCounter *habit_counter_create(void)
{
    return calloc(1, sizeof(HabitCounter));
}

/* Moves that share a slot wear each other's counts down, and so the commoner one stays. */
void habit_counter_add(HabitCounter *counter, const Position *position, Move move)
{
    const uint32_t signature = habit_signature(position, move);
    Tally *tally = &counter->slots[signature % SLOTS];

    if (tally->games == 0)
        tally->signature = signature;
    tally->games += tally->signature == signature ? 1 : -1;
}

static int by_signature(const void *a, const void *b)
{
    const uint32_t first = ((const Tally *)a)->signature;
    const uint32_t second = ((const Tally *)b)->signature;

    return (first > second) - (first < second);
}

static int commonest_first(const void *a, const void *b)
{
    const int difference = ((const Tally *)b)->games - ((const Tally *)a)->games;

    return difference != 0 ? difference : by_signature(a, b);
}

void habit_counter_finish(HabitCounter *counter, HumanModel *model)
{
    size_t count = 0;

    for (int i = 0; i < SLOTS; i++) {
        if (counter->slots[i].games >= FEWEST_GAMES)
            counter->slots[count++] = counter->slots[i];
    }
    qsort(counter->slots, count, sizeof(Tally), commonest_first);
    count = count < MOST_HABITS ? count : MOST_HABITS;
    qsort(counter->slots, count, sizeof(Tally), by_signature);
    for (size_t i = 0; i < count; i++)
        model->habits[i].signature = counter->slots[i].signature;
    model->habit_count = count;
    free(counter);
}
