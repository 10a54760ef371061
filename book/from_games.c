#include "book/from_games.h"

typedef struct {
    BookBuilder *builder;
    const PgnGame *game;
    const BookRecipe *recipe;
    Error *error;
} Walk;

static bool is_marked_as_mistake(const PgnNode *node)
{
    for (int i = 0; i < node->glyph_count; i++) {
        if (node->glyphs[i] == GLYPH_MISTAKE || node->glyphs[i] == GLYPH_BLUNDER)
            return true;
    }
    return false;
}

static uint32_t points_for(const Walk *walk, const PgnNode *node, Color mover)
{
    const PgnResult result = walk->game->result;

    if (walk->recipe->is_repertoire)
        return is_marked_as_mistake(node) ? 0 : 1;
    if (result == PGN_WHITE_WINS || result == PGN_BLACK_WINS)
        return (result == PGN_WHITE_WINS) == (mover == WHITE) ? 2 : 0;
    return 1;
}

/* Adds the moves that follow `parent`, which led to `position`. Nothing after a null move is an opening. */
static bool add_replies(const Walk *walk, const PgnNode *parent, const Position *position, int ply)
{
    const Key key = polyglot_key(position, parent->move);

    for (PgnIndex index = parent->next; index != PGN_ROOT && ply < walk->recipe->plies;) {
        const PgnNode *node = &walk->game->nodes[index];
        Position after;

        index = walk->recipe->is_repertoire ? node->alternative : PGN_ROOT;
        if (node->move == NO_MOVE)
            continue;
        if (walk->recipe->takes[position->side] &&
            !book_builder_add(walk->builder, key, node->move, points_for(walk, node, position->side),
                              walk->error))
            return false;
        position_play(&after, position, node->move);
        if (!add_replies(walk, node, &after, ply + 1))
            return false;
    }
    return true;
}

bool book_add_game(BookBuilder *builder, const PgnGame *game, const BookRecipe *recipe, Error *error)
{
    return add_replies(&(Walk){builder, game, recipe, error}, &game->nodes[PGN_ROOT], &game->record.start, 0);
}
