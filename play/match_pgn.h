/* A match of chess or Chess960 as PGN, for other programs. */
#pragma once

#include "notation/pgn_game.h"
#include "play/match.h"

#define PGN_OWN_SITE "Luft"

static inline bool match_has_pgn(const Match *match)
{
    return match->setup.rules->record != NULL;
}

/* `day` starts with YYYY-MM-DD. False when memory runs out. The caller frees the game, after that too. */
bool match_to_pgn(const Match *match, const char *day, PgnGame *game);
