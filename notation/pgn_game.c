#include "notation/pgn_game.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sys/utf8.h"

static void forget_contents(PgnGame *game)
{
    for (int i = 0; i < game->tag_count; i++) {
        free(game->tags[i].name);
        free(game->tags[i].value);
    }
    for (int i = 0; i < game->node_count; i++) {
        text_buffer_free(&game->nodes[i].lead_in);
        text_buffer_free(&game->nodes[i].comment);
    }
    game->tag_count = game->node_count = 0;
}

PgnIndex pgn_new_node(PgnGame *game, Move move)
{
    if (game->node_count == game->node_capacity) {
        const int capacity = game->node_capacity * 2 + 256;
        PgnNode *grown = realloc(game->nodes, (size_t)capacity * sizeof *grown);

        if (grown == NULL)
            return PGN_ROOT;
        game->nodes = grown;
        game->node_capacity = capacity;
    }
    game->nodes[game->node_count] = (PgnNode){.move = move};
    return game->node_count++;
}

bool pgn_game_reset(PgnGame *game, const Position *start, Dialect dialect)
{
    forget_contents(game);
    game_record_reset(&game->record, start);
    game->dialect = dialect;
    game->result = PGN_UNFINISHED;
    game->main_plies = 0;
    game->line_number = game->null_move_line = 0;
    pgn_new_node(game, NO_MOVE);
    return game->node_count == 1;
}

bool pgn_game_from_record(PgnGame *game, const GameRecord *record, Dialect dialect)
{
    if (!pgn_game_reset(game, &record->start, dialect) || !game_record_copy(&game->record, record))
        return false;
    for (; game->main_plies < record->length; game->main_plies++) {
        const PgnIndex node = pgn_new_node(game, record->played[game->main_plies].move);

        if (node == PGN_ROOT)
            return false;
        game->nodes[node - 1].next = node;
    }
    return true;
}

void pgn_game_free(PgnGame *game)
{
    forget_contents(game);
    free(game->tags);
    free(game->nodes);
    game_record_free(&game->record);
    *game = (PgnGame){0};
}

static PgnTag *find_tag(const PgnGame *game, const char *name)
{
    for (int i = 0; i < game->tag_count; i++) {
        if (strcasecmp(game->tags[i].name, name) == 0)
            return &game->tags[i];
    }
    return NULL;
}

const char *pgn_tag(const PgnGame *game, const char *name)
{
    const PgnTag *tag = find_tag(game, name);

    return tag != NULL ? tag->value : NULL;
}

static PgnTag *new_tag(PgnGame *game, const char *name)
{
    if (game->tag_count == game->tag_capacity) {
        const int capacity = game->tag_capacity * 2 + 16;
        PgnTag *grown = realloc(game->tags, (size_t)capacity * sizeof *grown);

        if (grown == NULL)
            return NULL;
        game->tags = grown;
        game->tag_capacity = capacity;
    }
    game->tags[game->tag_count] = (PgnTag){.name = strdup(name)};
    return game->tags[game->tag_count].name != NULL ? &game->tags[game->tag_count++] : NULL;
}

bool pgn_set_tag(PgnGame *game, const char *name, const char *value)
{
    char *copy = strdup(value);
    PgnTag *tag = find_tag(game, name);

    if (copy == NULL || (tag == NULL && (tag = new_tag(game, name)) == NULL)) {
        free(copy);
        return false;
    }
    free(tag->value);
    tag->value = copy;
    return true;
}

PgnIndex pgn_main_node(const PgnGame *game, int ply)
{
    PgnIndex node = game->nodes[PGN_ROOT].next;

    for (; ply > 0 && node != PGN_ROOT; ply--)
        node = game->nodes[node].next;
    return node;
}

void pgn_advance(Position *position, Move move)
{
    const Position before = *position;

    if (move != NO_MOVE) {
        position_play(position, &before, move);
        return;
    }
    position_pass(position, &before);
    position->halfmove_clock = (uint16_t)(before.halfmove_clock + (before.halfmove_clock < UINT16_MAX));
    position->move_number = before.move_number + (before.side == BLACK);
}

bool pgn_replay(const PgnGame *game, int plies, GameRecord *record)
{
    game_record_reset(record, &game->record.start);
    for (PgnIndex node = pgn_main_node(game, 0); node != PGN_ROOT && plies > 0; plies--) {
        const Move move = game->nodes[node].move;

        if (move == NO_MOVE) {
            Position passed = record->position;

            pgn_advance(&passed, NO_MOVE);
            game_record_reset(record, &passed);
        } else if (!game_record_play(record, move)) {
            return false;
        }
        node = game->nodes[node].next;
    }
    return true;
}

static bool separates_words(const char *text)
{
    return skip_space(text) != text || utf8_control_length(text) > 0;
}

bool pgn_comment_append(TextBuffer *comment, Word text)
{
    const char *end = text.start + text.length;

    for (const char *cursor = text.start; cursor < end;) {
        const char *word = cursor;

        while (cursor < end && !separates_words(cursor))
            cursor++;
        if (cursor == word) {
            cursor = skip_space(word) != word ? skip_space(word) : word + utf8_control_length(word);
            continue;
        }
        if (comment->length > 0)
            text_buffer_append(comment, " ", 1);
        text_buffer_append(comment, word, (size_t)(cursor - word));
    }
    return !comment->failed;
}

bool pgn_add_comment(PgnGame *game, PgnIndex node, const char *text)
{
    return pgn_comment_append(&game->nodes[node].comment, (Word){text, (int)strlen(text)});
}

static bool judges_the_move(Glyph glyph)
{
    return glyph >= GLYPH_GOOD && glyph <= GLYPH_DUBIOUS;
}

void pgn_add_glyph(PgnGame *game, PgnIndex node, Glyph glyph)
{
    PgnNode *target = &game->nodes[node];

    for (int i = 0; i < target->glyph_count; i++) {
        if (target->glyphs[i] == glyph || (judges_the_move(glyph) && judges_the_move(target->glyphs[i])))
            return;
    }
    if (glyph != 0 && target->glyph_count < GLYPHS_A_MOVE)
        target->glyphs[target->glyph_count++] = glyph;
}

PgnIndex pgn_add_variation(PgnGame *game, PgnIndex node, const Move *moves, int count)
{
    const PgnIndex first = game->node_count;

    if (count <= 0)
        return PGN_ROOT;
    for (int i = 0; i < count; i++) {
        if (pgn_new_node(game, moves[i]) == PGN_ROOT)
            return PGN_ROOT;
        if (i > 0)
            game->nodes[first + i - 1].next = first + i;
    }
    while (game->nodes[node].alternative != PGN_ROOT)
        node = game->nodes[node].alternative;
    game->nodes[node].alternative = first;
    return first;
}

const char *pgn_result_text(PgnResult result)
{
    static const char *const TEXTS[] = {"*", "1-0", "0-1", "1/2-1/2"};

    return TEXTS[result];
}
