/* A player's report as text and as JSON. */
#include <inttypes.h>
#include <math.h>

#include "coach/player.h"
#include "notation/names.h"
#include "sys/numbers.h"

enum { OPENINGS_SHOWN = 8 };

Sentence results_text(const Results *results)
{
    Sentence text;

    sentence_set(&text, "%d game%s: %d won, %d drawn, %d lost", results->games,
                 results->games == 1 ? "" : "s", results->wins, results->draws, results->losses);
    if (results->judged > 0)
        sentence_add(&text, "; accuracy %.0f%%", results->accuracy_sum / results->judged);
    return text;
}

static void describe_results(const PlayerReport *report, TextBuffer *text)
{
    text_buffer_add(text, "%s\n%s\n\nBy colour\n", report->name.text, results_text(&report->all).text);
    for (Color side = WHITE; side <= BLACK; side++) {
        if (report->by_side[side].games > 0)
            text_buffer_add(text, "  %s, %s\n", color_name(side), results_text(&report->by_side[side]).text);
    }
    text_buffer_add(text, "%s", report->opening_count > 0 ? "\nBy opening\n" : "");
    for (int i = 0; i < min_int(report->opening_count, OPENINGS_SHOWN); i++)
        text_buffer_add(text, "  %s as %s, %s\n", report->openings[i].family,
                        color_name(report->openings[i].side),
                        results_text(&report->openings[i].results).text);
    text_buffer_add(text, "\nBy phase\n");
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        const PhaseResults *results = &report->phases[phase];

        if (results->moves > 0)
            text_buffer_add(
                text, "  In the %s, the average move has accuracy %.0f%%; mistakes or blunders in %d of %d\n",
                phase_name(phase), results->accuracy_sum / results->moves, results->errors, results->moves);
    }
}

static void describe_fault(const FaultTally *tally, Fault fault, TextBuffer *text)
{
    text_buffer_add(text, "  %s: %d time%s, for %.1f points\n", FAULT_WORDS[fault].title, tally->count,
                    tally->count == 1 ? "" : "s", tally->cost);
    for (int i = 0; i < EXAMPLES_A_FAULT && tally->examples[i].game > 0; i++)
        text_buffer_add(text, "    Game %" PRId64 ", %s %s\n", tally->examples[i].game,
                        tally->examples[i].label.text, tally->examples[i].text.text);
}

void player_describe(const PlayerReport *report, TextBuffer *text)
{
    Fault faults[MOST_RECURRING];
    const int count = player_recurring_faults(report, faults);

    describe_results(report, text);
    text_buffer_add(text, count > 0 ? "\nThe costliest kinds of mistake\n"
                                    : "\nLuft found no mistake or blunder.\n");
    for (int i = 0; i < count; i++)
        describe_fault(&report->faults[faults[i]], faults[i], text);
    text_buffer_add(text, "%s", count > 0 ? "\nWhat to practise\n" : "");
    for (int i = 0; i < count; i++) {
        const Theme theme = player_theme_of(report, faults[i]);

        text_buffer_add(text, "  %d. %s\n", i + 1, FAULT_WORDS[faults[i]].advice);
        if (theme != THEME_COUNT)
            text_buffer_add(text, "     luft puzzle --next --theme %s\n", THEME_WORDS[theme].name);
    }
}

static void write_accuracy(double sum, int count, Json *json)
{
    if (count > 0)
        json_integer(json, "accuracy", lrint(sum / count));
    else
        json_null(json, "accuracy");
}

static void write_results(const Results *results, Json *json)
{
    json_integer(json, "games", results->games);
    json_integer(json, "wins", results->wins);
    json_integer(json, "draws", results->draws);
    json_integer(json, "losses", results->losses);
    write_accuracy(results->accuracy_sum, results->judged, json);
}

static void write_fault(const PlayerReport *report, Fault fault, Json *json)
{
    const FaultTally *tally = &report->faults[fault];
    const Theme theme = player_theme_of(report, fault);

    json_begin_object(json, NULL);
    json_string(json, "kind", FAULT_WORDS[fault].name);
    json_string(json, "title", FAULT_WORDS[fault].title);
    json_integer(json, "count", tally->count);
    json_real(json, "cost", tally->cost);
    json_string(json, "practise", FAULT_WORDS[fault].advice);
    json_string(json, "theme", theme != THEME_COUNT ? THEME_WORDS[theme].name : NULL);
    json_begin_array(json, "examples");
    for (int i = 0; i < EXAMPLES_A_FAULT && tally->examples[i].game > 0; i++) {
        json_begin_object(json, NULL);
        json_integer(json, "game", tally->examples[i].game);
        json_integer(json, "ply", tally->examples[i].ply);
        json_string(json, "fen", tally->examples[i].fen.text);
        json_string(json, "move", tally->examples[i].label.text);
        json_string(json, "text", tally->examples[i].text.text);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void write_openings(const PlayerReport *report, Json *json)
{
    json_begin_array(json, "openings");
    for (int i = 0; i < report->opening_count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "name", report->openings[i].family);
        json_string(json, "side", report->openings[i].side == WHITE ? "white" : "black");
        write_results(&report->openings[i].results, json);
        json_end_object(json);
    }
    json_end_array(json);
}

void player_write_json(const PlayerReport *report, Json *json)
{
    Fault faults[MOST_RECURRING];
    const int count = player_recurring_faults(report, faults);

    json_string(json, "player", report->name.text);
    write_results(&report->all, json);
    for (Color side = WHITE; side <= BLACK; side++) {
        json_begin_object(json, side == WHITE ? "white" : "black");
        write_results(&report->by_side[side], json);
        json_end_object(json);
    }
    write_openings(report, json);
    json_begin_array(json, "phases");
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        json_begin_object(json, NULL);
        json_string(json, "name", phase_name(phase));
        json_integer(json, "moves", report->phases[phase].moves);
        json_integer(json, "errors", report->phases[phase].errors);
        write_accuracy(report->phases[phase].accuracy_sum, report->phases[phase].moves, json);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "mistakes");
    for (int i = 0; i < count; i++)
        write_fault(report, faults[i], json);
    json_end_array(json);
}
