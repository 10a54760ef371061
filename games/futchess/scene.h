/* A match as a View, for any front end to draw. */
#pragma once

#include "games/futchess/attempt.h"
#include "games/futchess/fixture.h"

void scene_show(const Fixture *fixture, Seat viewer, View *view);

/* Adds the path of an attempt, and who may react to it. */
void scene_show_attempt(const Field *field, const Attempt *attempt, View *view);
