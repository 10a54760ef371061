#include "tests/support/uci_client.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "movegen/moves.h"
#include "notation/coordinates.h"

enum { SECONDS_BEFORE_A_HANG = 120 };

void client_start(UciClient *client, const char *setup)
{
    char command[256];
    Error error;

    snprintf(command, sizeof command, "%s exec \"$LUFT\" 2>&1", setup);
    *client = (UciClient){.record = game_record_from(NULL, "")};
    assert_true(process_start(&client->engine, (const char *const[]){"sh", "-c", command, NULL}, &error));
    alarm(SECONDS_BEFORE_A_HANG);
}

void client_send(UciClient *client, const char *format, ...)
{
    TextBuffer text = {0};
    va_list arguments;

    va_start(arguments, format);
    text_buffer_add_list(&text, format, arguments);
    va_end(arguments);
    text_buffer_add(&text, "\n");
    for (char *bar = strchr(text.data, '|'); bar != NULL; bar = strchr(bar, '|'))
        *bar = '\n';
    fputs(text.data, client->engine.input);
    fflush(client->engine.input);
    text_buffer_free(&text);
}

void client_position(UciClient *client, const char *fen, const char *moves)
{
    game_record_free(&client->record);
    client->record = game_record_from(fen, moves);
    client_send(client, "position %s %s moves %s", fen != NULL ? "fen" : "startpos", fen != NULL ? fen : "",
                moves);
}

static bool take_word(const char **cursor, const char *wanted)
{
    const char *after = *cursor;

    if (!word_is(word_next(&after), wanted))
        return false;
    *cursor = after;
    return true;
}

static int64_t take_number(const char **cursor, const char *name)
{
    int64_t value = 0;

    if ((name != NULL && !take_word(cursor, name)) || !word_to_integer(word_next(cursor), &value))
        fail_msg("no %s before '%s'", name != NULL ? name : "number", *cursor);
    return value;
}

/* Returns how the line ends. It may start from a position that is drawn, but not go through one. */
static Status check_moves(const UciClient *client, const char *cursor, int *plies)
{
    GameRecord record = {0};
    Status status = STATUS_ONGOING;

    assert_true(game_record_copy(&record, &client->record));
    for (Word word = word_next(&cursor); word.length > 0; word = word_next(&cursor)) {
        if (word_is(word, "ponder"))
            continue;

        const Move move = coordinates_parse(&record.position, word);
        if (move == NO_MOVE || status == STATUS_REPETITION || status == STATUS_FIFTY_MOVES)
            fail_msg("%.*s cannot be played in %s", word.length, word.start, fen_of(&record.position).text);
        assert_true(game_record_play(&record, move));
        status = game_record_status(&record);
    }
    *plies = record.length - client->record.length;
    game_record_free(&record);
    return status;
}

/* Clients depend on the order of the fields. */
static void check_scored_line(UciClient *client, const char *line)
{
    const char *cursor = line + strlen("info");
    int plies;

    take_number(&cursor, "depth");
    take_number(&cursor, "seldepth");
    if (take_number(&cursor, "multipv") == 1)
        snprintf(client->main_line, sizeof client->main_line, "%s", line);
    assert_true(take_word(&cursor, "score"));

    const bool is_mate = take_word(&cursor, "mate");
    const int64_t score = take_number(&cursor, is_mate ? NULL : "cp");
    const bool is_bound = take_word(&cursor, "lowerbound") || take_word(&cursor, "upperbound");
    if (take_word(&cursor, "wdl")) {
        int64_t total = 0;

        for (int i = 0; i < 3; i++)
            total += take_number(&cursor, NULL);
        assert_int_equal(total, 1000);
    }
    take_number(&cursor, "nodes");
    take_number(&cursor, "nps");
    take_number(&cursor, "hashfull");
    take_number(&cursor, "tbhits");
    take_number(&cursor, "time");
    assert_true(take_word(&cursor, "pv"));

    const Status end = check_moves(client, cursor, &plies);
    if (is_mate && !is_bound &&
        (end != STATUS_CHECKMATE || plies != (score > 0 ? 2 * score - 1 : -2 * score)))
        fail_msg("the line does not give its mate: %s", line);
}

static void check_best_move(UciClient *client, const char *moves)
{
    const char *cursor = moves;
    const Word best = word_next(&cursor);
    const char *line = strstr(client->main_line, " pv ");
    int plies;

    client->best_moves++;
    if (word_is(best, "(none)"))
        return;
    check_moves(client, moves, &plies);
    if (line == NULL || strncmp(line + strlen(" pv "), best.start, (size_t)best.length) != 0)
        fail_msg("bestmove%s follows '%s'", moves, client->main_line);
    client->main_line[0] = '\0';
}

static void check_line(UciClient *client, const char *line)
{
    const char *cursor = line;

    if (take_word(&cursor, "bestmove")) {
        check_best_move(client, cursor);
    } else if (take_word(&cursor, "info") && take_word(&cursor, "string")) {
        for (Word word = word_next(&cursor); word.length > 0; word = word_next(&cursor)) {
            if (word_is(word, "depth") || word_is(word, "time") || word_is(word, "score") ||
                word_is(word, "pv"))
                fail_msg("PolyGlot would misread: %s", line);
        }
    } else if (strstr(line, " pv ") != NULL) {
        check_scored_line(client, line);
    } else if (strstr(line, "Sanitizer") != NULL || strncmp(line, "luft:", strlen("luft:")) == 0) {
        fail_msg("on standard error: %s", line);
    }
}

/* `start` is NULL to read to the end. */
static bool read_until(UciClient *client, const char *start)
{
    char line[sizeof client->main_line];

    text_buffer_clear(&client->heard);
    while (fgets(line, sizeof line, client->engine.output) != NULL) {
        text_buffer_add(&client->heard, "%s", line);
        check_line(client, line);
        if (start != NULL && strncmp(line, start, strlen(start)) == 0)
            return true;
    }
    return false;
}

const char *client_await(UciClient *client, const char *start)
{
    if (!read_until(client, start))
        fail_msg("the engine ended before '%s': %s", start, text_buffer_text(&client->heard));
    return text_buffer_text(&client->heard);
}

const char *client_search(UciClient *client, const char *commands)
{
    client_send(client, "%s", commands);
    return client_await(client, "bestmove");
}

const char *client_settle(UciClient *client, const char *commands)
{
    client_send(client, "%s | isready", commands);
    return client_await(client, "readyok");
}

void client_finish(UciClient *client)
{
    const int best_moves = client->best_moves;

    client_send(client, "quit");
    read_until(client, NULL);
    assert_int_equal(client->best_moves, best_moves);
    assert_int_equal(process_finish(&client->engine), 0);
    alarm(0);
    game_record_free(&client->record);
    text_buffer_free(&client->heard);
}
