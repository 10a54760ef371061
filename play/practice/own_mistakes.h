/* Puzzles from the mistakes of a player's own games. */
#pragma once

#include "coach/review.h"
#include "play/practice/history.h"

/* Whether the review's move at `ply` is a mistake or blunder that is worth practising. `game` names the game,
 * as in "Anna - Ben, 2026.03.01". */
bool own_mistake_at(const Review *review, int ply, const char *game, Puzzle *puzzle);

/* The deck of one side's mistakes in a game. The history has seen it once they have been added. */
Deck own_mistakes_deck(const GameRecord *game, Color side);

/* Adds those of one side to the history, due today. Returns how many there are. */
int own_mistakes_add(PuzzleHistory *history, const Review *review, Color side, const char *game, Deck deck,
                     Day today);
