#include "play/practice/history.h"

#include <string.h>

#include "sys/numbers.h"

/* Days until a missed puzzle comes back, by its step. After the last it is learnt. */
static const int INTERVALS[] = {0, 1, 3, 7, 21};

void history_free(PuzzleHistory *history)
{
    for (int i = 0; i < history->waiting_count; i++)
        free(history->waiting[i].line);
    free(history->waiting);
    free(history->seen);
    *history = (PuzzleHistory){0};
}

/* Where the key is, or belongs. */
static int place_of(const PuzzleHistory *history, uint64_t key)
{
    int low = 0;

    for (int high = history->seen_count; low < high;) {
        const int middle = low + (high - low) / 2;

        if (history->seen[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool history_has_seen(const PuzzleHistory *history, uint64_t key)
{
    const int place = place_of(history, key);

    return place < history->seen_count && history->seen[place] == key;
}

void history_mark_seen(PuzzleHistory *history, uint64_t key)
{
    const int place = place_of(history, key);

    if (history_has_seen(history, key))
        return;

    uint64_t *seen = realloc(history->seen, ((size_t)history->seen_count + 1) * sizeof *seen);
    history->failed |= seen == NULL;
    if (seen == NULL)
        return;
    memmove(seen + place + 1, seen + place, (size_t)(history->seen_count++ - place) * sizeof *seen);
    seen[place] = key;
    history->seen = seen;
}

static WaitingPuzzle *find_waiting(const PuzzleHistory *history, uint64_t key)
{
    for (int i = 0; i < history->waiting_count; i++) {
        if (history->waiting[i].key == key)
            return &history->waiting[i];
    }
    return NULL;
}

WaitingPuzzle *history_enlist(PuzzleHistory *history, const Puzzle *puzzle, Deck deck, Day due)
{
    WaitingPuzzle *waiting =
        realloc(history->waiting, ((size_t)history->waiting_count + 1) * sizeof *waiting);
    TextBuffer line = {0};

    if (waiting != NULL)
        history->waiting = waiting;
    puzzle_write(puzzle, &line);
    if (waiting == NULL || line.failed) {
        history->failed = true;
        text_buffer_free(&line);
        return NULL;
    }
    waiting[history->waiting_count] = (WaitingPuzzle){puzzle_key(puzzle), deck, due, 0, line.data};
    return &waiting[history->waiting_count++];
}

void history_add(PuzzleHistory *history, const Puzzle *puzzle, Deck deck, Day today)
{
    if (!history_has_seen(history, puzzle_key(puzzle)) && find_waiting(history, puzzle_key(puzzle)) == NULL)
        history_enlist(history, puzzle, deck, today);
}

void history_merge(PuzzleHistory *history, const PuzzleHistory *other)
{
    Puzzle puzzle;
    Error error;

    for (int i = 0; i < other->waiting_count; i++) {
        const WaitingPuzzle *waiting = &other->waiting[i];

        if (waiting->step == 0 && puzzle_parse(waiting->line, &puzzle, &error))
            history_add(history, &puzzle, waiting->deck, waiting->due);
    }
    for (int i = 0; i < other->seen_count; i++)
        history_mark_seen(history, other->seen[i]);
}

static void dismiss(PuzzleHistory *history, WaitingPuzzle *waiting)
{
    free(waiting->line);
    memmove(waiting, waiting + 1,
            (size_t)(history->waiting + --history->waiting_count - waiting) * sizeof *waiting);
}

int history_record(PuzzleHistory *history, const Solving *solving, Deck deck, Day today)
{
    const uint64_t key = puzzle_key(&solving->puzzle);
    const bool is_missed = solving->state == SOLVING_REVEALED || !solving_is_clean(solving);
    WaitingPuzzle *waiting = find_waiting(history, key);

    history_mark_seen(history, key);
    if (waiting == NULL && is_missed)
        waiting = history_enlist(history, &solving->puzzle, deck, today);
    if (waiting == NULL)
        return 0;
    if (is_missed) {
        waiting->step = 1;
    } else if (solving->state == SOLVING_SOLVED &&
               (waiting->step == 0 || ++waiting->step >= COUNT_OF(INTERVALS))) {
        dismiss(history, waiting);
        return 0;
    }

    const int days = INTERVALS[clamp_int(waiting->step, 1, COUNT_OF(INTERVALS) - 1)];
    waiting->due = today + days;
    return days;
}

static bool is_due(const WaitingPuzzle *waiting, Deck deck, Day today)
{
    return waiting->due <= today && (deck == ANY_DECK || waiting->deck == deck);
}

bool history_next_due(const PuzzleHistory *history, Deck deck, Themes themes, Day today, Puzzle *puzzle)
{
    const WaitingPuzzle *oldest = NULL;
    Puzzle parsed;
    Error error;

    for (int i = 0; i < history->waiting_count; i++) {
        const WaitingPuzzle *waiting = &history->waiting[i];

        if (is_due(waiting, deck, today) && (oldest == NULL || waiting->due < oldest->due) &&
            puzzle_parse(waiting->line, &parsed, &error) && (parsed.themes & themes) == themes) {
            oldest = waiting;
            *puzzle = parsed;
        }
    }
    return oldest != NULL;
}

bool history_is_due(const PuzzleHistory *history, uint64_t key, Day today)
{
    const WaitingPuzzle *waiting = find_waiting(history, key);

    return waiting != NULL && is_due(waiting, ANY_DECK, today);
}

int history_count_due(const PuzzleHistory *history, Deck deck, Day today)
{
    int count = 0;

    for (int i = 0; i < history->waiting_count; i++)
        count += is_due(&history->waiting[i], deck, today);
    return count;
}
