/* Several moves in one text. */
#pragma once

#include <stdio.h>

#include "movegen/game_record.h"

/* Plays moves in any notation, with or without move numbers and whatever else PGN allows among them. */
bool movetext_play(const char *text, GameRecord *record, Error *error);

/* As in "12... Nf6 13. e5". */
void movetext_print(const Position *start, const Move *moves, int count, FILE *out);
