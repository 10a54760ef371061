/* A position of FutChess as text: "Ke1 Se12:4 ke15 bd13 ball=e12 turn=9 score=1-0".
 *
 * A player is its role's letter, a capital for Home, its square, and its stamina if that is not full. With no
 * players it is a kickoff between two usual lineups. */
#pragma once

#include "games/futchess/field.h"
#include "sys/error.h"

/* The field keeps its numbers. */
bool situation_read(const char *text, Field *field, Error *error);

/* Whether the word is "name=value". */
bool word_has_value(Word word, const char *name, Word *value);
