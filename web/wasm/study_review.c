/* The coach's review of a game, and its report on a player's games. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "coach/annotate.h"
#include "coach/player.h"
#include "coach/review_words.h"
#include "notation/pgn_read.h"
#include "notation/pgn_write.h"
#include "notation/san.h"
#include "play/practice/own_mistakes.h"
#include "web/wasm/saved_match.h"
#include "web/wasm/study_engine.h"
#include "web/wasm/study_json.h"
#include "web/wasm/study_tree.h"

static void send_fraction(void *context, double fraction)
{
    Json progress = call_progress_begin();

    (void)context;
    json_real(&progress, "fraction", fraction);
    call_progress_send(&progress);
}

/* The caller frees the review, after a failure too. */
static bool run_review(const PgnGame *game, Review *review, Error *error)
{
    const SearchLimits limits = review_default_limits();
    Engine *engine = study_engine(error);

    return engine != NULL && review_pgn_game(engine, game, &limits,
                                             &(ReviewListener){.progress = send_fraction}, review, error);
}

/* Nothing, unless the move is a mistake that is worth practising. */
static void write_puzzle(const char *key, const PgnGame *game, const Review *review, int ply, Json *json)
{
    const char *white = pgn_tag(game, "White");
    const char *black = pgn_tag(game, "Black");
    TextBuffer line = {0};
    Sentence name;
    Puzzle puzzle;

    sentence_set(&name, "%.40s - %.40s", white != NULL && white[0] != '?' ? white : "White",
                 black != NULL && black[0] != '?' ? black : "Black");
    if (!own_mistake_at(review, ply, name.text, &puzzle))
        return;
    puzzle_write(&puzzle, &line);
    json_string(json, key, text_buffer_text(&line));
    text_buffer_free(&line);
}

static void write_move(const PgnGame *game, const Review *review, int ply, Json *json)
{
    const ReviewedMove *move = &review->moves[ply];
    const Position *position = &move->position;
    const Move played = move->played.moves[0];
    const bool is_best = move->best.moves[0] == played;

    json_begin_object(json, NULL);
    json_integer(json, "ply", ply + 1);
    json_integer(json, "seat", position->side);
    json_string(json, "san", san_of(position, played).text);
    study_write_squares(played, json);
    study_write_standing(review_score_after(move).text, position->side, move->played.score, json);
    json_boolean(json, "is_best", is_best);
    if (!is_best && move->best.length > 0)
        study_write_line("better", position, &move->best, json);
    if (move->mark != MARK_NONE || move->praise != PRAISE_NONE) {
        Position after = *position;

        position_advance(&after, played);
        json_string(json, "fen_after", fen_of(&after).text);
        json_string(json, "grade", review_words_for(move)->name);
        json_string(json, "text", review_explanation(review, move).text);
        json_string(json, "circumstances", review_circumstances(review, move).text);
        reasons_write_json(&move->explanation.reasons, position, review->wording, json);
        study_write_themes(move->mark != MARK_NONE ? move->explanation.themes : 0, json);
        write_puzzle("puzzle", game, review, ply, json);
    }
    json_end_object(json);
}

static bool write_review(PgnGame *game, const Review *review, Json *json, Error *error)
{
    TextBuffer text = {0};

    json_string(json, "fen", fen_of(&game->record.start).text);
    json_begin_array(json, "accuracy");
    for (const SideSummary *side = review->sides; side < review->sides + COLOR_COUNT; side++) {
        if (side->moves > 0)
            json_integer(json, NULL, lrint(side->accuracy));
        else
            json_null(json, NULL);
    }
    json_end_array(json);
    opening_name_write_json(&review->opening, json);
    json_begin_array(json, "moves");
    for (int ply = 0; ply < review->move_count; ply++)
        write_move(game, review, ply, json);
    json_end_array(json);
    if (!annotate_game(review, game))
        return FAIL(error, "out of memory");
    pgn_write_text(game, &text);
    return reply_buffer(&text, "pgn", json, error);
}

EXPORTED_CALL(study_review)
{
    Study study = {0};
    Review review = {0};
    bool done = request_study(request, &study, error) && run_review(&study.game, &review, error);

    review.wording = request_flag(request, "kids") ? WORDING_KIDS : WORDING_FULL;
    done = done && write_review(&study.game, &review, reply, error);
    review_free(&review);
    study_free(&study);
    return done;
}

/* The report so far, and the game that has just joined it. So a report that is stopped is still of use. */
static void send_report(const PlayerReport *report, const PgnGame *game, const Review *review, int64_t number,
                        Color side)
{
    Json progress = call_progress_begin();

    json_begin_object(&progress, "report");
    player_write_json(report, &progress);
    json_end_object(&progress);
    json_begin_object(&progress, "game");
    json_integer(&progress, "number", number);
    json_integer(&progress, "seat", side);
    json_integer(&progress, "accuracy", lrint(review->sides[side].accuracy));
    json_begin_array(&progress, "puzzles");
    for (int ply = 0; ply < review->move_count; ply++) {
        if (review->moves[ply].position.side == side)
            write_puzzle(NULL, game, review, ply, &progress);
    }
    json_end_array(&progress);
    json_end_object(&progress);
    call_progress_send(&progress);
}

static bool report_on(const char *player, PgnReader *reader, PlayerReport *report, Error *error)
{
    PgnGame game = {0};
    bool is_sound = true;
    Color side;

    while (is_sound && pgn_read(reader, &game, error) != READ_END) {
        Review review = {0};

        if (game.record.length == 0 || !player_side_in(&game, player, &side))
            continue;
        is_sound = run_review(&game, &review, error);
        if (is_sound) {
            player_add_game(report, &review, &game, reader->count, side);
            send_report(report, &game, &review, reader->count, side);
        }
        review_free(&review);
    }
    pgn_game_free(&game);
    return is_sound && (report->all.games > 0 || FAIL(error, "no game has that player on just one side"));
}

/* `pgn` is games as study_list wrote them. All that it finds comes as progress. */
EXPORTED_CALL(study_report)
{
    const char *pgn = request_string(request, "pgn");
    PlayerReport *report = calloc(1, sizeof *report);

    if (report == NULL)
        return FAIL(error, "out of memory");

    TextReader text = text_reader_of_bytes(NULL, pgn, strlen(pgn));
    const bool done =
        report_on(request_string(request, "player"), &(PgnReader){.text = &text}, report, error);
    text_reader_close(&text);
    free(report);
    return done;
}
