#include "notation/pgn_read.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "notation/epd.h"
#include "notation/names.h"
#include "notation/pgn_moves.h"

enum { LONGEST_TITLE = 50 }; /* in lines */

/* In small letters, with nothing but letters and digits. */
static const char *const STANDARD_NAMES[] = {
    "", "standard", "normal", "chess", "standardchess", "normalchess", "classical", "classic", "regular",
    "orthodox",
    /* Other starts */
    "fromposition", "position", "setup", "custom", "odds", "oddschess", "thematic", "nocastle", "nocastling",
    "shuffle", "wild2", "wild3", "wild4", "wild5", "wild7", "wild8", "wild8a",
    /* Only clocks */
    "bullet", "lightning", "blitz", "rapid", "correspondence", "untimed"};
static const char *const CHESS960_NAMES[] = {"chess960",
                                             "960",
                                             "fischerandom",
                                             "frc",
                                             "fischerrandom",
                                             "freestyle",
                                             "fischerrandomchess",
                                             "fischerandomchess",
                                             "wildfr",
                                             "wild22",
                                             "freestylechess",
                                             "dfrc",
                                             "doublefischerrandom",
                                             "chess9lx"};

/* Where the tags stand that may turn out to be wrong once all are read. */
typedef struct {
    int64_t fen;
    int64_t variant;
} TagLines;

static bool is_named(const char *value, const char *const names[], int count)
{
    char plain[32];
    size_t length = 0;

    for (; *value != '\0' && length + 1 < sizeof plain; value++) {
        if (isalnum((unsigned char)*value) || !isascii((unsigned char)*value))
            plain[length++] = (char)tolower((unsigned char)*value);
    }
    plain[length] = '\0';
    for (int i = 0; i < count; i++) {
        if (strcmp(plain, names[i]) == 0)
            return true;
    }
    return false;
}

static bool apply_variant(PgnParse *parse, int64_t line_number)
{
    const char *variant = pgn_tag(parse->game, "Variant");

    if (variant == NULL || is_named(variant, STANDARD_NAMES, COUNT_OF(STANDARD_NAMES)))
        return true;
    parse->game->dialect = DIALECT_CHESS960;
    if (is_named(variant, CHESS960_NAMES, COUNT_OF(CHESS960_NAMES)))
        return true;
    error_set(parse->error, "the variant '%.40s' cannot be read; only standard chess and Chess960 can",
              variant);
    return pgn_parse_refuse(parse, line_number);
}

static bool apply_fen(PgnParse *parse, int64_t line_number)
{
    PgnGame *game = parse->game;
    const char *fen = pgn_tag(game, "FEN");
    Position start;

    if (fen == NULL || fen[strspn(fen, " ?-")] == '\0')
        return true;
    if (!epd_parse_position(fen, game->dialect, &start, parse->error)) {
        error_add_context(parse->error, "the FEN tag");
        return pgn_parse_refuse(parse, line_number);
    }
    if (fen_needs_chess960(&start))
        game->dialect = DIALECT_CHESS960;
    game_record_reset(&game->record, &start);
    return true;
}

/* PGN has no result for a forfeit, so its sign is kept as the way that the game ended. */
static bool apply_result(PgnParse *parse)
{
    PgnGame *game = parse->game;
    const char *text = pgn_tag(game, "Result");
    char termination[sizeof "double forfeit (0-0)"];
    PgnResult result;

    if (text == NULL)
        return true;

    const char *forfeit = pgn_match_forfeit(skip_space(text), &result);
    if (forfeit != NULL || pgn_match_result(skip_space(text), &result) > 0)
        game->result = result;
    if (forfeit == NULL || pgn_tag(game, "Termination") != NULL)
        return true;
    snprintf(termination, sizeof termination, "%sforfeit (%s)", result == PGN_UNFINISHED ? "double " : "",
             forfeit);
    return pgn_set_tag(game, "Termination", termination) || PGN_REFUSE(parse, "out of memory");
}

static bool store_tag(PgnParse *parse, const char *name, Word value)
{
    char *plain = malloc((size_t)value.length + 1);
    int length = 0;

    for (int i = 0; plain != NULL && i < value.length; i++) {
        if (value.start[i] == '\\' && i + 1 < value.length && strchr("\"\\", value.start[i + 1]))
            i++;
        plain[length++] = value.start[i];
    }
    if (plain != NULL)
        plain[length] = '\0';

    const bool stored = plain != NULL && pgn_set_tag(parse->game, name, plain);
    free(plain);
    return stored || PGN_REFUSE(parse, "out of memory");
}

/* A game may have tags and nothing else. The next then shows by a tag that comes a second time. */
static bool begins_another_game(const PgnGame *game, const PgnToken *token, const char *name)
{
    return (token->follows_blank_line || word_is(token->text, "FEN") ||
            (word_is(token->text, "Event") && game->tag_count > 1)) &&
           pgn_tag(game, name) != NULL;
}

