/* The history of puzzles as text: a version, one line for each key and each waiting puzzle, and a closing
 * line. */
#include <inttypes.h>
#include <string.h>

#include "play/practice/history.h"

enum { VERSION = 1, HEX = 16, LAST_STEP = 100 };

static const char SIGNATURE[] = "luft-puzzles ";

static bool read_key(Word word, uint64_t *key)
{
    char *end = NULL;

    *key = strtoull(word.start, &end, HEX);
    return word.length == HEX && end == word.start + word.length;
}

static bool read_waiting(const char *cursor, PuzzleHistory *history)
{
    const Word date = word_next(&cursor);
    DateText due_text;
    Puzzle puzzle;
    Error error;
    int64_t step;
    Deck deck;
    Day due;

    snprintf(due_text.text, sizeof due_text.text, "%.*s", date.length, date.start);
    if (!date_parse(due_text.text, &due, &error) || !word_to_integer(word_next(&cursor), &step) || step < 0 ||
        step > LAST_STEP || !read_key(word_next(&cursor), &deck) ||
        !puzzle_parse(skip_space(cursor), &puzzle, &error) || puzzle.length == 0)
        return false;

    WaitingPuzzle *waiting = history_enlist(history, &puzzle, deck, due);
    if (waiting != NULL)
        waiting->step = (int)step;
    return true;
}

static bool read_entry(const char *line, PuzzleHistory *history)
{
    const Word kind = word_next(&line);
    uint64_t key;

    if (word_is(kind, "waiting"))
        return read_waiting(line, history);
    if (!word_is(kind, "seen") || !read_key(word_next(&line), &key))
        return kind.length == 0;
    history_mark_seen(history, key);
    return true;
}

ProfileCondition history_read(const char *text, size_t size, PuzzleHistory *history)
{
    TextReader reader = text_reader_of_bytes(NULL, text, size);
    Error error;
    const bool is_signed = text_reader_next(&reader, &error) == READ_OK &&
                           strncmp(reader.line, SIGNATURE, strlen(SIGNATURE)) == 0;
    const long version = is_signed ? strtol(reader.line + strlen(SIGNATURE), NULL, 10) : 0;
    bool is_sound = version == VERSION;
    bool is_closed = false;

    *history = (PuzzleHistory){0};
    for (ReadOutcome outcome;
         version <= VERSION && (outcome = text_reader_next(&reader, &error)) != READ_END;) {
        if (outcome == READ_OK && strcmp(reader.line, "end") == 0)
            is_closed = true;
        else
            is_sound &= outcome == READ_OK && read_entry(reader.line, history);
    }
    text_reader_close(&reader);
    return version > VERSION ? PROFILE_UNUSABLE : is_sound && is_closed ? PROFILE_SOUND : PROFILE_DAMAGED;
}

void history_write(const PuzzleHistory *history, TextBuffer *text)
{
    text_buffer_add(text, "%s%d\n", SIGNATURE, VERSION);
    for (int i = 0; i < history->seen_count; i++)
        text_buffer_add(text, "seen %016" PRIx64 "\n", history->seen[i]);
    for (int i = 0; i < history->waiting_count; i++) {
        const WaitingPuzzle *waiting = &history->waiting[i];

        text_buffer_add(text, "waiting %s %d %016" PRIx64 " %s\n", date_text(waiting->due).text,
                        waiting->step, waiting->deck, waiting->line);
    }
    text_buffer_add(text, "end\n");
    text->failed |= history->failed;
}
