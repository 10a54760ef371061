/* Moves as people say them: "knight to f3", "bishop takes e5", "castle queenside". */
#pragma once

#include "notation/coordinates.h"

/* The same move in a notation that san_read takes, or empty if the words are no move. */
MoveText spoken_move_read(const char *text);
