#include "web/wasm/study_tree.h"

#include <stdlib.h>
#include <string.h>

#include "notation/epd.h"
#include "notation/file_kind.h"
#include "notation/pgn_read.h"
#include "notation/pgn_write.h"
#include "notation/san.h"

/* The moves that lead to a node, from the first. */
typedef struct {
    PgnIndex *nodes;
    int length;
} Way;

static bool read_position(TextReader *text, PgnGame *game, Error *error)
{
    EpdReader reader = {.text = text};
    EpdRecord record;

    if (epd_read(&reader, &record, error) != READ_OK)
        return false;

    const Dialect dialect = fen_needs_chess960(&record.position) ? DIALECT_CHESS960 : DIALECT_STANDARD;
    return pgn_game_reset(game, &record.position, dialect) || FAIL(error, "out of memory");
}

static bool read_game(const char *text, PgnGame *game, Error *error)
{
    if (*skip_space(text) == '\0') {
        Position start;

        position_start(&start, STANDARD_START);
        return pgn_game_reset(game, &start, DIALECT_STANDARD) || FAIL(error, "out of memory");
    }

    TextReader reader = text_reader_of_bytes(NULL, text, strlen(text));
    error_set(error, "there is no game or position in that text");
    const bool read = file_kind_of(&reader) == FILE_OF_POSITIONS
                          ? read_position(&reader, game, error)
                          : pgn_read(&(PgnReader){.text = &reader}, game, error) == READ_OK;
    text_reader_close(&reader);
    return read;
}

/* For each node, the move before it. The caller frees the array. */
static PgnIndex *find_parents(const PgnGame *game)
{
    PgnIndex *parents = calloc((size_t)game->node_count, sizeof *parents);

    for (PgnIndex node = 0; parents != NULL && node < game->node_count; node++) {
        for (PgnIndex child = game->nodes[node].next; child != PGN_ROOT;
             child = game->nodes[child].alternative)
            parents[child] = node;
    }
    return parents;
}

/* The caller frees `way->nodes`. */
static bool find_way(const PgnGame *game, PgnIndex last, Way *way, Error *error)
{
    PgnIndex *parents = find_parents(game);

    *way = (Way){0};
    if (parents == NULL)
        return FAIL(error, "out of memory");
    for (PgnIndex node = last; node != PGN_ROOT; node = parents[node])
        way->length++;
    way->nodes = calloc((size_t)way->length + 1, sizeof *way->nodes);
    for (int ply = way->length - 1; way->nodes != NULL && ply >= 0; ply--, last = parents[last])
        way->nodes[ply] = last;
    free(parents);
    return way->nodes != NULL || FAIL(error, "out of memory");
}

static bool replay(Study *study, Error *error)
{
    Way way;
    bool replayed = find_way(&study->game, study->node, &way, error);

    game_record_reset(&study->record, &study->game.record.start);
    for (int ply = 0; replayed && ply < way.length; ply++) {
        const Move move = study->game.nodes[way.nodes[ply]].move;
        Position passed = study->record.position;

        if (move != NO_MOVE) {
            replayed = game_record_play(&study->record, move) || FAIL(error, "out of memory");
            continue;
        }
        pgn_advance(&passed, NO_MOVE);
        game_record_reset(&study->record, &passed);
    }
    free(way.nodes);
    return replayed;
}

bool request_study(const Request *request, Study *study, Error *error)
{
    const int64_t node = request_integer(request, "node", PGN_ROOT);

    if (!read_game(request_string(request, "pgn"), &study->game, error))
        return false;
    if (node < PGN_ROOT || node >= study->game.node_count)
        return FAIL(error, "the game has no such move");
    study->node = (PgnIndex)node;
    return replay(study, error);
}

void study_free(Study *study)
{
    pgn_game_free(&study->game);
    game_record_free(&study->record);
}

bool study_play(Study *study, Move move, Error *error)
{
    PgnGame *game = &study->game;
    const PgnIndex first = game->nodes[study->node].next;
    PgnIndex child = first;

    while (child != PGN_ROOT && game->nodes[child].move != move)
        child = game->nodes[child].alternative;
    if (child == PGN_ROOT)
        child = first == PGN_ROOT ? pgn_new_node(game, move) : pgn_add_variation(game, first, &move, 1);
    if (child == PGN_ROOT || !game_record_play(&study->record, move))
        return FAIL(error, "out of memory");
    if (first == PGN_ROOT)
        game->nodes[study->node].next = child;
    study->node = child;
    return true;
}

/* Takes a move out of the list of its siblings, and returns the move before them. */
static PgnIndex detach(PgnGame *game, PgnIndex node)
{
    for (PgnIndex parent = 0; parent < game->node_count; parent++) {
        for (PgnIndex *link = &game->nodes[parent].next; *link != PGN_ROOT;
             link = &game->nodes[*link].alternative) {
            if (*link == node) {
                *link = game->nodes[node].alternative;
                return parent;
            }
        }
    }
    return PGN_ROOT;
}

