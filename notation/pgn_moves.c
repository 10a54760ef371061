#include "notation/pgn_moves.h"

#include <inttypes.h>
#include <string.h>

#include "notation/names.h"
#include "notation/san.h"
#include "sys/numbers.h"

/* The main line or a variation, while it is being read. */
typedef struct {
    Position position;
    Position before; /* the last move */
    int depth;
    int plies; /* since the start of the game */
    int64_t opened_at;
    PgnIndex last;        /* PGN_ROOT until there is a move */
    PgnIndex replaced;    /* in a variation: a move that it is an alternative to */
    PgnIndex last_branch; /* the last move, or its latest alternative */
    TextBuffer lead_in;
    int last_number; /* as written before one of White's moves; 0 if there was none */
    int number;      /* as written since the last move, with its dots */
    int dots;
} Line;

typedef enum { STEP_ON, STEP_DONE, STEP_FAILED } Step;

static bool read_line(PgnParse *parse, Line *line);

bool pgn_parse_refuse(PgnParse *parse, int64_t line_number)
{
    if (parse->reader->count > 1)
        error_add_context(parse->error, "game %" PRId64, parse->reader->count);
    text_reader_locate(parse->reader->text, line_number, parse->error);
    return false;
}

bool pgn_parse_count_text(PgnParse *parse, int length)
{
    parse->text_size += (size_t)length;
    return parse->text_size <= PGN_MAX_TEXT ||
           PGN_REFUSE(parse, "the game's tags and comments are over the limit of %d MiB",
                      PGN_MAX_TEXT / MEBIBYTE);
}

bool pgn_parse_comment(PgnParse *parse, TextBuffer *comment, Word text)
{
    return pgn_parse_count_text(parse, text.length) &&
           (pgn_comment_append(comment, text) || PGN_REFUSE(parse, "out of memory"));
}

/* Numbers are often wrong and harmless. But one that gives the move to the other side shows that a move
 * is missing, and what follows may well be legal for the wrong player. */
static bool check_turn(PgnParse *parse, const Line *line, Word move)
{
    const Color side = line->position.side;
    const bool meant_for_black = line->dots > 2;
    const bool meant_for_white =
        line->dots == 1 && line->last_number > 0 && line->number == line->last_number + 1;

    if (side == WHITE ? !meant_for_black : !meant_for_white)
        return true;
    return PGN_REFUSE(parse, "move %u: '%.*s' is numbered as %s's move, but %s has not moved",
                      (unsigned)line->position.move_number, word_quoted_length(move), move.start,
                      color_name(opponent_of(side)), color_name(side));
}

static bool identify_move(PgnParse *parse, const Line *line, const PgnToken *token, Move *move)
{
    *move = NO_MOVE;
    if (token->kind == PGN_TOKEN_NULL_MOVE) {
        if (!position_in_check(&line->position))
            return true;
        error_set(parse->error, "'%.*s' is a null move, but %s is in check", token->text.length,
                  token->text.start, color_name(line->position.side));
    } else if (san_read(&line->position, token->text, move, parse->error) == SAN_READ) {
        return true;
    }
    error_add_context(parse->error, "move %u%s", (unsigned)line->position.move_number,
                      line->depth > 0 ? " of a variation" : "");
    return pgn_parse_refuse(parse, parse->reader->text->line_number);
}

static void link_node(PgnGame *game, Line *line, PgnIndex node)
{
    if (line->depth > 0 && line->last == PGN_ROOT) {
        while (game->nodes[line->replaced].alternative != PGN_ROOT)
            line->replaced = game->nodes[line->replaced].alternative;
        game->nodes[line->replaced].alternative = node;
        line->replaced = node;
        game->nodes[node].lead_in = line->lead_in;
        line->lead_in = (TextBuffer){0};
    } else {
        game->nodes[line->last].next = node;
    }
    line->last = line->last_branch = node;
}

static bool extend_main_line(PgnParse *parse, Move move)
{
    PgnGame *game = parse->game;

    game->main_plies++;
    if (move == NO_MOVE && game->null_move_line == 0)
        game->null_move_line = parse->reader->text->line_number;
    return game->null_move_line > 0 || game_record_play(&game->record, move);
}

