/* What the analysis board, reviews and puzzles all show. Each writes into an open object. */
#pragma once

#include "coach/themes.h"
#include "movegen/game_record.h"
#include "sys/json.h"

/* The record's `view`, `targets`, `side` to move, `ending` and `opening`. */
void study_write_board(const GameRecord *record, Json *json);

/* `from` and `to`. */
void study_write_squares(Move move, Json *json);

/* `standing`: the text, and White's `chance` from 0 to 1. The score is for `side`. */
void study_write_standing(const char *text, Color side, Score score, Json *json);

/* An object with the `standing`, the first move's squares, and `moves`. The line must not be empty. */
void study_write_line(const char *key, const Position *start, const Line *line, Json *json);

/* `themes`, each with its `name`, `title` and `idea`. */
void study_write_themes(Themes themes, Json *json);
