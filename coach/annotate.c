#include "coach/annotate.h"

#include <math.h>
#include <string.h>

#include "coach/accuracy.h"
#include "coach/old_notes.h"
#include "coach/review_words.h"
#include "notation/names.h"
#include "notation/san.h"
#include "sys/json.h"
#include "sys/version.h"

static bool comment_has(const PgnGame *game, PgnIndex node, const char *text)
{
    return strstr(text_buffer_text(&game->nodes[node].comment), text) != NULL;
}

static bool has_variation(const PgnGame *game, PgnIndex node, const Move *moves, int count)
{
    for (PgnIndex first = game->nodes[node].alternative; first != PGN_ROOT;
         first = game->nodes[first].alternative) {
        int same = 0;

        for (PgnIndex at = first; at != PGN_ROOT && same < count && game->nodes[at].move == moves[same];
             same++)
            at = game->nodes[at].next;
        if (same == count)
            return true;
    }
    return false;
}

/* [%eval] is what other programs draw their graphs from. It has no form for mate given, or a table's win. */
static bool add_score(const ReviewedMove *move, PgnGame *game, PgnIndex node)
{
    const Score score = move->played.score;
    const Sentence text = review_score_after(move);
    Sentence command;

    if (score == score_mating_in(1) || (score_is_decisive(score) && !score_is_mate(score)) ||
        comment_has(game, node, "[%eval"))
        return true;
    sentence_set(&command, "[%%eval %s]", text.text + (text.text[0] == '+'));
    return pgn_add_comment(game, node, command.text);
}

static bool add_verdict(const Review *review, const ReviewedMove *move, PgnGame *game, PgnIndex node)
{
    const int length = review_shown_length(&move->position, &move->best);

    if (move->mark == MARK_NONE && move->praise == PRAISE_NONE)
        return true;
    pgn_add_glyph(game, node, review_words_for(move)->nag);
    return pgn_add_comment(game, node, review_verdict(review, move).text) &&
           (move->mark == MARK_NONE || has_variation(game, node, move->best.moves, length) ||
            pgn_add_variation(game, node, move->best.moves, length) != PGN_ROOT);
}

static bool add_tag(PgnGame *game, const char *name, const char *value)
{
    return value[0] == '\0' || pgn_tag(game, name) != NULL || pgn_set_tag(game, name, value);
}

bool annotate_game(const Review *review, PgnGame *game)
{
    PgnIndex node = pgn_main_node(game, review->first_judged);

    /* A review that was stopped must not take more away than it gives. */
    if (review->first_judged == 0)
        old_notes_remove(game);
    for (int ply = review->first_judged; ply < review->move_count; ply++, node = game->nodes[node].next) {
        if (!add_score(&review->moves[ply], game, node) ||
            !add_verdict(review, &review->moves[ply], game, node))
            return false;
    }
    return pgn_add_comment(game, PGN_ROOT, review_summary(review, " ").text) &&
           add_tag(game, "ECO", review->opening.eco) && add_tag(game, "Opening", review->opening.name) &&
           add_tag(game, "Annotator", "Luft " LUFT_VERSION);
}

static void write_side(Json *json, const char *key, const char *name, const SideSummary *side)
{
    json_begin_object(json, key);
    json_string(json, "name", name);
    if (side->moves > 0)
        json_integer(json, "accuracy", lrint(side->accuracy));
    else
        json_null(json, "accuracy");
    if (side->rating > 0)
        json_integer(json, "rating", side->rating);
    for (Mark mark = MARK_INACCURACY; mark < MARK_COUNT; mark++)
        json_integer(json, MARK_WORDS[mark].plural, side->marks[mark]);
    json_end_object(json);
}

static void write_score(Json *json, const char *key, Score score)
{
    json_begin_object(json, key);
    json_integer(json, score_is_mate(score) ? "mate" : "cp",
                 score_is_mate(score) ? score_mate_moves(score) : score_centipawns(score));
    json_end_object(json);
}

static void write_line(Json *json, const char *key, const Position *start, const Line *line)
{
    Position position = *start;

    json_begin_array(json, key);
    for (int i = 0; i < line->length; position_advance(&position, line->moves[i++]))
        json_string(json, NULL, san_of(&position, line->moves[i]).text);
    json_end_array(json);
}

static void write_move(Json *json, const Review *review, int ply)
{
    const ReviewedMove *move = &review->moves[ply];

    json_begin_object(json, NULL);
    json_integer(json, "ply", ply + 1);
    json_string(json, "san", san_of(&move->position, move->played.moves[0]).text);
    write_score(json, "score", move->played.score);
    json_string(json, "mark", move->mark == MARK_NONE ? NULL : MARK_WORDS[move->mark].name);
    json_string(json, "praise", move->praise == PRAISE_NONE ? NULL : PRAISE_WORDS[move->praise].name);
    json_real(json, "accuracy", round(10 * accuracy_of_move(move->loss)) / 10);
    if (move->has_clock)
        json_real(json, "clock", (double)move->clock / 1000);
    if (move->mark != MARK_NONE || move->praise != PRAISE_NONE) {
        json_string(json, "text", review_explanation(review, move).text);
        reasons_write_json(&move->explanation.reasons, &move->position, review->wording, json);
        write_line(json, "line", &move->position, &move->played);
    }
    if (move->mark != MARK_NONE) {
        write_score(json, "better_score", move->best.score);
        write_line(json, "better_line", &move->position, &move->best);
        json_string(json, "fault", FAULT_WORDS[move->explanation.fault].name);
        themes_write_json(move->explanation.themes, "themes", json);
        if (move->popularity > 0)
            json_integer(json, "popularity", move->popularity);
    }
    json_end_object(json);
}

void review_write_json(const Review *review, const char *const names[COLOR_COUNT], Json *json)
{
    write_side(json, "white", names[WHITE], &review->sides[WHITE]);
    write_side(json, "black", names[BLACK], &review->sides[BLACK]);
    opening_name_write_json(&review->opening, json);
    json_begin_array(json, "moves");
    for (int ply = review->first_judged; ply < review->move_count; ply++)
        write_move(json, review, ply);
    json_end_array(json);
}

void annotate_as_json(const Review *review, const PgnGame *game, FILE *out)
{
    Json json = json_begin(out);

    json_string(&json, "fen", fen_of(&game->record.start).text);
    json_string(&json, "result", pgn_result_text(game->result));
    review_write_json(
        review, (const char *[]){pgn_tag(game, color_name(WHITE)), pgn_tag(game, color_name(BLACK))}, &json);
    json_end_object(&json);
}
