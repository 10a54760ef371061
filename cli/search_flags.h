/* The flags of every command that searches. */
#pragma once

#include "cli/flags.h"
#include "engine/engine.h"

extern const Flag FLAG_TIME;
extern const Flag FLAG_DEPTH;
extern const Flag FLAG_NODES;
extern const Flag FLAG_SYZYGY;

/* For a command's list of flags. */
#define SEARCH_FLAGS &FLAG_TIME, &FLAG_DEPTH, &FLAG_NODES, &FLAG_THREADS, &FLAG_HASH, &FLAG_SYZYGY

bool search_flags_give_limit(const Arguments *arguments);

/* One second, unless some limit is given. */
SearchLimits search_flags_limits(const Arguments *arguments);

/* Also opens the tables of --syzygy. */
Engine *search_flags_engine(const Arguments *arguments, Error *error);

/* Stops the search at Ctrl-C, once console_catch_interrupt has been called. */
extern const SearchListener INTERRUPT_LISTENER;
