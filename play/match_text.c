#include "play/match_text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/registry.h"
#include "sys/words.h"

#define SIGNATURE "luft-game"

enum { FORMAT_VERSION = 2, LARGEST_NUMBER = 2000000000 };

/* What follows the key is the rest of the line, so it must not break the line. */
static void write_text(TextBuffer *text, const char *key, const char *value)
{
    text_buffer_add(text, "%s%s", key, value[0] != '\0' ? " " : "");
    for (; *value != '\0'; value++)
        text_buffer_add(text, "%c", (unsigned char)*value < ' ' ? ' ' : *value);
    text_buffer_add(text, "\n");
}

static void write_setup(const MatchSetup *setup, TextBuffer *text)
{
    const TimeControl *clock = &setup->clock;

    write_text(text, "variant", setup->rules->name);
    text_buffer_add(text, "rules %d\n", setup->rules_version);
    write_text(text, "origin", setup->origin);
    write_text(text, "position", setup->position);
    write_text(text, "options", setup->options);
    write_text(text, "event", setup->event);
    text_buffer_add(text, "seed %" PRIu64 "\n", setup->seed);
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        write_text(text, "player", setup->players[seat].name);
        write_text(text, "bot", setup->players[seat].bot);
    }
    text_buffer_add(text, "clock %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n", clock->base,
                    clock->increment, clock->first_turn_limit, clock->turn_limit);
    text_buffer_add(text, "hints %d\nkids %d\nunrated %d\nopening %d\n", setup->hints, setup->kids,
                    setup->unrated, setup->has_opening);
}

static void describe_result(const Match *match, char result[RESULT_SIZE])
{
    const Outcome outcome = match_outcome(match);

    snprintf(result, RESULT_SIZE, "%s%s%s", outcome_score(outcome), outcome.over ? " " : "",
             outcome.over ? outcome.cause : "");
}

void match_write(const Match *match, TextBuffer *text)
{
    char result[RESULT_SIZE];

    describe_result(match, result);
    text_buffer_add(text, SIGNATURE " %d\n", FORMAT_VERSION);
    write_setup(&match->setup, text);
    text_buffer_add(text, "length %d\nresult %s\n", match->length, result);
    for (int i = 0; i < match->length; i++) {
        const LoggedAction *entry = &match->log[i];

        if (entry->dice != 0)
            text_buffer_add(text, "dice %" PRIu64 "\n", entry->dice);
        text_buffer_add(text, "action %d %" PRId64 " %s\n", entry->seat, entry->clock, entry->text);
    }
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        text_buffer_add(text, "used %" PRId64 " %" PRId64 " %d\n", match->clocks[seat], match->spent[seat],
                        match->hints_used[seat]);
    text_buffer_add(text, "undos %d\noffer %d\n", match->undos_used, match->draw_offered_by);
    text_buffer_add(text, "ending %d %s\nend\n", match->ended_by, ending_name(match->ending));
}

/* After its first failure a reader does nothing, so that it needs checking only now and then. */
typedef struct {
    const char *next; /* the lines still unread */
    char line[2 * SETUP_TEXT_SIZE];
    const char *field; /* the unread part of `line` */
    int line_number;
    bool failed;
    Error *error;
} Reader;

static void reject(Reader *reader, const char *cause, const char *detail)
{
    if (reader->failed)
        return;
    reader->failed = true;
    error_set(reader->error, "line %d: %s%s", reader->line_number, cause, detail);
    reader->error->line = reader->line_number;
}

static bool next_key_is(const Reader *reader, const char *key)
{
    const char *cursor = reader->next;

    return !reader->failed && word_is(word_next(&cursor), key);
}

