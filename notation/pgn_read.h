/* Reads PGN a game at a time, in memory that does not grow with the file.
 *
 *     TextReader text;    opened with text_reader_open, and closed afterwards
 *     PgnReader reader = {.text = &text};
 *     PgnGame game = {0};    reused for every game, and freed afterwards
 *     while ((outcome = pgn_read(&reader, &game, error)) != READ_END) ...
 */
#pragma once

#include "notation/pgn_tokens.h"

enum {
    PGN_MAX_PLIES = 20000,  /* from the start to the end of any one line of play */
    PGN_MAX_DEPTH = 256,    /* of variations inside variations */
    PGN_MAX_MOVES = 200000, /* in a game, with all its variations */
    PGN_MAX_TAGS = 1000,
    PGN_MAX_TEXT = 16 * MEBIBYTE /* in a game's tags and comments together */
};

/* What is left of a game that was refused. */
typedef enum { PGN_LEFT_NOTHING, PGN_LEFT_TAGS, PGN_LEFT_MOVES } PgnLeftover;

typedef struct {
    TextReader *text;
    Dialect dialect;   /* for games that name no variant */
    int64_t count;     /* of the games so far, bad ones included */
    bool is_cut_short; /* after READ_BAD: the game is sound up to a bad move, and the rest is a comment */
    PgnTokens tokens;
    PgnLeftover leftover;
} PgnReader;

/* Every move is checked. A bad variation becomes a comment if the text has somewhere to send warnings. After
 * READ_BAD the game is of no use unless it `is_cut_short`, but may be read into. */
ReadOutcome pgn_read(PgnReader *reader, PgnGame *game, Error *error);

/* Reads text that is only moves, such as "12. e4 {best} e5", into a game that has just been reset. */
bool pgn_read_moves(const char *moves, PgnGame *game, Error *error);
