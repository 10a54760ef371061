/* The analysis board's quick calls. Each takes a game as `pgn` and the move in view as `node`. */
#include <stdlib.h>
#include <string.h>

#include "coach/refusal.h"
#include "web/wasm/study_json.h"
#include "web/wasm/study_tree.h"

typedef bool Edit(const Request *request, Study *study, Error *error);

static bool edit_game(const Request *request, Edit *edit, Json *json, Error *error)
{
    Study study = {0};
    const bool done = request_study(request, &study, error) &&
                      (edit == NULL || edit(request, &study, error)) && study_write_json(&study, json, error);

    study_free(&study);
    return done;
}

/* Here `pgn` may also be a FEN, or empty. */
EXPORTED_CALL(study_open)
{
    return edit_game(request, NULL, reply, error);
}

/* Play may go on after a repetition, as it may have done in the game. */
static bool play_move(Study *study, const char *text, Error *error)
{
    GameRecord alone = {0};
    Refusal refusal;
    Move move = NO_MOVE;

    game_record_reset(&alone, &study->record.position);
    if (refusal_read_move(&alone, text, &move, &refusal) != SAN_READ)
        return FAIL(error, "%s", refusal.why.text);
    return study_play(study, move, error);
}

/* `moves` has one a line. */
static bool play_moves(const Request *request, Study *study, Error *error)
{
    char *moves = strdup(request_string(request, "moves"));
    char *rest = NULL;
    bool played = moves != NULL || FAIL(error, "out of memory");

    for (char *text = moves; played && (text = strtok_r(text, "\n", &rest)) != NULL; text = NULL)
        played = play_move(study, text, error);
    free(moves);
    return played;
}

EXPORTED_CALL(study_play)
{
    return edit_game(request, play_moves, reply, error);
}

static bool cut(const Request *request, Study *study, Error *error)
{
    (void)request;
    (void)error;
    study_cut(study);
    return true;
}

EXPORTED_CALL(study_cut)
{
    return edit_game(request, cut, reply, error);
}

static bool promote(const Request *request, Study *study, Error *error)
{
    (void)request;
    return study_promote(study, error);
}

EXPORTED_CALL(study_promote)
{
    return edit_game(request, promote, reply, error);
}

static bool set_comment(const Request *request, Study *study, Error *error)
{
    text_buffer_clear(&study->game.nodes[study->node].comment);
    return pgn_add_comment(&study->game, study->node, request_string(request, "comment")) ||
           FAIL(error, "out of memory");
}

EXPORTED_CALL(study_comment)
{
    return edit_game(request, set_comment, reply, error);
}

EXPORTED_CALL(study_position)
{
    Study study = {0};
    const bool read = request_study(request, &study, error);

    if (read)
        study_write_board(&study.record, reply);
    study_free(&study);
    return read;
}
