/* A puzzle, and its text: one line of EPD. */
#pragma once

#include "coach/sentence.h"
#include "coach/themes.h"
#include "notation/epd.h"

enum { MOST_PUZZLE_MOVES = 24, MOST_PUZZLE_PLIES = 2 * MOST_PUZZLE_MOVES - 1, MOST_OTHER_SOLUTIONS = 16 };

typedef enum {
    GOAL_MATE,
    GOAL_MATERIAL,
    GOAL_DEFENCE, /* every other move loses */
    GOAL_BEST,    /* the move that a test suite asks for */
    GOAL_IMPROVE, /* any move that the engine finds about as good as the solution */
    GOAL_COUNT
} Goal;

/* The solver moves first and last. */
typedef struct {
    Position position;
    Move last_move; /* the opponent's, which led here; NO_MOVE if unknown */
    Goal goal;
    int length; /* 0 if the text gave no solution */
    Move moves[MOST_PUZZLE_PLIES];
    Move others[MOST_OTHER_SOLUTIONS]; /* first moves that are right too; the rest are NO_MOVE */
    Move mistake;                      /* the move to avoid, as played in a game; or NO_MOVE */
    int rating;                        /* on lichess's scale; 0 if the text gave none */
    Themes themes;
    char id[EPD_ID_SIZE]; /* where it is from; may be empty */
    Sentence lesson;      /* what was wrong with `mistake`; may be empty */
} Puzzle;

/* Reads the line that starts at `line`: EPD, or a row of lichess's CSV. */
bool puzzle_parse(const char *line, Puzzle *puzzle, Error *error);

/* Adds one line of EPD, without its end, from which puzzle_parse gets all of it back. */
void puzzle_write(const Puzzle *puzzle, TextBuffer *text);

/* Whether it is of lichess's CSV, and not of EPD. */
bool puzzle_line_is_row(const char *line);

/* Blank, a comment, or the names of the columns. */
bool puzzle_line_is_heading(const char *line);

/* The rating that a line states, or 0. Much faster than parsing it. */
int puzzle_line_rating(const char *line);

/* False if the line lists themes, and not that one. Much faster than parsing it. */
bool puzzle_line_may_have(const char *line, const char *theme);

/* Sets the solution to the line's first `plies` moves, and the goal to mate if they end in it. */
void puzzle_set_solution(Puzzle *puzzle, const Move *moves, int plies);

/* The board after that many moves of the solution. */
Position puzzle_position_at(const Puzzle *puzzle, int ply);

/* Tells puzzles apart by their positions, the same in every version of Luft. */
uint64_t puzzle_key(const Puzzle *puzzle);

const char *goal_name(Goal goal); /* "mate", as in JSON */