static void begin_line(Reader *reader, const char *key)
{
    const char *start = skip_space(reader->next);
    size_t length = strcspn(start, "\r\n");

    if (*skip_space(reader->field) != '\0')
        reject(reader, "there is too much on the line", "");
    reader->line_number++;
    if (!next_key_is(reader, key) || length >= sizeof reader->line) {
        reject(reader, *start == '\0' ? "the text stops short of " : "expected ", key);
        return;
    }
    reader->next = start + length;
    while (start[length - 1] == ' ' || start[length - 1] == '\t')
        length--;
    snprintf(reader->line, sizeof reader->line, "%.*s", (int)length, start);
    reader->field = reader->line + strlen(key);
}

static int take_number(Reader *reader, int least, int most)
{
    int64_t value = 0;

    if (word_to_integer(word_next(&reader->field), &value) && value >= least && value <= most)
        return (int)value;
    reject(reader, "a number is missing or out of range", "");
    return least;
}

static void take_rest(Reader *reader, char *value, size_t size)
{
    if (snprintf(value, size, "%s", skip_space(reader->field)) >= (int)size)
        reject(reader, "the line is too long", "");
    for (const char *at = value; *at != '\0'; at++) {
        if ((unsigned char)*at < ' ')
            reject(reader, "the line holds a control character", "");
    }
    reader->field = "";
}

static int read_number(Reader *reader, const char *key, int least, int most)
{
    begin_line(reader, key);
    return take_number(reader, least, most);
}

static void read_text(Reader *reader, const char *key, char *value, size_t size)
{
    begin_line(reader, key);
    take_rest(reader, value, size);
}

static uint64_t read_seed(Reader *reader, const char *key)
{
    char digits[24];
    char *end;

    read_text(reader, key, digits, sizeof digits);
    errno = 0;

    const uint64_t seed = strtoull(digits, &end, 10);
    if (end == digits || *end != '\0' || errno != 0)
        reject(reader, "the seed is not a number", "");
    return seed;
}

/* Version 1 has no rules, origin, opening, length or result. */
static void read_heading(Reader *reader, MatchHeading *heading)
{
    MatchSetup *setup = &heading->setup;
    const int version = read_number(reader, SIGNATURE, 1, LARGEST_NUMBER);
    char variant[NAME_SIZE];
    Error cause;

    *heading = (MatchHeading){.setup.rules_version = 1, .is_complete = version > 1};
    if (version > FORMAT_VERSION)
        reject(reader, "it was saved by a newer version of Luft", "");
    read_text(reader, "variant", variant, sizeof variant);
    setup->rules = game_named(variant, &cause);
    if (setup->rules == NULL)
        reject(reader, cause.cause, "");
    if (heading->is_complete) {
        setup->rules_version = read_number(reader, "rules", 1, LARGEST_NUMBER);
        if (setup->rules != NULL && setup->rules_version > setup->rules->version)
            reject(reader, "it was played under the rules of a newer version of Luft", "");
        read_text(reader, "origin", setup->origin, sizeof setup->origin);
    }
    read_text(reader, "position", setup->position, sizeof setup->position);
    read_text(reader, "options", setup->options, sizeof setup->options);
    read_text(reader, "event", setup->event, sizeof setup->event);
    setup->seed = read_seed(reader, "seed");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        read_text(reader, "player", setup->players[seat].name, NAME_SIZE);
        read_text(reader, "bot", setup->players[seat].bot, NAME_SIZE);
    }
    setup->clock.base = read_number(reader, "clock", 0, LARGEST_NUMBER);
    setup->clock.increment = take_number(reader, 0, LARGEST_NUMBER);
    setup->clock.first_turn_limit = take_number(reader, 0, LARGEST_NUMBER);
    setup->clock.turn_limit = take_number(reader, 0, LARGEST_NUMBER);
    setup->hints = read_number(reader, "hints", UNLIMITED_HINTS, LARGEST_NUMBER);
    setup->kids = read_number(reader, "kids", 0, 1);
    setup->unrated = read_number(reader, "unrated", 0, 1);
    if (heading->is_complete) {
        setup->has_opening = read_number(reader, "opening", 0, 1);
        heading->length = read_number(reader, "length", 0, LARGEST_NUMBER);
        read_text(reader, "result", heading->result, sizeof heading->result);
    }
}

