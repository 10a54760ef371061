/* The actions of `luft book` that write a book. */
#pragma once

#include "sys/args/command.h"

extern const Flag FLAG_BOOK_OUTPUT;
extern const Flag FLAG_BOOK_PLIES;
extern const Flag FLAG_BOOK_MIN_GAMES;
extern const Flag FLAG_BOOK_SIDE;
extern const Flag FLAG_BOOK_REPERTOIRE;
extern const Flag FLAG_BOOK_POSITIONS;
extern const Flag FLAG_BOOK_NODES;

ExitCode run_book_build(const Arguments *arguments, Error *error);
ExitCode run_book_grow(const Arguments *arguments, Error *error);
