/* Several moves in one text. */
#pragma once

#include "movegen/game_record.h"

/* Plays moves in any notation, with or without move numbers and whatever else PGN allows among them. */
bool movetext_play(const char *text, GameRecord *record, Error *error);
