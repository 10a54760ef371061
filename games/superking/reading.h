/* Reading several moves of Super King. Commas and spaces both separate them, and move numbers are optional.
 */
#pragma once

#include "games/superking/refusal.h"

/* What a player may type at once: one move, or both of White's. With one, `second` is NO_MOVE. */
SanVerdict super_read_turn(const SuperRecord *record, const char *text, SuperTurn *turn, Refusal *refusal);

/* Plays a game's moves, such as "1. e4,d4 d5". It may stop in the middle of White's turn. */
bool super_play_text(SuperRecord *record, const char *text, Error *error);
