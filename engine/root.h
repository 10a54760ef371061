/* Iterative deepening: search the root one ply deeper each time, until a limit is reached. */
#pragma once

#include "engine/worker.h"

/* Leaves the result in the worker's lines. */
void root_deepen(Worker *worker);
