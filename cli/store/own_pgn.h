/* PGN that Luft may write over: a checksum among its tags shows that nobody has added to it since. */
#pragma once

#include "notation/pgn_game.h"

/* `text` starts empty. False if memory runs out. */
bool own_pgn_write(const PgnGame *game, TextBuffer *text);

bool own_pgn_is_untouched(const char *text);
