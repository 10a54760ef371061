/* The part of the PGN reader that turns tokens into a tree of moves. */
#pragma once

#include "notation/pgn_read.h"

/* One game while it is being read. */
typedef struct {
    PgnReader *reader;
    PgnGame *game;
    Error *error;
    size_t text_size; /* of the tags and comments so far */
    bool has_number;  /* a move number with its dot has been read */
    bool has_result;
    bool is_bad_move;      /* the error is one of chess, and not of the text's form or size */
    TextBuffer variations; /* the text of those that are open */
} PgnParse;

static inline const PgnToken *pgn_parse_token(PgnParse *parse)
{
    return pgn_next_token(&parse->reader->tokens, parse->reader->text, parse->error);
}

/* Adds the file, line and game to the error that has just been set. Returns false. */
bool pgn_parse_refuse(PgnParse *parse, int64_t line_number);

/* Counts text against the game's limit. */
bool pgn_parse_count_text(PgnParse *parse, int length);
bool pgn_parse_comment(PgnParse *parse, TextBuffer *comment, Word text);

/* Reads to the result, or else up to the next game or the end. */
bool pgn_parse_moves(PgnParse *parse);

/* After a bad move in the main line: makes it and the rest of the game a comment. */
void pgn_parse_keep_rest(PgnParse *parse);

#define PGN_REFUSE(parse, ...)                                                                               \
    (error_set((parse)->error, __VA_ARGS__), pgn_parse_refuse(parse, (parse)->reader->text->line_number),    \
     false)
