/* A review in the forms that programs read. */
#pragma once

#include <stdio.h>

#include "coach/review.h"
#include "notation/pgn_game.h"
#include "sys/json.h"

/* Adds scores, marks, explanations and better lines to the game that was reviewed, in place of an earlier
 * review's. False when memory runs out. */
bool annotate_game(const Review *review, PgnGame *game);

/* The players and the moves, as fields of an open object. A name may be NULL. */
void review_write_json(const Review *review, const char *const names[COLOR_COUNT], Json *json);

void annotate_as_json(const Review *review, const PgnGame *game, FILE *out);
