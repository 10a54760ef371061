/* What one player's reviewed games have in common. Its size does not grow with their number. */
#pragma once

#include "coach/review.h"

enum { MOST_OPENINGS = 160, EXAMPLES_A_FAULT = 2, MOST_RECURRING = 4, FAMILY_SIZE = 64 };

typedef enum { PHASE_OPENING, PHASE_MIDDLEGAME, PHASE_ENDING, PHASE_COUNT } Phase;

typedef struct {
    int games;
    int wins;
    int draws;
    int losses;
    int judged; /* games in which the player moved */
    double accuracy_sum;
} Results;

typedef struct {
    char family[FAMILY_SIZE];
    Color side;
    Results results;
} OpeningResults;

typedef struct {
    int moves;
    int errors; /* mistakes and blunders */
    double accuracy_sum;
} PhaseResults;

typedef struct {
    int64_t game; /* its place in the file */
    int ply;
    double worth; /* how much there is to learn from it */
    Fen fen;
    Sentence label;
    Sentence text;
} FaultExample;

typedef struct {
    int count;
    double cost; /* in expected points */
    int themes[THEME_COUNT];
    FaultExample examples[EXAMPLES_A_FAULT]; /* the best first; those with a game of 0 are unused */
} FaultTally;

/* Starts zeroed. */
typedef struct {
    Sentence name;
    Results all;
    Results by_side[COLOR_COUNT];
    OpeningResults openings[MOST_OPENINGS]; /* the most played first */
    int opening_count;
    PhaseResults phases[PHASE_COUNT];
    FaultTally faults[FAULT_COUNT];
} PlayerReport;

/* Whether one side of the game is that player: every word of `name` is in its name, in any order and case. */
bool player_side_in(const PgnGame *game, const char *name, Color *side);

void player_add_game(PlayerReport *report, const Review *review, const PgnGame *game, int64_t number,
                     Color side);

/* The costliest kinds of mistake first. Returns how many. */
int player_recurring_faults(const PlayerReport *report, Fault faults[MOST_RECURRING]);

/* The tactic that those mistakes most often turned on, or THEME_COUNT. */
Theme player_theme_of(const PlayerReport *report, Fault fault);

const char *phase_name(Phase phase);

/* player_words.c */
Sentence results_text(const Results *results);
void player_describe(const PlayerReport *report, TextBuffer *text);
void player_write_json(const PlayerReport *report, Json *json);
