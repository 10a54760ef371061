/* Cuts PGN into tokens. */
#pragma once

#include "notation/pgn_game.h"
#include "notation/text_reader.h"

enum { PGN_LONGEST_TAG_NAME = 255 };

typedef enum {
    PGN_TOKEN_END,
    PGN_TOKEN_BAD, /* the error is set, and names the line */
    PGN_TOKEN_TAG,
    PGN_TOKEN_COMMENT, /* one line of it */
    PGN_TOKEN_NUMBER,
    PGN_TOKEN_MOVE, /* or any other word */
    PGN_TOKEN_NULL_MOVE,
    PGN_TOKEN_GLYPH,
    PGN_TOKEN_OPEN,
    PGN_TOKEN_CLOSE,
    PGN_TOKEN_RESULT
} PgnTokenKind;

/* Its text lasts until the next token is cut. */
typedef struct {
    PgnTokenKind kind;
    Word text;  /* for a tag, the name */
    Word value; /* a tag's, with its escapes still in */
    int number; /* the move number (0 for dots alone), Glyph or PgnResult */
    int dots;   /* after a move number */
    bool starts_line;
    bool follows_blank_line;
} PgnToken;

typedef struct {
    PgnToken token;
    bool held;            /* the token is to be given again */
    const char *cursor;   /* NULL when a new line is needed */
    int64_t comment_line; /* where the comment that is still open began, or 0 */
    size_t comment_size;
    int inner_braces;    /* that are open inside that comment */
    const char *forfeit; /* how the Result tag spells one, or NULL */
} PgnTokens;

const PgnToken *pgn_next_token(PgnTokens *tokens, TextReader *text, Error *error);

/* The length of the result that `text` starts with, in any spelling; 0 if it starts with none. */
int pgn_match_result(const char *text, PgnResult *result);

/* If the text is a forfeit's sign, such as "--+" or "0-0": the same spelling as a constant. Otherwise NULL.
 */
const char *pgn_match_forfeit(const char *text, PgnResult *result);
