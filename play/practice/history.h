/* Which puzzles a player has met, and those that wait for a day: missed ones, which come back at growing
 * intervals, and the mistakes of the player's own games. */
#pragma once

#include "play/practice/solving.h"
#include "play/profile.h"
#include "sys/date.h"

/* A deck names where puzzles came from, such as one game or file. */
typedef uint64_t Deck;
enum { ANY_DECK = 0 };

typedef struct {
    uint64_t key;
    Deck deck;
    Day due;
    int step;   /* 0 until it is missed; then 1, and one more for each clean solution since */
    char *line; /* the puzzle's text */
} WaitingPuzzle;

/* A zeroed PuzzleHistory is empty. */
typedef struct {
    uint64_t *seen; /* keys of puzzles, and of games whose mistakes have been added */
    int seen_count;
    WaitingPuzzle *waiting;
    int waiting_count;
    bool failed; /* memory ran out, and something is missing */
} PuzzleHistory;

void history_free(PuzzleHistory *history);

bool history_has_seen(const PuzzleHistory *history, uint64_t key);
void history_mark_seen(PuzzleHistory *history, uint64_t key);

/* Makes a puzzle due today, unless it has been seen or waits already. */
void history_add(PuzzleHistory *history, const Puzzle *puzzle, Deck deck, Day today);

/* The same without asking. NULL when memory runs out. */
WaitingPuzzle *history_enlist(PuzzleHistory *history, const Puzzle *puzzle, Deck deck, Day due);

/* Adds what only `other` has seen, and the puzzles that only it has yet to set. */
void history_merge(PuzzleHistory *history, const PuzzleHistory *other);

/* A miss comes back tomorrow; each clean solution then puts it off for longer, until it is learnt. A solving
 * that is clean but not over was skipped. Returns in how many days the puzzle comes back, or 0. */
int history_record(PuzzleHistory *history, const Solving *solving, Deck deck, Day today);

/* The puzzle that has been due the longest, of those that have all the `themes`. */
bool history_next_due(const PuzzleHistory *history, Deck deck, Themes themes, Day today, Puzzle *puzzle);
bool history_is_due(const PuzzleHistory *history, uint64_t key, Day today);
int history_count_due(const PuzzleHistory *history, Deck deck, Day today);

/* Of a damaged text, whatever can be read is. The text has `size` bytes, and a zero after them. */
ProfileCondition history_read(const char *text, size_t size, PuzzleHistory *history);
void history_write(const PuzzleHistory *history, TextBuffer *text);
