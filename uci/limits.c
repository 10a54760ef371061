#include "uci/limits.h"

#include "notation/coordinates.h"
#include "sys/numbers.h"

typedef enum { WTIME, BTIME, WINC, BINC, MOVESTOGO, MOVETIME, DEPTH, NODES, MATE, NUMBER_COUNT } Number;

static const char *const NUMBER_NAMES[NUMBER_COUNT] = {"wtime",    "btime", "winc",  "binc", "movestogo",
                                                       "movetime", "depth", "nodes", "mate"};

/* When the client's own clock is missing or unreadable, a prompt move is the only safe one. */
enum { GUESSED_TIME_LEFT = 500 };

typedef struct {
    int64_t numbers[NUMBER_COUNT];
    bool had_bad_number;
} GoWords;

static Number number_named(Word word)
{
    Number number = WTIME;

    while (number < NUMBER_COUNT && !word_is(word, NUMBER_NAMES[number]))
        number++;
    return number;
}

static bool is_keyword(Word word)
{
    return number_named(word) != NUMBER_COUNT || word_is(word, "ponder") || word_is(word, "infinite") ||
           word_is(word, "searchmoves");
}

static void read_number(Connection *connection, const char **cursor, Number number, GoWords *words)
{
    const char *after = *cursor;
    const Word word = word_next(&after);
    int64_t value;

    if (!is_keyword(word))
        *cursor = after;
    if (word_to_integer(word, &value)) {
        words->numbers[number] = min_int64(value, NO_LIMIT - 1);
        return;
    }
    words->had_bad_number = true;
    output_remark(&connection->output, "ERROR: %s takes a whole number", NUMBER_NAMES[number]);
}

static void read_moves(Connection *connection, const char **cursor, MoveList *moves)
{
    const char *after = *cursor;
    Error error;

    for (Word word = word_next(&after); word.length > 0 && !is_keyword(word); word = word_next(&after)) {
        const Move move = coordinates_parse(&connection->record.position, word);

        *cursor = after;
        if (move == NO_MOVE) {
            error_set(&error, "'%.*s' in searchmoves is not a legal move", word_quoted_length(word),
                      word.start);
            output_error(&connection->output, &error);
        } else if (!move_list_contains(moves, move)) {
            moves->moves[moves->count++] = move;
        }
    }
}

static int64_t or_zero(int64_t number)
{
    return number == NO_LIMIT ? 0 : number;
}

static void apply_words(const GoWords *words, Color side, SearchLimits *limits, SearchManner *manner)
{
    const int64_t *numbers = words->numbers;
    const bool has_other_limit = numbers[DEPTH] != NO_LIMIT || numbers[NODES] != NO_LIMIT ||
                                 numbers[MATE] != NO_LIMIT || numbers[MOVETIME] != NO_LIMIT;
    const bool meant_a_limit = words->had_bad_number || numbers[WTIME] != NO_LIMIT ||
                               numbers[BTIME] != NO_LIMIT || numbers[WINC] != NO_LIMIT ||
                               numbers[BINC] != NO_LIMIT || numbers[MOVESTOGO] != NO_LIMIT;

    limits->depth = numbers[DEPTH];
    limits->nodes = numbers[NODES];
    limits->mate = numbers[MATE];
    limits->move_time = numbers[MOVETIME];
    limits->time_left = numbers[side == WHITE ? WTIME : BTIME];
    limits->increment = or_zero(numbers[side == WHITE ? WINC : BINC]);
    limits->moves_to_go = or_zero(numbers[MOVESTOGO]);
    if (limits->time_left == NO_LIMIT && meant_a_limit && !has_other_limit)
        limits->time_left = min_int64(GUESSED_TIME_LEFT, numbers[side == WHITE ? BTIME : WTIME]);
    if (manner->infinite)
        limits->time_left = limits->move_time = NO_LIMIT;
    manner->unbounded = manner->infinite || (!has_other_limit && !meant_a_limit);
}

void limits_read(Connection *connection, const char *text, SearchLimits *limits, SearchManner *manner)
{
    GoWords words = {0};
    Error error;

    *limits = search_limits_none();
    *manner = (SearchManner){0};
    for (Number number = WTIME; number < NUMBER_COUNT; number++)
        words.numbers[number] = NO_LIMIT;
    for (Word word = word_next(&text); word.length > 0; word = word_next(&text)) {
        if (number_named(word) != NUMBER_COUNT) {
            read_number(connection, &text, number_named(word), &words);
        } else if (word_is(word, "searchmoves")) {
            read_moves(connection, &text, &limits->only);
        } else if (is_keyword(word)) {
            *(word_is(word, "ponder") ? &manner->ponders : &manner->infinite) = true;
        } else {
            error_set(&error, "go has no word '%.*s'", word_quoted_length(word), word.start);
            output_error(&connection->output, &error);
        }
    }
    apply_words(&words, connection->record.position.side, limits, manner);
    limits->line_count = connection->settings.line_count;
    limits->overhead = connection->settings.move_overhead;
    lookups_offer(&connection->lookups, connection->settings.seed, limits);
    /* The client's clock has run since it sent this, unless an earlier search was still in the way. */
    if (!manner->ponders)
        limits->waited =
            connection->clock() - max_int64(connection->request->received, connection->last_answer);
}