/* Whether the next word on the line is a legal move, with `prefix` before it. */
static bool next_word_is_legal(const PgnParse *parse, const Line *line, const char *prefix)
{
    const char *rest = parse->reader->tokens.cursor;
    const Word next = word_next(&rest);
    MoveText joined;
    Move move;
    Error ignored;

    snprintf(joined.text, sizeof joined.text, "%s%.*s", prefix, min_int(next.length, 9), next.start);
    return san_read(&line->position, (Word){joined.text, (int)strlen(joined.text)}, &move, &ignored) ==
           SAN_READ;
}

/* ChessBase writes a novelty and a diagram as letters. But "N f3" may be a knight's move, and "D d4" a German
 * queen's. */
static bool read_letter_glyph(PgnParse *parse, const Line *line, Word word)
{
    static const struct {
        const char *letters;
        const char *piece;
        Glyph glyph;
    } GLYPHS[] = {{"N", "N", 146}, {"TN", NULL, 146}, {"D", "Q", 220}, {"RR", NULL, 145}};

    for (int i = 0; i < COUNT_OF(GLYPHS) && word.length <= 2; i++) {
        if (word_is(word, GLYPHS[i].letters) && *word.start == *GLYPHS[i].letters && line->last != PGN_ROOT &&
            line->number == 0 &&
            (GLYPHS[i].piece == NULL || !next_word_is_legal(parse, line, GLYPHS[i].piece))) {
            pgn_add_glyph(parse->game, line->last, GLYPHS[i].glyph);
            return true;
        }
    }
    return false;
}

static bool read_move(PgnParse *parse, Line *line, const PgnToken *token)
{
    Move move = NO_MOVE;

    if (read_letter_glyph(parse, line, token->text))
        return true;
    parse->is_bad_move = !check_turn(parse, line, token->text) || !identify_move(parse, line, token, &move);
    if (parse->is_bad_move)
        return false;
    if (line->plies == PGN_MAX_PLIES)
        return PGN_REFUSE(parse, "the game is longer than the limit of %d plies", PGN_MAX_PLIES);
    if (parse->game->node_count > PGN_MAX_MOVES)
        return PGN_REFUSE(parse, "the game and its variations are over the limit of %d plies", PGN_MAX_MOVES);

    const PgnIndex node = pgn_new_node(parse->game, move);
    if (node == PGN_ROOT || (line->depth == 0 && !extend_main_line(parse, move)))
        return PGN_REFUSE(parse, "out of memory");
    link_node(parse->game, line, node);
    if (line->position.side == WHITE)
        line->last_number = line->number;
    line->number = line->dots = 0;
    line->plies++;
    line->before = line->position;
    pgn_advance(&line->position, move);
    return true;
}

static bool read_number(PgnParse *parse, Line *line, const PgnToken *token)
{
    /* Without a dot, any other number may be a move in a notation that we do not know. */
    parse->is_bad_move = token->dots == 0 && token->number != (int)line->position.move_number &&
                         token->number != line->last_number + 1 && token->number != line->last_number;
    if (parse->is_bad_move)
        return PGN_REFUSE(parse, "'%.*s' is not a move, nor the number of move %u",
                          word_quoted_length(token->text), token->text.start,
                          (unsigned)line->position.move_number);
    if (token->number > 0) {
        line->number = token->number;
        line->dots = token->dots;
        parse->has_number |= token->dots > 0;
    } else if (token->dots > 1) {
        line->dots = token->dots;
    }
    return true;
}

static bool read_comment(PgnParse *parse, Line *line, Word text)
{
    const bool leads_in = line->depth > 0 && line->last == PGN_ROOT;

    return pgn_parse_comment(parse, leads_in ? &line->lead_in : &parse->game->nodes[line->last].comment,
                             text);
}

static bool refuse_open_variation(PgnParse *parse, int64_t opened_at)
{
    parse->reader->tokens.held = true;
    error_set(parse->error, "the variation that opens with '(' is never closed");
    return pgn_parse_refuse(parse, opened_at);
}

