/* Hints and reviews: the engine's findings, in the coach's words. */
#pragma once

#include "coach/lesson.h"
#include "games/game.h"

void chess_hint(const GameState *state, Seat seat, Verdict *advice);
bool chess_review(const GameState *state, const ProgressListener *listener, TextBuffer *text, Json *json,
                  Error *error);

/* A hint that prefers a good move which shows the lesson. */
void chess_hint_for_lesson(const GameState *state, LessonTopic topic, Verdict *advice);
