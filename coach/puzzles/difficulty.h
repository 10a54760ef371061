/* How hard a puzzle is, on lichess's scale: mostly, how unlikely people are to play its moves. */
#pragma once

#include "coach/puzzles/puzzle.h"
#include "engine/levels/skill.h"

enum { DIFFICULTY_TERMS = 16 };

int difficulty_estimate(Skill *skill, const Puzzle *puzzle);

/* Fits the weights to puzzles that people have rated, by least squares. Starts zeroed. */
typedef struct {
    double products[DIFFICULTY_TERMS][DIFFICULTY_TERMS + 1];
    double sums[6]; /* for the built-in weights' correlation */
} DifficultyFit;

void difficulty_learn(DifficultyFit *fit, Skill *skill, const Puzzle *puzzle);
void difficulty_solve(DifficultyFit *fit, double weights[DIFFICULTY_TERMS]);

/* Of the built-in estimate with the ratings of the puzzles that it has been tested on. */
void difficulty_test(DifficultyFit *fit, Skill *skill, const Puzzle *puzzle);
double difficulty_correlation(const DifficultyFit *fit);
