/* Reasons are read from the line. But a search that is stopped just as its score rises has only a stub of
 * one, and any line may end in the middle of an exchange. */
#pragma once

#include "engine/engine.h"

/* The report's best line, mended if need be by a short search of its move alone. That search overwrites the
 * report's lines, and happens only when the report has just one. */
Line whole_line(Engine *engine, const GameRecord *record, const SearchReport *report);

/* The search counts the captures that follow its line, but does not list them. This adds them. */
void line_finish_exchange(const Position *start, Line *line);

/* How many plies to show: `least`, or as many more as bear out a mate or a gain and end an exchange. */
int line_shown_length(const Position *position, const Line *line, int least);