static bool is_in_main_line(const PgnGame *game, PgnIndex node)
{
    PgnIndex main = game->nodes[PGN_ROOT].next;

    while (main != PGN_ROOT && main != node)
        main = game->nodes[main].next;
    return main == node;
}

void study_cut(Study *study)
{
    if (study->node == PGN_ROOT)
        return;
    /* The result belonged to the game as it was played. */
    if (is_in_main_line(&study->game, study->node))
        study->game.result = PGN_UNFINISHED;
    study->node = detach(&study->game, study->node);
}

bool study_promote(Study *study, Error *error)
{
    PgnGame *game = &study->game;
    Way way;

    if (!find_way(game, study->node, &way, error))
        return false;
    for (int ply = 0; ply < way.length; ply++) {
        const PgnIndex node = way.nodes[ply];
        PgnNode *parent = &game->nodes[ply > 0 ? way.nodes[ply - 1] : PGN_ROOT];

        if (parent->next == node)
            continue;
        detach(game, node);
        game->nodes[node].alternative = parent->next;
        parent->next = node;
        game->result = PGN_UNFINISHED;
    }
    free(way.nodes);
    return true;
}

static void write_node(const PgnGame *game, PgnIndex index, PgnIndex parent, const Position *before,
                       Json *json)
{
    const PgnNode *node = &game->nodes[index];

    json_begin_object(json, NULL);
    json_integer(json, "id", index);
    json_integer(json, "parent", parent);
    json_integer(json, "number", before->move_number);
    json_integer(json, "seat", before->side);
    json_string(json, "san", node->move == NO_MOVE ? "--" : san_of(before, node->move).text);
    json_string(json, "lead_in", text_buffer_text(&node->lead_in));
    json_string(json, "comment", text_buffer_text(&node->comment));
    json_begin_array(json, "glyphs");
    for (int i = 0; i < node->glyph_count; i++)
        json_integer(json, NULL, node->glyphs[i]);
    json_end_array(json);
    json_end_object(json);
}

/* Each move comes after its parent and its elder siblings. It recurses only into variations. */
static void write_nodes_after(const PgnGame *game, PgnIndex parent, Position position, Json *json)
{
    for (PgnIndex first; (first = game->nodes[parent].next) != PGN_ROOT; parent = first) {
        write_node(game, first, parent, &position, json);
        for (PgnIndex other = game->nodes[first].alternative; other != PGN_ROOT;
             other = game->nodes[other].alternative) {
            Position after = position;

            write_node(game, other, parent, &position, json);
            pgn_advance(&after, game->nodes[other].move);
            write_nodes_after(game, other, after, json);
        }
        pgn_advance(&position, game->nodes[first].move);
    }
}

void study_write_heading(const PgnGame *game, Json *json)
{
    json_begin_object(json, "tags");
    for (int i = 0; i < game->tag_count; i++)
        json_string(json, game->tags[i].name, game->tags[i].value);
    json_end_object(json);
    json_string(json, "result", pgn_result_text(game->result));
}

static void write_game(const PgnGame *game, Json *json)
{
    study_write_heading(game, json);
    json_string(json, "fen", fen_of(&game->record.start).text);
    json_string(json, "comment", text_buffer_text(&game->nodes[PGN_ROOT].comment));
    json_begin_array(json, "nodes");
    write_nodes_after(game, PGN_ROOT, game->record.start, json);
    json_end_array(json);
}

/* The node of `copy` that stands where the last of `way` does in `game`. */
static PgnIndex find_in_copy(const PgnGame *game, const Way *way, const PgnGame *copy)
{
    PgnIndex twin = PGN_ROOT;

    for (int ply = 0; ply < way->length; ply++) {
        twin = copy->nodes[twin].next;
        for (PgnIndex sibling = game->nodes[ply > 0 ? way->nodes[ply - 1] : PGN_ROOT].next;
             sibling != way->nodes[ply]; sibling = game->nodes[sibling].alternative)
            twin = copy->nodes[twin].alternative;
    }
    return twin;
}

/* An edit leaves the indexes out of step with the text, so the text is read again. */
bool study_write_json(const Study *study, Json *json, Error *error)
{
    TextBuffer buffer = {0};
    PgnGame copy = {0};
    Way way = {0};

    pgn_write_text(&study->game, &buffer);

    const char *text = text_buffer_text(&buffer);
    const bool written = (!buffer.failed || FAIL(error, "out of memory")) && read_game(text, &copy, error) &&
                         find_way(&study->game, study->node, &way, error);

    if (written) {
        json_string(json, "pgn", text);
        write_game(&copy, json);
        json_integer(json, "node", find_in_copy(&study->game, &way, &copy));
    }
    free(way.nodes);
    pgn_game_free(&copy);
    text_buffer_free(&buffer);
    return written;
}
