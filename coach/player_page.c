/* A player's report in the web page. It is written after the games, and the style sheet puts it first. */
#include <inttypes.h>

#include "coach/page/html.h"
#include "coach/report.h"
#include "notation/names.h"
#include "sys/numbers.h"

enum { OPENINGS_SHOWN = 10 };

void report_add_players_game(const Review *review, const PgnGame *game, int64_t number, Color side, FILE *out)
{
    const char *opponent = pgn_tag(game, color_name(opponent_of(side)));

    fprintf(out, "<details class=\"listed\" id=\"game-%" PRId64 "\"><summary><b>%" PRId64 ".</b> %s against ",
            number, number, color_name(side));
    html_write_text(opponent != NULL ? opponent : "?", out);
    fprintf(out, ", %s <span class=\"about\">", pgn_result_text(game->result));
    html_write_text(review->opening.name, out);
    if (review->sides[side].moves > 0)
        fprintf(out, " &middot; accuracy %.0f%%", review->sides[side].accuracy);
    fputs("</span></summary>\n", out);
    report_add_game(review, game, out);
    fputs("</details>\n", out);
}

static void write_results(const char *label, const Results *results, FILE *out)
{
    if (results->games == 0)
        return;
    fputs("<tr><th>", out);
    html_write_text(label, out);
    fprintf(out, "</th><td>%d</td><td>%d</td><td>%d</td><td>%d</td><td>%.0f%%</td></tr>\n", results->games,
            results->wins, results->draws, results->losses,
            results->accuracy_sum / max_int(results->judged, 1));
}

static void write_tables(const PlayerReport *report, FILE *out)
{
    Sentence label;

    fputs("<h2>Results</h2>\n<table class=\"summary\">\n"
          "<tr><td></td><th>Games</th><th>Won</th><th>Drawn</th><th>Lost</th><th>Accuracy</th></tr>\n",
          out);
    write_results("All games", &report->all, out);
    write_results("As White", &report->by_side[WHITE], out);
    write_results("As Black", &report->by_side[BLACK], out);
    for (int i = 0; i < min_int(report->opening_count, OPENINGS_SHOWN); i++) {
        sentence_set(&label, "%s, as %s", report->openings[i].family, color_name(report->openings[i].side));
        write_results(label.text, &report->openings[i].results, out);
    }
    fputs("</table>\n<h2>Phases</h2>\n<table class=\"summary\">\n"
          "<tr><td></td><th>Moves</th><th>Mistakes and blunders</th><th>Average accuracy</th></tr>\n",
          out);
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        const PhaseResults *results = &report->phases[phase];

        if (results->moves > 0)
            fprintf(out, "<tr><th>The %s</th><td>%d</td><td>%d</td><td>%.0f%%</td></tr>\n", phase_name(phase),
                    results->moves, results->errors, results->accuracy_sum / results->moves);
    }
    fputs("</table>\n", out);
}

static void write_fault(const FaultTally *tally, Fault fault, FILE *out)
{
    fprintf(out, "<li><b>%s</b>: %d time%s, for %.1f points<p>", FAULT_WORDS[fault].title, tally->count,
            tally->count == 1 ? "" : "s", tally->cost);
    html_write_text(FAULT_WORDS[fault].advice, out);
    fputs("</p>", out);
    for (const FaultExample *example = tally->examples;
         example < tally->examples + EXAMPLES_A_FAULT && example->game > 0; example++) {
        fprintf(out,
                "<p class=\"about\"><a href=\"#game-%" PRId64 "\" data-ply=\"%d\">Game %" PRId64 ", %s</a> ",
                example->game, example->ply, example->game, example->label.text);
        html_write_text(example->text.text, out);
        fputs("</p>", out);
    }
    fputs("</li>\n", out);
}

void report_add_player(const PlayerReport *report, FILE *out)
{
    Fault faults[MOST_RECURRING];
    const int count = player_recurring_faults(report, faults);

    fputs("<section class=\"player\">\n<h1>", out);
    html_write_text(report->name.text, out);
    fputs("</h1>\n<div class=\"columns\">\n<div>\n", out);
    write_tables(report, out);
    fputs("</div>\n<div>\n<h2>What to practise</h2>\n<ul class=\"moments\">\n", out);
    for (int i = 0; i < count; i++)
        write_fault(&report->faults[faults[i]], faults[i], out);
    fprintf(out, "%s</ul>\n</div>\n</div>\n<h2>Games</h2>\n</section>\n",
            count == 0 ? "<li>Luft found no mistake or blunder.</li>\n" : "");
}
