/* The flags of `luft hint` that variants read too. */
#pragma once

#include "shell/command.h"

extern const Flag FLAG_QUIET;
extern const Flag FLAG_LINES;
