/* Finds the opening moves that are played often enough to be learnt one by one. */
#pragma once

#include "engine/levels/human_model.h"

/* Counts moves in a table of fixed size, so that any number of games fits. */
typedef struct HabitCounter HabitCounter;

HabitCounter *habit_counter_create(void);
void habit_counter_add(HabitCounter *counter, const Position *position, Move move);

/* Writes the commonest moves into the model, and frees the counter. */
void habit_counter_finish(HabitCounter *counter, HumanModel *model);
