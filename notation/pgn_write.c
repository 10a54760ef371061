#include "notation/pgn_write.h"

#include <string.h>
#include <strings.h>

#include "notation/san.h"
#include "sys/utf8.h"

enum { LINE_WIDTH = 79 };

static const char *const ROSTER[] = {"Event", "Site", "Date", "Round", "White", "Black"};
static const char *const DERIVED_TAGS[] = {"Result", "SetUp", "FEN"};

typedef struct {
    const PgnGame *game;
    TextBuffer *out;
    int column;
    bool opens_variation; /* the next word takes a parenthesis before it */
    bool needs_number;    /* even if the next move is Black's */
} Writer;

static void put(TextBuffer *out, int letter)
{
    text_buffer_append(out, &(char){(char)letter}, 1);
}

static void write_tag(const char *name, const char *value, TextBuffer *out)
{
    text_buffer_add(out, "[%s \"", name);
    while (*value != '\0') {
        const int control = utf8_control_length(value);

        if (*value == '"' || *value == '\\')
            put(out, '\\');
        put(out, control > 0 ? ' ' : *value);
        value += control > 0 ? control : 1;
    }
    text_buffer_add(out, "\"]\n");
}

static bool is_among(const char *name, const char *const names[], int count)
{
    for (int i = 0; i < count; i++) {
        if (strcasecmp(name, names[i]) == 0)
            return true;
    }
    return false;
}

static void write_start(const PgnGame *game, bool is_chess960, TextBuffer *out)
{
    const Fen fen = fen_of(&game->record.start);
    Position standard;

    position_start(&standard, STANDARD_START);
    if (is_chess960)
        write_tag("Variant", "Chess960", out);
    if (is_chess960 || strcmp(fen.text, fen_of(&standard).text) != 0) {
        write_tag("SetUp", "1", out);
        write_tag("FEN", fen.text, out);
    }
}

static void write_tags(const PgnGame *game, TextBuffer *out)
{
    const bool is_chess960 = game->dialect == DIALECT_CHESS960 || fen_needs_chess960(&game->record.start);

    for (int i = 0; i < COUNT_OF(ROSTER); i++) {
        const char *value = pgn_tag(game, ROSTER[i]);

        write_tag(ROSTER[i], value != NULL ? value : strcmp(ROSTER[i], "Date") ? "?" : "????.??.??", out);
    }
    write_tag("Result", pgn_result_text(game->result), out);
    write_start(game, is_chess960, out);
    for (const PgnTag *tag = game->tags; tag != NULL && tag < game->tags + game->tag_count; tag++) {
        if (!is_among(tag->name, ROSTER, COUNT_OF(ROSTER)) &&
            !is_among(tag->name, DERIVED_TAGS, COUNT_OF(DERIVED_TAGS)) &&
            !(is_chess960 && strcasecmp(tag->name, "Variant") == 0))
            write_tag(tag->name, tag->value, out);
    }
    put(out, '\n');
}

/* Writes what comes before a word of `length` bytes: a space, or a line break if it may and must. */
static void make_way(Writer *writer, int length, bool may_break)
{
    length += writer->opens_variation;
    if (writer->column > 0) {
        const bool breaks = may_break && writer->column + 1 + length > LINE_WIDTH;

        put(writer->out, breaks ? '\n' : ' ');
        writer->column = breaks ? 0 : writer->column + 1;
    }
    if (writer->opens_variation)
        put(writer->out, '(');
    writer->opens_variation = false;
    writer->column += length;
}

static void write_word(Writer *writer, const char *word)
{
    make_way(writer, (int)strlen(word), true);
    text_buffer_add(writer->out, "%s", word);
}

/* Some programs miss a command such as [%clk 0:04:51] if a line ends inside it. */
static Word next_unbroken(const char **cursor)
{
    Word word = word_next(cursor);
    const size_t length = strncmp(word.start, "[%", 2) == 0 ? 1 + strcspn(word.start + 1, "[]") : 0;

    if (word.start[length] == ']' && word.start + length >= *cursor) {
        *cursor = word.start + length;
        word_next(cursor);
        word.length = (int)(*cursor - word.start);
    }
    return word;
}

static void write_comment(Writer *writer, const TextBuffer *comment)
{
    const char *cursor = text_buffer_text(comment);

    for (bool first = true; *cursor != '\0'; first = false) {
        const Word word = next_unbroken(&cursor);
        const bool last = *cursor == '\0';

        /* At the start of a line, % hides the line and [Name looks like a tag. */
        const bool may_break =
            first || (word.start[0] != '%' && (word.start[0] != '[' || word.start[1] == '%'));
        make_way(writer, word.length + first + last, may_break);
        if (first)
            put(writer->out, '{');
        /* PGN has no way to escape a brace. */
        for (int i = 0; i < word.length; i++)
            put(writer->out, word.start[i] == '}' ? ')' : word.start[i] == '{' ? '(' : word.start[i]);
        if (last)
            put(writer->out, '}');
        writer->needs_number = true;
    }
}

static void write_move(Writer *writer, const PgnNode *node, const Position *position)
{
    char word[32] = "";

    write_comment(writer, &node->lead_in);
    if (position->side == WHITE || writer->needs_number)
        snprintf(word, sizeof word, "%u%s ", (unsigned)position->move_number,
                 position->side == WHITE ? "." : "...");
    snprintf(word + strlen(word), sizeof word - strlen(word), "%s",
             node->move == NO_MOVE ? "--" : san_of(position, node->move).text);
    write_word(writer, word);
    writer->needs_number = false;
    for (int i = 0; i < node->glyph_count; i++) {
        snprintf(word, sizeof word, "$%d", node->glyphs[i]);
        write_word(writer, word);
    }
    write_comment(writer, &node->comment);
}

static void close_variation(Writer *writer)
{
    if (writer->column >= LINE_WIDTH) {
        put(writer->out, '\n');
        writer->column = 0;
    }
    put(writer->out, ')');
    writer->column++;
    writer->needs_number = true;
}

/* The alternatives to a variation's first move are its siblings, which the enclosing line writes. */
static void write_line(Writer *writer, PgnIndex first, Position position, bool is_variation)
{
    const PgnNode *nodes = writer->game->nodes;

    writer->needs_number = true;
    for (PgnIndex node = first; node != PGN_ROOT; node = nodes[node].next) {
        PgnIndex other = is_variation && node == first ? PGN_ROOT : nodes[node].alternative;

        write_move(writer, &nodes[node], &position);
        for (; other != PGN_ROOT; other = nodes[other].alternative) {
            writer->opens_variation = true;
            write_line(writer, other, position, true);
            close_variation(writer);
        }
        pgn_advance(&position, nodes[node].move);
    }
}

void pgn_write_text(const PgnGame *game, TextBuffer *out)
{
    Writer writer = {.game = game, .out = out};

    write_tags(game, out);
    write_comment(&writer, &game->nodes[PGN_ROOT].comment);
    write_line(&writer, game->nodes[PGN_ROOT].next, game->record.start, false);
    write_word(&writer, pgn_result_text(game->result));
    text_buffer_add(out, "\n\n");
}

bool pgn_write(const PgnGame *game, FILE *out)
{
    TextBuffer text = {0};

    pgn_write_text(game, &text);

    const bool whole = !text.failed;
    if (whole)
        fwrite(text.data, 1, text.length, out);
    text_buffer_free(&text);
    return whole;
}
