/* Writes games in PGN's export form. */
#pragma once

#include <stdio.h>

#include "notation/pgn_game.h"

/* The seven standard tags come first, with "?" for those that are missing. Result, FEN and SetUp, and
 * Variant for Chess960, are made from the game itself. Ends with a blank line, so games can be joined. */
void pgn_write_text(const PgnGame *game, TextBuffer *out);
bool pgn_write(const PgnGame *game, FILE *out); /* false if memory runs out */