static void read_action(Reader *reader, Match *match)
{
    const uint64_t dice = next_key_is(reader, "dice") ? read_seed(reader, "dice") : 0;
    const Seat seat = (Seat)read_number(reader, "action", SEAT_FIRST, SEAT_SECOND);
    const Milliseconds clock = take_number(reader, 0, LARGEST_NUMBER);
    char action[ACTION_SIZE];
    Verdict verdict;

    take_rest(reader, action, sizeof action);
    if (match_act_with_dice(match, seat, action, dice, &verdict))
        match->log[match->length - 1].clock = clock;
    else
        reject(reader, "the action cannot be played: ", verdict.text);
}

static void read_ending(Reader *reader, Match *match)
{
    char name[NAME_SIZE];
    Ending ending = ENDING_NONE;

    match->ended_by = (Seat)read_number(reader, "ending", SEAT_FIRST, NO_SEAT);
    take_rest(reader, name, sizeof name);
    while (ending < ENDING_COUNT && strcmp(name, ending_name(ending)) != 0)
        ending++;
    if (ending == ENDING_COUNT || (ending == ENDING_NONE) != (match->ended_by == NO_SEAT))
        reject(reader, "no game ends in this way", "");
    else
        match->ending = ending;
}

static void check_against_heading(Reader *reader, const Match *match, const MatchHeading *heading)
{
    char result[RESULT_SIZE];

    describe_result(match, result);
    if (heading->length != match->length)
        reject(reader, "the number of actions is not the one that was recorded", "");
    if (strcmp(heading->result, result) != 0)
        reject(reader, "the actions do not lead to the recorded result, ", heading->result);
}

bool match_read_heading(const char *text, MatchHeading *heading, Error *error)
{
    Reader reader = {.next = text, .field = "", .error = error};

    read_heading(&reader, heading);

    int actions = 0;
    bool has_end = false;
    for (const char *line = reader.next; *line != '\0'; line += strcspn(line, "\r\n")) {
        const Word key = word_next(&line);

        actions += word_is(key, "action");
        has_end |= word_is(key, "end");
    }
    heading->length = actions;
    if (!has_end)
        reject(&reader, "the text stops short of ", "end");
    return !reader.failed;
}

bool match_read(const char *text, Match *match, Error *error)
{
    Reader reader = {.next = text, .field = "", .error = error};
    MatchHeading heading;

    *match = (Match){0};
    read_heading(&reader, &heading);
    /* Copies of one game share its seed, which was all that version 1 had to tell games apart. */
    if (!heading.is_complete)
        snprintf(heading.setup.origin, NAME_SIZE, "seed-%" PRIu64, heading.setup.seed);
    if (reader.failed || !match_begin(match, &heading.setup, error))
        return false;
    while (next_key_is(&reader, "action") || next_key_is(&reader, "dice"))
        read_action(&reader, match);
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        match->clocks[seat] = read_number(&reader, "used", 0, LARGEST_NUMBER);
        match->spent[seat] = take_number(&reader, 0, LARGEST_NUMBER);
        match->hints_used[seat] = take_number(&reader, 0, LARGEST_NUMBER);
    }
    match->undos_used = read_number(&reader, "undos", 0, LARGEST_NUMBER);
    match->draw_offered_by = (Seat)read_number(&reader, "offer", SEAT_FIRST, NO_SEAT);
    read_ending(&reader, match);
    if (heading.is_complete)
        check_against_heading(&reader, match, &heading);
    begin_line(&reader, "end");
    if (*skip_space(reader.field) != '\0' || *skip_space(reader.next) != '\0')
        reject(&reader, "there is more after the end", "");
    return !reader.failed;
}

bool match_text_is_recognised(const char *text)
{
    return word_is(word_next(&text), SIGNATURE);
}
