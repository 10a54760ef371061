/* Search results spelt out as moves, for testing what reads them. */
#pragma once

#include "engine/search_types.h"

/* Fails the test if a move is not legal. */
Line line_from(const Position *position, const char *moves, Score score);
