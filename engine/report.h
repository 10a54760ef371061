/* Turning what the search found into lines that are fit to show. */
#pragma once

#include "engine/worker.h"

/* Tidies the lines in place, and tells the listener. */
SearchReport report_lines(const Search *search, Line *lines);
