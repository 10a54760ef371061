/* Reviews as one web page that needs no other file. */
#pragma once

#include <stdio.h>

#include "coach/review.h"
#include "notation/pgn_game.h"

/* The first game gives the page its title. Tags and comments are shown as plain text. */
void report_begin(const PgnGame *first, FILE *out);
void report_add_game(const Review *review, const PgnGame *game, FILE *out);
void report_end(FILE *out);
