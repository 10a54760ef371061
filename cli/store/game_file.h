/* One game in one file: Luft's own form, which holds everything, or PGN for other programs. */
#pragma once

#include "play/match_pgn.h"
#include "play/match_text.h"

enum { LARGEST_GAME_FILE = 1 << 24 };

/* When a game was started, and enough more to tell it from any other: "2026-03-14-153012-5be09f3c". */
typedef struct {
    char text[40];
} GameId;

GameId game_id_new(void);

bool game_file_write(const char *path, const Match *match, Error *error);

/* The caller frees the match, after a failure too. */
bool game_file_read(const char *path, Match *match, Error *error);
bool game_file_read_heading(const char *path, MatchHeading *heading, Error *error);

/* Whether the file starts as one of Luft's own does. */
bool game_file_is_recognised(const char *path);

/* A file may be written over if it is empty, or is one game just as Luft left it. */
bool game_file_may_replace(const char *path, Error *error);

/* For a match that match_has_pgn. */
bool game_file_write_pgn(const char *path, const Match *match, GameId id, Error *error);

/* Whether the file still holds a game with the match's moves. */
bool game_file_check_pgn(const char *path, const Match *match, Error *error);
