/* Hints and reviews: the engine's findings, in the coach's words. */
#pragma once

#include "games/game.h"

void chess_hint(const GameState *state, Seat seat, Verdict *advice);
bool chess_review(const GameState *state, const ProgressListener *listener, TextBuffer *text, Json *json,
                  Error *error);
