/* A review in the forms that programs read. */
#pragma once

#include <stdio.h>

#include "coach/review.h"
#include "notation/pgn_game.h"

/* Adds scores, marks, explanations and better lines to the game that was reviewed, and takes nothing away.
 * False when memory runs out. */
bool annotate_game(const Review *review, PgnGame *game);

void annotate_as_json(const Review *review, const PgnGame *game, FILE *out);
