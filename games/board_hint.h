/* A searched position as an answer, for any game on a chessboard whose sides take turns. */
#pragma once

#include "coach/reasons.h"
#include "coach/themes.h"
#include "engine/levels/skill.h"
#include "eval/wdl.h"
#include "games/analyst.h"

enum { TURN_NAME_SIZE = 32 };

typedef struct {
    char coordinates[TURN_NAME_SIZE]; /* of its first turn */
    Move first_move;
    Bitboard squares; /* that its first turn touches */
    Score score;
    Wdl wdl;
    int depth;
    int length;
    int shown; /* the far end of a line is only a guess, and would not fit on a row */
    char turns[MAX_PLY][TURN_NAME_SIZE];
} NamedLine;

typedef struct {
    const Position *board;
    Status status;
    int moves_left; /* in this turn; 0 in a game where that is always one */
    int line_count; /* 0 in a finished game */
    int64_t nodes;
    Milliseconds time;
    Reasons reasons;
    Themes themes;
    int elo;
    const Likely *likely; /* what people of that rating play; may be NULL */
    const void *lines;
    void (*name_line)(const void *lines, int index, NamedLine *named);
} BoardHint;

void board_hint_answer(const BoardHint *hint, const Query *query, Answer *answer);
