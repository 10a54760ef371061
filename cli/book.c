#include "book/book.h"

#include <inttypes.h>
#include <string.h>

#include "book/polyglot.h"
#include "cli/book_make.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/position_operand.h"
#include "cli/variant.h"
#include "notation/san.h"
#include "sys/json.h"

static const Flag FLAG_PROBED_BOOK = {"book", FLAG_IS_TEXT, "FILE",
                                      .help = "probe: the book to read, instead of the built-in one"};

typedef struct {
    const char *name;
    ExitCode (*run)(const Arguments *arguments, Error *error);
    const Flag *flags[MAX_FLAGS_A_COMMAND];
} BookAction;

static void print_json(const GivenPosition *given, const BookMoves *found)
{
    const Position *position = &given->record.position;
    Json json = json_begin(stdout);
    char key[17];

    snprintf(key, sizeof key, "%016" PRIx64, polyglot_key_after(&given->record));
    json_string(&json, "fen", fen_of(position).text);
    json_string(&json, "key", key);
    json_begin_array(&json, "moves");
    for (int i = 0; i < found->count; i++) {
        json_begin_object(&json, NULL);
        json_string(&json, "move", coordinates_of(found->moves[i].move, given->dialect).text);
        json_string(&json, "san", san_of(position, found->moves[i].move).text);
        json_integer(&json, "weight", found->moves[i].weight);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static void print_text(const GivenPosition *given, const BookMoves *found)
{
    puts(found->count > 0 ? "Move           Weight   Share" : "This position is not in the book.");
    for (int i = 0; i < found->count; i++) {
        const BookMove *entry = &found->moves[i];

        printf("%-8s%-6s%7d%7.1f%%\n", san_of(&given->record.position, entry->move).text,
               coordinates_of(entry->move, given->dialect).text, entry->weight,
               entry->weight > 0 ? 100.0 * entry->weight / found->total_weight : 0);
    }
}

static ExitCode run_book_probe(const Arguments *arguments, Error *error)
{
    GivenPosition given;
    BookMoves found;

    if (!variant_is_chess(variant_chosen(arguments)))
        return BAD_INPUT(error, "there are no books for %s", flag_text(arguments, &FLAG_VARIANT));

    Book *book = book_open(flag_text(arguments, &FLAG_PROBED_BOOK), error);
    if (book == NULL)
        return EXIT_BAD_INPUT;

    const bool read = position_operand_read(arguments, 1, &given, error);
    if (read) {
        book_lookup(book, &given.record, &found);
        (flag_given(arguments, &FLAG_JSON) ? print_json : print_text)(&given, &found);
    }
    game_record_free(&given.record);
    book_close(book);
    return read ? EXIT_DONE : EXIT_BAD_INPUT;
}

static const BookAction ACTIONS[] = {
    {"probe", run_book_probe, {&FLAG_PROBED_BOOK, POSITION_FLAGS, &FLAG_VARIANT, &FLAG_JSON}},
    {"build",
     run_book_build,
     {&FLAG_BOOK_OUTPUT, &FLAG_BOOK_PLIES, &FLAG_BOOK_MIN_GAMES, &FLAG_BOOK_SIDE, &FLAG_BOOK_REPERTOIRE,
      &FLAG_JSON}},
    {"grow",
     run_book_grow,
     {&FLAG_BOOK_OUTPUT, &FLAG_BOOK_PLIES, &FLAG_BOOK_POSITIONS, &FLAG_BOOK_NODES, &FLAG_THREADS,
      &FLAG_JSON}},
};

static bool action_takes(const BookAction *action, const Flag *flag)
{
    for (int i = 0; action->flags[i] != NULL; i++) {
        if (action->flags[i] == flag)
            return true;
    }
    return false;
}

static ExitCode run_action(const BookAction *action, const Arguments *arguments, Error *error)
{
    for (const Flag *const *flag = arguments->command->flags; *flag != NULL; flag++) {
        if (flag_given(arguments, *flag) && !action_takes(action, *flag))
            return BAD_INPUT(error, "book %s does not take --%s", action->name, (*flag)->name);
    }
    return action->run(arguments, error);
}

static ExitCode run_book(const Arguments *arguments, Error *error)
{
    for (int i = 0; i < COUNT_OF(ACTIONS) && arguments->operand_count > 0; i++) {
        if (strcmp(arguments->operands[0], ACTIONS[i].name) == 0)
            return run_action(&ACTIONS[i], arguments, error);
    }
    return BAD_INPUT(error, "book must be followed by probe, build or grow; see 'luft help book'");
}

const Command BOOK_COMMAND = {
    .name = "book",
    .operands = "probe [POSITION] | build PGN... | grow",
    .summary = "Look into a Polyglot opening book, or make one",
    .details = "probe lists a position's book moves and their weights. build makes a book from games: a move "
               "earns 2 for each win and 1 for each draw or unknown result, and is left out if it only ever "
               "lost. grow makes a book from Luft's own analysis; Ctrl-C keeps what it has so far.",
    .examples = "luft book probe --moves \"1. e4\"\n"
                "luft book build games.pgn --output games.bin --min-games 3\n"
                "luft book probe --book games.bin\n"
                "luft book grow --output own.bin --positions 2000",
    .flags = {&FLAG_PROBED_BOOK, POSITION_FLAGS, &FLAG_VARIANT, &FLAG_BOOK_OUTPUT, &FLAG_BOOK_PLIES,
              &FLAG_BOOK_MIN_GAMES, &FLAG_BOOK_SIDE, &FLAG_BOOK_REPERTOIRE, &FLAG_BOOK_POSITIONS,
              &FLAG_BOOK_NODES, &FLAG_THREADS, &FLAG_JSON},
    .run = run_book,
};