static bool read_tags(PgnParse *parse)
{
    PgnGame *game = parse->game;
    TagLines lines = {0};

    for (;;) {
        const PgnToken *token = pgn_parse_token(parse);
        const int64_t line_number = parse->reader->text->line_number;
        char name[PGN_LONGEST_TAG_NAME + 1];

        if (token->kind == PGN_TOKEN_BAD)
            return false;
        if (token->kind == PGN_TOKEN_COMMENT) {
            if (!pgn_parse_comment(parse, &game->nodes[PGN_ROOT].comment, token->text))
                return false;
            continue;
        }
        if (token->kind != PGN_TOKEN_TAG)
            break;
        memcpy(name, token->text.start, (size_t)token->text.length);
        name[token->text.length] = '\0';
        if (begins_another_game(game, token, name))
            break;
        if (game->tag_count == PGN_MAX_TAGS)
            return PGN_REFUSE(parse, "the game has more than the limit of %d tags", PGN_MAX_TAGS);
        if (!pgn_parse_count_text(parse, token->value.length) || !store_tag(parse, name, token->value))
            return false;
        if (game->tag_count == 1) { /* Comments above the first tag are about the file. */
            text_buffer_clear(&game->nodes[PGN_ROOT].comment);
            game->line_number = line_number;
        }
        if (word_is(token->text, "Result"))
            parse->reader->tokens.forfeit =
                pgn_match_forfeit(skip_space(pgn_tag(game, name)), &(PgnResult){0});
        lines.fen = word_is(token->text, "FEN") ? line_number : lines.fen;
        lines.variant = word_is(token->text, "Variant") ? line_number : lines.variant;
    }
    parse->reader->tokens.held = true;
    parse->reader->leftover = PGN_LEFT_MOVES;
    return apply_result(parse) && apply_variant(parse, lines.variant) && apply_fen(parse, lines.fen);
}

static bool has_begun(const PgnParse *parse)
{
    return parse->game->tag_count > 0 || parse->game->node_count > 1 || parse->has_number;
}

static bool read_game(PgnParse *parse)
{
    PgnReader *reader = parse->reader;
    Position start;

    position_start(&start, STANDARD_START);
    reader->leftover = PGN_LEFT_TAGS;
    reader->tokens.forfeit = NULL;
    if (!pgn_game_reset(parse->game, &start, reader->dialect))
        return PGN_REFUSE(parse, "out of memory");
    if (!read_tags(parse))
        return false;
    if (parse->game->line_number == 0)
        parse->game->line_number = reader->text->line_number;
    if (!pgn_parse_moves(parse)) {
        if (parse->is_bad_move && has_begun(parse))
            pgn_parse_keep_rest(parse);
        return false;
    }
    reader->leftover = PGN_LEFT_NOTHING;
    return true;
}

static void skip_leftover(PgnReader *reader)
{
    Error ignored;

    while (reader->leftover != PGN_LEFT_NOTHING) {
        const PgnToken *token = pgn_next_token(&reader->tokens, reader->text, &ignored);

        if (token->kind == PGN_TOKEN_END ||
            (token->kind == PGN_TOKEN_TAG &&
             (reader->leftover == PGN_LEFT_MOVES || word_is(token->text, "Event")))) {
            reader->tokens.held = true;
            reader->leftover = PGN_LEFT_NOTHING;
        } else if (token->kind == PGN_TOKEN_RESULT && *skip_space(reader->tokens.cursor) != ')') {
            reader->leftover = PGN_LEFT_NOTHING;
        } else if (token->kind == PGN_TOKEN_NUMBER || token->kind == PGN_TOKEN_MOVE) {
            reader->leftover = PGN_LEFT_MOVES;
        }
    }
}

static bool names_a_square(const char *line)
{
    for (; *line != '\0'; line++) {
        if (islower((unsigned char)*line) && square_from_name(line) != NO_SQUARE)
            return true;
    }
    return false;
}

/* After a line failed to be the start of a game: was it a title? If it might hold moves, only when what
 * follows is plainly a game's beginning. With nothing after it, it was not. */
static bool skip_title(PgnReader *reader)
{
    const bool might_hold_moves = names_a_square(reader->text->line);
    Error ignored;

    reader->tokens.cursor = NULL;
    reader->tokens.held = false;

    const PgnToken *next = pgn_next_token(&reader->tokens, reader->text, &ignored);
    reader->tokens.held = next->kind != PGN_TOKEN_BAD;
    if (next->kind == PGN_TOKEN_END || next->kind == PGN_TOKEN_BAD)
        return false;
    return !might_hold_moves || next->kind == PGN_TOKEN_TAG ||
           (next->kind == PGN_TOKEN_NUMBER && next->number == 1);
}

ReadOutcome pgn_read(PgnReader *reader, PgnGame *game, Error *error)
{
    Error title_error; /* what is wrong with the title's first line, if no game turns out to follow it */
    int title_lines = 0;

    skip_leftover(reader);
    reader->count++;
    reader->is_cut_short = false;
    for (;;) {
        PgnParse parse = {.reader = reader, .game = game, .error = error};
        const bool read = read_game(&parse);
        const PgnTokenKind last = reader->tokens.token.kind;

        if (has_begun(&parse) || parse.has_result || last == PGN_TOKEN_BAD)
            return read ? READ_OK : READ_BAD;
        if (!read && title_lines++ == 0)
            title_error = *error;
        if (read ? last == PGN_TOKEN_END : title_lines > LONGEST_TITLE || !skip_title(reader))
            break;
    }
    if (title_lines > 0) {
        *error = title_error;
        return READ_BAD;
    }
    reader->count--;
    return READ_END;
}

bool pgn_read_moves(const char *moves, PgnGame *game, Error *error)
{
    TextReader text = text_reader_of_bytes(NULL, moves, strlen(moves));
    PgnReader reader = {.text = &text};
    PgnParse parse = {.reader = &reader, .game = game, .error = error};
    bool read = pgn_parse_moves(&parse);

    if (read) {
        const PgnToken *extra = pgn_parse_token(&parse);

        if (extra->kind != PGN_TOKEN_END && extra->kind != PGN_TOKEN_BAD)
            error_set(error, "unexpected '%.*s' after the end of the game", word_quoted_length(extra->text),
                      extra->text.start);
        read = extra->kind == PGN_TOKEN_END;
    }
    text_reader_close(&text);
    return read;
}
