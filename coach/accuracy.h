/* Accuracy on the scale that lichess has published, so that players recognise their figures. */
#pragma once

#include "coach/review.h"

/* How much of a point a score is worth in a game between people, from 0 to 1. */
double expected_score(Score score);

/* From 0 to 100, of a move that loses this much of the expected score. */
double accuracy_of_move(double loss);

/* Only for a side that has a judged move. */
double accuracy_of_side(const Review *review, Color side);
