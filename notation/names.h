/* The names and letters of squares, pieces, sides and outcomes. */
#pragma once

#include "movegen/game_record.h"

const char *square_name(Square square);      /* "e4" */
const char *piece_type_name(PieceType type); /* "knight" */
const char *color_name(Color color);         /* "White" */
const char *status_name(Status status);      /* "fifty-moves", as in JSON */

/* As in FEN: capitals for White. */
char piece_letter(Piece piece);
Piece piece_from_letter(char letter); /* NO_PIECE if it is none */

/* Reads the first two characters; NO_SQUARE if they are not a square. */
Square square_from_name(const char *text);
