/* FutChess's forms of the commands. */
#pragma once

#include "sys/args/command.h"

ExitCode futchess_hint(const Arguments *arguments, Error *error);
ExitCode futchess_moves(const Arguments *arguments, Error *error);
