/* Questions about the text that follows, for the few places where PGN cannot be read without it. Each is
 * asked with the rest of the current line, and uses nothing up. */
#pragma once

#include "notation/text_reader.h"

/* After an opening brace: whether a closing one comes before any other brace. */
bool pgn_comment_closes(TextReader *text, const char *rest);

/* After a closing brace: whether the game has another that closes nothing. */
bool pgn_has_spare_brace(TextReader *text, const char *rest);

/* Whether only comments are left of the game. */
bool pgn_game_ends_here(TextReader *text, const char *rest);

/* Whether the line is a bare FEN, and the next that is not blank starts with a move. */
bool pgn_is_start_line(TextReader *text, const char *line);
