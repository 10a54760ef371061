#include "coach/report.h"

#include <string.h>

#include "coach/accuracy.h"
#include "coach/page/files.h"
#include "coach/page/html.h"
#include "coach/review_words.h"
#include "notation/names.h"
#include "notation/san.h"
#include "sys/numbers.h"

enum { GRAPH_HEIGHT = 100, GRAPH_MARGIN = 5 };

/* PGN writes what is unknown as question marks. */
static bool is_known(const char *text)
{
    return text != NULL && text[strspn(text, "?.* ")] != '\0';
}

static void write_player(const PgnGame *game, Color side, FILE *out)
{
    const char *name = pgn_tag(game, color_name(side));

    html_write_text(is_known(name) ? name : color_name(side), out);
}

static void write_players(const PgnGame *game, FILE *out)
{
    write_player(game, WHITE, out);
    fputs(" &ndash; ", out);
    write_player(game, BLACK, out);
}

void report_begin(const PgnGame *first, const char *player, FILE *out)
{
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>",
          out);
    if (player != NULL)
        html_write_text(player, out);
    else
        write_players(first, out);
    fprintf(out, ", reviewed by Luft</title>\n<style>\n%s%s</style>\n</head>\n<body>\n%s",
            (const char *)page_board_style().data, (const char *)page_style().data,
            (const char *)page_pieces().data);
}

void report_end(FILE *out)
{
    fprintf(out, "<script>\n%s</script>\n</body>\n</html>\n", (const char *)page_script().data);
}

static void write_heading(const Review *review, const PgnGame *game, FILE *out)
{
    const Sentence opening = review_opening(review);
    const char *const facts[] = {pgn_result_text(game->result), pgn_tag(game, "Event"), pgn_tag(game, "Date"),
                                 opening.text};
    const char *separator = "";

    fputs("<h1>", out);
    write_players(game, out);
    fputs("</h1>\n<p class=\"about\">", out);
    for (int i = 0; i < COUNT_OF(facts); i++) {
        if (!is_known(facts[i]))
            continue;
        fputs(separator, out);
        html_write_text(facts[i], out);
        separator = " &middot; ";
    }
    fputs("</p>\n", out);
}

/* White's share of the graph grows from the bottom. */
static double graph_level(Color side, Score score)
{
    const double expected = expected_score(side == WHITE ? score : -score);

    return GRAPH_MARGIN + (GRAPH_HEIGHT - 2 * GRAPH_MARGIN) * (1 - expected);
}

/* One unit across for each ply, stretched to fit. */
static void write_graph(const Review *review, FILE *out)
{
    const int width = max_int(review->move_count, 1);

    fprintf(out,
            "<svg class=\"graph\" viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\" role=\"img\" "
            "aria-label=\"White's winning chances, move by move\">\n<polygon points=\"%d,%d",
            width, GRAPH_HEIGHT, review->first_judged, GRAPH_HEIGHT);
    for (int ply = review->first_judged; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];

        if (ply == review->first_judged)
            fprintf(out, " %d,%.1f", ply, graph_level(move->position.side, move->best.score));
        fprintf(out, " %d,%.1f", ply + 1, graph_level(move->position.side, move->played.score));
    }
    fprintf(out, " %d,%d\"/>\n<line class=\"level\" x2=\"%d\" y1=\"50%%\" y2=\"50%%\"/>\n", width,
            GRAPH_HEIGHT, width);
    fputs("<line class=\"cursor\" y2=\"100%\"/>\n", out);
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        const double y = graph_level(move->position.side, move->played.score);

        if (move->mark != MARK_NONE)
            fprintf(out,
                    "<line class=\"dot %s\" x1=\"%d\" x2=\"%d\" y1=\"%.1f\" "
                    "y2=\"%.1f\"><title>%s</title></line>\n",
                    MARK_WORDS[move->mark].name, ply + 1, ply + 1, y, y + 0.1, review_move_label(move).text);
    }
    fputs("</svg>\n", out);
}