static void copy_token(TextBuffer *text, const PgnToken *token)
{
    if (token->kind != PGN_TOKEN_END && token->kind != PGN_TOKEN_BAD && text->length <= PGN_MAX_TEXT)
        text_buffer_add(
            text, "%s%.*s",
            token->kind == PGN_TOKEN_CLOSE || text->length == 0 || text->data[text->length - 1] == '(' ? ""
                                                                                                       : " ",
            token->text.length, token->text.start);
}

/* Reads on to the parenthesis that closes a variation with a bad move, and keeps all its text as a comment.
 */
static bool comment_out_variation(PgnParse *parse, Line *parent, size_t text_start, int64_t opened_at)
{
    Error warning = *parse->error;

    for (int depth = 1; depth > 0;) {
        const PgnToken *token = pgn_parse_token(parse);

        parse->is_bad_move = false;
        if (token->kind == PGN_TOKEN_BAD)
            return false;
        if (token->kind == PGN_TOKEN_TAG || token->kind == PGN_TOKEN_END)
            return refuse_open_variation(parse, opened_at);
        copy_token(&parse->variations, token);
        depth += (token->kind == PGN_TOKEN_OPEN) - (token->kind == PGN_TOKEN_CLOSE);
    }
    error_set(parse->error, "%s; the variation is kept as a comment", warning.cause);
    warnings_tell(parse->reader->text->warnings, parse->error);
    if (parse->variations.failed)
        return PGN_REFUSE(parse, "out of memory");
    return read_comment(
        parse, parent,
        (Word){parse->variations.data + text_start, (int)(parse->variations.length - text_start)});
}

static bool read_variation(PgnParse *parse, Line *parent)
{
    /* "((" opens another alternative to the same move. */
    const bool has_move = parent->last != PGN_ROOT;
    Line line = {.position = has_move ? parent->before : parent->position,
                 .depth = parent->depth + 1,
                 .plies = parent->plies - has_move,
                 .opened_at = parse->reader->text->line_number,
                 .replaced = has_move ? parent->last_branch : parent->replaced};

    if (line.depth > PGN_MAX_DEPTH)
        return PGN_REFUSE(parse, "variations are nested deeper than the limit of %d levels", PGN_MAX_DEPTH);
    if (parent->depth == 0) {
        text_buffer_clear(&parse->variations);
        text_buffer_add(&parse->variations, "(");
    }
    while (line.replaced != PGN_ROOT && parse->game->nodes[line.replaced].alternative != PGN_ROOT)
        line.replaced = parse->game->nodes[line.replaced].alternative;

    const size_t text_start = parse->variations.length - (parse->variations.length > 0);
    const PgnIndex sibling = line.replaced;
    parse->is_bad_move = sibling == PGN_ROOT;

    /* A variation with no moves leaves its comment to the line around it. */
    const bool read = sibling == PGN_ROOT
                          ? PGN_REFUSE(parse, "'(' opens a variation, but no move comes before it")
                          : read_line(parse, &line) && read_comment(parse, parent,
                                                                    (Word){text_buffer_text(&line.lead_in),
                                                                           (int)line.lead_in.length});
    text_buffer_free(&line.lead_in);
    *(has_move ? &parent->last_branch : &parent->replaced) = read ? line.replaced : sibling;
    if (read)
        return true;
    parse->game->nodes[sibling].alternative = PGN_ROOT;
    parse->is_bad_move &= parse->reader->text->warnings.hear != NULL;
    return parse->is_bad_move && comment_out_variation(parse, parent, text_start, line.opened_at);
}

/* In a file with neither tags nor results, only the numbers show where a game ends. Some programs count from
 * 0, or from 1 again after a set-up position, so a game with tags goes on if it can. */
static bool restarts_numbering(const PgnParse *parse, const Line *line, const PgnToken *token)
{
    if (line->depth > 0 || !token->starts_line || token->number != 1 || token->dots != 1 ||
        line->plies + token->follows_blank_line < 2)
        return false;
    return parse->game->tag_count == 0 || (token->follows_blank_line && line->last_number > 0) ||
           (*skip_space(parse->reader->tokens.cursor) != '\0' && line->last_number > 0 &&
            !next_word_is_legal(parse, line, ""));
}

