/* Building what the coach says. */
#pragma once

#include "movegen/position.h"

enum { SENTENCE_CAPACITY = 500 };

/* A zeroed Sentence is empty. What does not fit is cut off. */
typedef struct {
    char text[SENTENCE_CAPACITY];
} Sentence;

void sentence_set(Sentence *sentence, const char *format, ...) PRINTF_LIKE(2, 3);
void sentence_add(Sentence *sentence, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds another sentence, after a space if both have words. */
void sentence_join(Sentence *sentence, const char *next);
void sentence_capitalise(Sentence *sentence);

/* "knight on f3". The article is the caller's, since it may be "The", "the" or "your". */
Sentence phrase_piece(const Position *position, Square square);

/* "king on e8, the rook on a8 and the pawn on b5": the most valuable first. */
Sentence phrase_pieces(const Position *position, Bitboard squares);

/* What comes before item `index` of `count` in a list: nothing, a comma or "and". */
const char *list_separator(int index, int count);