static void write_viewer(const Review *review, FILE *out)
{
    fputs("<div class=\"viewer\">\n<svg class=\"board\" viewBox=\"0 0 800 800\" role=\"img\"></svg>\n"
          "<div class=\"controls\">\n"
          "<button data-action=\"start\" title=\"Home\">Start</button>\n"
          "<button data-action=\"back\" title=\"Left arrow\" aria-label=\"Back\">&larr;</button>\n"
          "<button data-action=\"forward\" title=\"Right arrow\" aria-label=\"Forward\">&rarr;</button>\n"
          "<button data-action=\"end\" title=\"End\">End</button>\n"
          "<button data-action=\"flip\" title=\"F\">Flip</button>\n</div>\n",
          out);
    write_graph(review, out);
    fputs("</div>\n", out);
}

static void write_summary(const Review *review, const PgnGame *game, FILE *out)
{
    fputs("<table class=\"summary\">\n<tr><td></td>", out);
    for (int side = WHITE; side <= BLACK; side++) {
        fputs("<th>", out);
        write_player(game, side, out);
        if (review->sides[side].rating > 0)
            fprintf(out, " (%d)", review->sides[side].rating);
        fputs("</th>", out);
    }
    fputs("</tr>\n<tr><th>Accuracy</th>", out);
    for (int side = WHITE; side <= BLACK; side++) {
        if (review->sides[side].moves > 0)
            fprintf(out, "<td><b>%.0f%%</b></td>", review->sides[side].accuracy);
        else
            fputs("<td>&ndash;</td>", out);
    }
    for (Mark mark = MARK_INACCURACY; mark < MARK_COUNT; mark++)
        fprintf(out, "</tr>\n<tr><th class=\"%s\">%s %s</th><td>%d</td><td>%d</td>", MARK_WORDS[mark].name,
                MARK_WORDS[mark].title, MARK_WORDS[mark].glyph, review->sides[WHITE].marks[mark],
                review->sides[BLACK].marks[mark]);
    fputs("</tr>\n</table>\n", out);
    if (review->first_judged > 0)
        fprintf(out, "<p class=\"about\">Stopped early: the first %d half-moves were not judged.</p>\n",
                review->first_judged);
}

static void write_arrow(const char *name, Move move, FILE *out)
{
    const Square to = move_destination(move) == move_from(move) ? move_to(move) : move_destination(move);

    fprintf(out, " data-%s=\"%s%s\"", name, square_name(move_from(move)), square_name(to));
}

/* The attributes from which the script draws the board after a move. */
static void write_step_data(const Position *position, Move move, FILE *out)
{
    Position after;

    position_play(&after, position, move);
    fprintf(out, " data-fen=\"%s\"", fen_of(&after).text);
    write_arrow("move", move, out);
}

static void write_move_list(const Review *review, const PgnGame *game, FILE *out)
{
    fprintf(out,
            "<h2>Moves</h2>\n<div class=\"moves\">\n"
            "<button class=\"step start\" data-ply=\"0\" data-fen=\"%s\">Start</button>\n",
            fen_of(&game->record.start).text);
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        const MarkWords *mark = review_words_for(move);

        if (ply == 0 || move->position.side == WHITE)
            fprintf(out, "<span class=\"number\">%u.</span>", (unsigned)move->position.move_number);
        fprintf(out, "<button class=\"step %s%s\" data-ply=\"%d\" data-mark=\"%s\"", mark->name,
                move->position.side == BLACK ? " by-black" : "", ply + 1, mark->name);
        write_step_data(&move->position, move->played.moves[0], out);
        if (move->mark != MARK_NONE)
            write_arrow("better", move->best.moves[0], out);
        fprintf(out, ">%s%s</button>\n", san_of(&move->position, move->played.moves[0]).text, mark->glyph);
    }
    fputs("</div>\n", out);
}

