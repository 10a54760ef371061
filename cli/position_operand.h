/* POSITION: how every command is told where to start. */
#pragma once

#include "movegen/game_record.h"
#include "notation/fen.h"
#include "sys/args/command.h"

extern const Flag FLAG_MOVES;
extern const Flag FLAG_GAME;
extern const Flag FLAG_PLY;

/* For a command's list of flags. */
#define POSITION_FLAGS &FLAG_MOVES, &FLAG_GAME, &FLAG_PLY

typedef struct {
    GameRecord record; /* the caller frees it, after a failure too */
    Dialect dialect;
} GivenPosition;

/* Reads the operands from `first` on as a FEN, a file or "-", and then plays --moves. */
bool position_operand_read(const Arguments *arguments, int first, GivenPosition *given, Error *error);

/* For a variant with its own notation: the same operands as text, be it typed or in a file. Of a file it
 * is the first line with a board, or else everything. The caller frees it; NULL after an error. */
char *position_operand_text(const Arguments *arguments, int first, Error *error);

/* The operands from `first` on as one text, which the caller frees; NULL if memory runs out. */
char *operands_joined(const Arguments *arguments, int first);