static Step end_before_token(PgnParse *parse, const Line *line)
{
    parse->reader->tokens.held = true;
    return line->depth == 0 || refuse_open_variation(parse, line->opened_at) ? STEP_DONE : STEP_FAILED;
}

static Step step_if(bool read)
{
    return read ? STEP_ON : STEP_FAILED;
}

static Step read_token(PgnParse *parse, Line *line, const PgnToken *token)
{
    switch (token->kind) {
    case PGN_TOKEN_MOVE:
    case PGN_TOKEN_NULL_MOVE:
        return step_if(read_move(parse, line, token));
    case PGN_TOKEN_NUMBER:
        return restarts_numbering(parse, line, token) ? end_before_token(parse, line)
                                                      : step_if(read_number(parse, line, token));
    case PGN_TOKEN_COMMENT:
        return step_if(read_comment(parse, line, token->text));
    case PGN_TOKEN_GLYPH:
        pgn_add_glyph(parse->game, line->last, (Glyph)token->number);
        return STEP_ON;
    case PGN_TOKEN_OPEN:
        return step_if(read_variation(parse, line));
    case PGN_TOKEN_CLOSE:
        return line->depth > 0 ? STEP_DONE : step_if(PGN_REFUSE(parse, "')' closes no variation"));
    case PGN_TOKEN_RESULT:
        if (line->depth > 0)
            return step_if(read_comment(parse, line, token->text));
        parse->has_result = true;
        if (parse->game->result == PGN_UNFINISHED)
            parse->game->result = (PgnResult)token->number;
        return STEP_DONE;
    case PGN_TOKEN_TAG:
    case PGN_TOKEN_END:
        return end_before_token(parse, line);
    case PGN_TOKEN_BAD:
        break;
    }
    return STEP_FAILED;
}

static bool read_line(PgnParse *parse, Line *line)
{
    Step step = STEP_ON;

    while (step == STEP_ON) {
        const PgnToken *token = pgn_parse_token(parse);

        if (line->depth > 0)
            copy_token(&parse->variations, token);
        step = read_token(parse, line, token);
    }
    return step == STEP_DONE;
}

/* As in "1-0 {White resigns}". */
static bool read_closing_remarks(PgnParse *parse, Line *line)
{
    PgnTokens *tokens = &parse->reader->tokens;
    PgnResult repeated;

    for (;;) {
        const char *rest = tokens->cursor != NULL ? skip_space(tokens->cursor) : "";

        if (tokens->comment_line == 0 && *rest != '{' && *rest != ';' && !pgn_match_result(rest, &repeated))
            return true;

        const PgnToken *token = pgn_parse_token(parse);
        if (token->kind == PGN_TOKEN_BAD ||
            (token->kind == PGN_TOKEN_COMMENT && !read_comment(parse, line, token->text)))
            return false;
    }
}

bool pgn_parse_moves(PgnParse *parse)
{
    Line line = {.position = parse->game->record.start};
    const bool read = read_line(parse, &line) && (!parse->has_result || read_closing_remarks(parse, &line));

    text_buffer_free(&parse->variations);
    return read;
}

void pgn_parse_keep_rest(PgnParse *parse)
{
    PgnReader *reader = parse->reader;
    PgnGame *game = parse->game;
    const PgnToken *token = &reader->tokens.token;
    TextBuffer rest = {0};
    Error ignored;

    text_buffer_add(&rest, "Not read:");
    while (token->kind != PGN_TOKEN_END && token->kind != PGN_TOKEN_TAG &&
           (token->kind != PGN_TOKEN_RESULT || *skip_space(reader->tokens.cursor) == ')')) {
        copy_token(&rest, token);
        token = pgn_next_token(&reader->tokens, reader->text, &ignored);
    }
    reader->tokens.held = token->kind != PGN_TOKEN_RESULT;
    reader->leftover = PGN_LEFT_NOTHING;
    if (token->kind == PGN_TOKEN_RESULT && game->result == PGN_UNFINISHED)
        game->result = (PgnResult)token->number;
    reader->is_cut_short = game->main_plies > 0 && !rest.failed &&
                           pgn_add_comment(game, pgn_main_node(game, game->main_plies - 1), rest.data);
    text_buffer_free(&rest);
}
