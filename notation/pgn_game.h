/* A game as PGN holds it: tags, and a tree of moves with comments and glyphs. */
#pragma once

#include "movegen/game_record.h"
#include "notation/fen.h"
#include "sys/text_buffer.h"
#include "sys/words.h"

typedef enum { PGN_UNFINISHED, PGN_WHITE_WINS, PGN_BLACK_WINS, PGN_DRAWN } PgnResult;

/* A numeric annotation glyph, $1 to $255. */
typedef uint8_t Glyph;
enum { GLYPH_GOOD = 1, GLYPH_MISTAKE, GLYPH_BRILLIANT, GLYPH_BLUNDER, GLYPH_INTERESTING, GLYPH_DUBIOUS };
enum { GLYPHS_A_MOVE = 8 };

/* A place in PgnGame.nodes. The root stands before the first move; as a link, it means "none". */
typedef int PgnIndex;
enum { PGN_ROOT = 0 };

typedef struct {
    Move move; /* NO_MOVE for a null move */
    uint8_t glyph_count;
    Glyph glyphs[GLYPHS_A_MOVE];
    PgnIndex next;        /* the reply */
    PgnIndex alternative; /* the first move of the next variation in this move's place */
    TextBuffer lead_in;   /* a comment before the move, at the start of a variation */
    TextBuffer comment;   /* after the move; the root's comes before the game */
} PgnNode;

typedef struct {
    char *name;
    char *value;
} PgnTag;

/* A zeroed PgnGame holds no memory, and may be reset, read into or freed. */
typedef struct {
    GameRecord record; /* the start, and the main line as far as its first null move */
    Dialect dialect;
    PgnResult result;
    int main_plies;         /* null moves and what follows them included */
    int64_t line_number;    /* where the game starts in its file */
    int64_t null_move_line; /* of the main line's first null move; 0 if it has none */

    PgnTag *tags;
    int tag_count, tag_capacity;
    PgnNode *nodes; /* the main line is nodes[PGN_ROOT].next, its `next`, and so on */
    int node_count, node_capacity;
} PgnGame;

/* Whatever returns bool here returns false when memory runs out. */

/* Makes it a game with no tags and no moves, or with the moves of `record`. */
bool pgn_game_reset(PgnGame *game, const Position *start, Dialect dialect);
bool pgn_game_from_record(PgnGame *game, const GameRecord *record, Dialect dialect);
void pgn_game_free(PgnGame *game);

/* Names match in any letter case. NULL if there is no such tag. */
const char *pgn_tag(const PgnGame *game, const char *name);
bool pgn_set_tag(PgnGame *game, const char *name, const char *value);

/* The node of the main line's move number `ply`, counted from 0 as in GameRecord; PGN_ROOT past the end. */
PgnIndex pgn_main_node(const PgnGame *game, int ply);

/* The main line's first `plies` plies. A null move starts the history afresh from the position after it. */
bool pgn_replay(const PgnGame *game, int plies, GameRecord *record);

/* These add to what is there. A glyph from GLYPH_GOOD to GLYPH_DUBIOUS is dropped if the move has one. */
bool pgn_add_comment(PgnGame *game, PgnIndex node, const char *text);
void pgn_add_glyph(PgnGame *game, PgnIndex node, Glyph glyph);

/* Adds legal moves that could have been played in place of `node`'s, and returns the first one's node:
 * the others follow it in order. PGN_ROOT if `count` is 0 or memory runs out. */
PgnIndex pgn_add_variation(PgnGame *game, PgnIndex node, const Move *moves, int count);

/* A node that nothing links to yet; PGN_ROOT if memory runs out. Pointers to nodes do not survive it. */
PgnIndex pgn_new_node(PgnGame *game, Move move);

/* Joins text to a comment, with single spaces between words and no control characters. */
bool pgn_comment_append(TextBuffer *comment, Word text);

/* Plays a node's move, null or not. */
void pgn_advance(Position *position, Move move);

const char *pgn_result_text(PgnResult result); /* "1-0" */
