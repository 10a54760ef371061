/* Practice as JSON. Each writes fields into an open object; docs/puzzles.md lists them. Moves are in
 * coordinates. */
#pragma once

#include "play/practice/daily.h"
#include "play/practice/trainer.h"

/* fen, solution, goal, rating, estimated_rating, themes, id, last_move, mistake, and epd: the line for
 * puzzle_parse. */
void puzzle_write_json(const Puzzle *puzzle, Json *json);

/* state, ply, fen, task, clean, view, actions; and once it is over, explanation. */
void solving_write_json(const Solving *solving, Json *json);

/* verdict ("refused", "wrong", "right" or "solved"), refusal, move, reply and text. */
void puzzle_try_write_json(const PuzzleTry *attempt, Json *json);

/* step ("idea", "piece" or "move"), from, to and text. */
void puzzle_hint_write_json(const PuzzleHint *hint, Json *json);

/* streak, best_streak and solved. */
void streak_write_json(Streak streak, Json *json);

/* rating, deviation, tried and solved. */
void puzzle_rating_write_json(PuzzleRating rating, Json *json);

/* rated, rating_change and returns_in. */
void trainer_result_write_json(TrainerResult result, Json *json);

/* themes: an array of objects with name and title. */
void theme_list_write_json(Json *json);
