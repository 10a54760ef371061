/* Which moves of a game go into a book, and for how many points. */
#pragma once

#include "book/builder.h"
#include "notation/pgn_game.h"

typedef struct {
    int plies;
    bool takes[COLOR_COUNT];
    bool is_repertoire; /* variations count, results do not, and moves marked as mistakes are left out */
} BookRecipe;

/* A move earns 2 for a win, 1 for a draw or unknown result and nothing for a loss, as in PolyGlot. */
bool book_add_game(BookBuilder *builder, const PgnGame *game, const BookRecipe *recipe, Error *error);
