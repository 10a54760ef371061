/* A search that is stopped just as its score rises knows its move but only a stub of the line, and reasons
 * are read from the line. */
#pragma once

#include "engine/engine.h"

/* The report's best line, mended if need be by a short search of its move alone. That search overwrites the
 * report's lines, and happens only when the report has just one. */
Line whole_line(Engine *engine, const History *history, const SearchReport *report);
