/* The endless trainer: a puzzle rating, kept in the profile, and the choice of a puzzle to suit it. */
#pragma once

#include "play/practice/history.h"
#include "play/profile.h"

typedef struct {
    int rating;
    int deviation; /* Glicko's: how unsure the rating is */
    int64_t tried;
    int64_t solved;
} PuzzleRating;

PuzzleRating trainer_rating(const Profile *profile);

typedef struct {
    bool is_rated; /* only the first meeting with a puzzle is, and only a clean solution wins */
    int rating_change;
    int returns_in; /* days; 0 if the puzzle does not come back */
} TrainerResult;

/* When a solving ends, is skipped, or is left after a wrong try or a hint. */
TrainerResult trainer_record(Profile *profile, PuzzleHistory *history, const Solving *solving, Deck deck,
                             Day today);

typedef struct {
    int rating;
    const char *theme; /* a name; NULL for any. Lichess's rows have more themes than Luft knows */
    const PuzzleHistory *history;
    Deck deck; /* whose waiting puzzles come first */
    Day today;
} PuzzleWish;

/* Start with a zeroed one. */
typedef struct {
    bool found;
    bool is_repeat; /* it waited in the history */
    int misfit;
    Puzzle puzzle;
} PuzzleChoice;

/* A puzzle of the theme that is due, or else a new one near the rating, from a collection or lichess's CSV.
 * It reads no further than it must, and the same wish gets the same answer. READ_END if there is none. After
 * READ_BAD, for a line that is no puzzle, it may be called again with the same `choice` to go on. */
ReadOutcome trainer_choose(TextReader *puzzles, const PuzzleWish *wish, PuzzleChoice *choice, Error *error);
