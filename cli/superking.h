/* Super King's forms of the commands. */
#pragma once

#include "games/superking/record.h"
#include "sys/args/command.h"

ExitCode superking_hint(const Arguments *arguments, Error *error);
ExitCode superking_moves(const Arguments *arguments, Error *error);
ExitCode superking_perft(const Arguments *arguments, Error *error);

/* Reads the operands from `first` on as a FEN, a file or "-", and then plays --moves. */
bool superking_operand_read(const Arguments *arguments, int first, SuperRecord *record, Error *error);
