/* Whose line to believe when several threads have searched. */
#pragma once

#include "engine/search_types.h"

/* The index of the line to play, of one from each thread. The earlier is preferred among equals. */
int vote_on_lines(const Line *const lines[], int count);
