/* Reviews as one web page that needs no other file. */
#pragma once

#include <stdio.h>

#include "coach/player.h"
#include "notation/pgn_game.h"

/* The player, or if that is NULL the first game, gives the page its title. Tags and comments are shown as
 * plain text. */
void report_begin(const PgnGame *first, const char *player, FILE *out);
void report_add_game(const Review *review, const PgnGame *game, FILE *out);
void report_end(FILE *out);

/* For a page about one player: each game folded into a row of a list, and then the report. */
void report_add_players_game(const Review *review, const PgnGame *game, int64_t number, Color side,
                             FILE *out);
void report_add_player(const PlayerReport *report, FILE *out);