static void write_line(const char *label, const Position *start, const Line *line, int first, FILE *out)
{
    const int length = review_shown_length(start, line);
    Position position = *start;

    if (length <= first)
        return;
    fprintf(out, "<p class=\"line\">%s", label);
    for (int i = 0; i < length; position_advance(&position, line->moves[i++])) {
        if (i < first)
            continue;
        fputs(" <button class=\"step\"", out);
        write_step_data(&position, line->moves[i], out);
        fprintf(out, ">%s</button>", review_numbered_move(&position, line->moves[i], i == first).text);
    }
    fputs("</p>", out);
}

/* Commands such as [%clk 0:03:00] are for programs to read. */
static void write_comment(const PgnNode *node, FILE *out)
{
    const char *text = text_buffer_text(&node->comment);

    fputs("<p class=\"comment\">", out);
    for (; *text != '\0'; text++) {
        const char *end = strncmp(text, "[%", 2) == 0 ? text + 1 + strcspn(text + 1, "[]") : text;

        if (end != text && *end == ']')
            text = end;
        else
            html_write_character(*text, out);
    }
    fputs("</p>", out);
}

static Sentence score_shown(const ReviewedMove *move)
{
    Sentence text = {""};

    if (move->played.score == score_mating_in(1))
        return (Sentence){"checkmate"};
    if (move->mark != MARK_NONE)
        sentence_add(&text, "%s &rarr; ", review_score_text(move->position.side, move->best.score).text);
    sentence_add(&text, "%s", review_score_after(move).text);
    return text;
}

static void write_verdict(const Review *review, int ply, FILE *out)
{
    const ReviewedMove *move = &review->moves[ply];
    const MarkWords *mark = review_words_for(move);

    fprintf(out, "<span class=\"score\">%s</span><button class=\"jump %s\" data-ply=\"%d\">%s %s</button><p>",
            ply < review->first_judged ? "" : score_shown(move).text, mark->name, ply + 1,
            review_move_label(move).text, mark->title);
    html_write_text(review_explanation(review, move).text, out);
    fputs("</p><p class=\"about\">", out);
    html_write_text(review_circumstances(review, move).text, out);
    fputs("</p>", out);
}

/* One for each ply. The script shows the current one beside the board. */
static void write_remarks(const Review *review, const PgnGame *game, FILE *out)
{
    const PgnNode *node = &game->nodes[PGN_ROOT];

    fputs("<div class=\"remarks\" hidden>\n<div class=\"remark\"><p>Step through the game with the arrow "
          "keys, or "
          "pick a move. Where a move went wrong, a <span class=\"better\">green arrow</span> shows a better "
          "one. Scores are in pawns, from White's side.</p>",
          out);
    write_comment(node, out);
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];

        fputs("</div>\n<div class=\"remark\">", out);
        write_verdict(review, ply, out);
        if (move->mark != MARK_NONE) {
            write_line("<b class=\"better\">Better:</b>", &move->position, &move->best, 0, out);
            write_line("<b>Reply:</b>", &move->position, &move->played, 1, out);
        }
        node = &game->nodes[node->next];
        write_comment(node, out);
    }
    fputs("</div>\n</div>\n", out);
}

static void write_moments(const Review *review, FILE *out)
{
    int count = 0;

    fputs("<h2>Turning points</h2>\n<ul class=\"moments\">\n", out);
    for (int ply = 0; ply < review->move_count; ply++) {
        if (review->moves[ply].mark == MARK_NONE && review->moves[ply].praise == PRAISE_NONE)
            continue;
        fputs("<li>", out);
        write_verdict(review, ply, out);
        fputs("</li>\n", out);
        count++;
    }
    fputs(count == 0 ? "<li>Nothing that Luft could find.</li>\n</ul>\n" : "</ul>\n", out);
}

void report_add_game(const Review *review, const PgnGame *game, FILE *out)
{
    fputs("<section class=\"game\">\n", out);
    write_heading(review, game, out);
    fputs("<div class=\"columns\">\n", out);
    write_viewer(review, out);
    fputs("<div>\n<div class=\"now\" aria-live=\"polite\"></div>\n", out);
    write_summary(review, game, out);
    write_move_list(review, game, out);
    write_moments(review, out);
    fputs("</div>\n</div>\n", out);
    write_remarks(review, game, out);
    fputs("</section>\n", out);
}
