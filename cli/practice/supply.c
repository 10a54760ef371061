#include "cli/practice/supply.h"

#include <string.h>

#include "coach/player.h"
#include "coach/puzzles/collection.h"
#include "coach/puzzles/compose.h"
#include "notation/file_kind.h"
#include "play/practice/own_mistakes.h"
#include "sys/checksum.h"
#include "sys/console.h"

typedef enum { TABLE_NONE, TABLE_OF_LICHESS, TABLE_REORDERED } TableKind;

static TableKind table_kind_of(TextReader *text)
{
    enum { LINES_TRIED = 8 };
    TextReader preview = text_reader_preview(text);
    TableKind kind = TABLE_NONE;
    Puzzle puzzle;
    Error error;

    while (kind == TABLE_NONE && preview.line_number < LINES_TRIED &&
           text_reader_next(&preview, &error) == READ_OK) {
        if (strstr(preview.line, "PuzzleId") != NULL)
            kind = puzzle_line_is_heading(preview.line) ? TABLE_OF_LICHESS : TABLE_REORDERED;
        else if (puzzle_line_is_row(preview.line) && puzzle_parse(preview.line, &puzzle, &error))
            kind = TABLE_OF_LICHESS;
    }
    text_reader_close(&preview);
    return kind;
}

static Theme theme_wanted(const Supply *supply)
{
    return supply->theme != NULL ? theme_named((Word){supply->theme, (int)strlen(supply->theme)})
                                 : THEME_COUNT;
}

static bool check_theme(const Supply *supply, Error *error)
{
    Sentence names = {""};

    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        sentence_join(&names, THEME_WORDS[theme].name);
    return supply->theme == NULL || theme_wanted(supply) != THEME_COUNT ||
           FAIL(error, "there is no theme '%.40s'; the themes are %s", supply->theme, names.text);
}

bool supply_open(Supply *supply, Error *error)
{
    if (supply->path == NULL)
        return check_theme(supply, error);
    if (strcmp(supply->path, "-") == 0)
        return FAIL(error, "puzzles must come from a file, since standard input is for your moves");
    if (!text_reader_open(&supply->text, supply->path, error))
        return false;

    const TableKind table = table_kind_of(&supply->text);
    const bool is_csv = table != TABLE_NONE;
    supply->holds_games = !is_csv && file_kind_of(&supply->text) == FILE_OF_GAMES;
    supply->text.warnings = supply->warnings;
    supply->reader = (PgnReader){.text = &supply->text};
    if ((table != TABLE_REORDERED ||
         FAIL(error, "%s must have lichess's columns, in their order: PuzzleId, FEN, Moves, Rating",
              supply->path)) &&
        (is_csv || check_theme(supply, error)) &&
        (supply->holds_games || supply->player == NULL || FAIL(error, "--player needs a file of games")))
        return true;
    text_reader_close(&supply->text);
    return false;
}

void supply_close(Supply *supply)
{
    if (supply->path != NULL)
        text_reader_close(&supply->text);
    pgn_game_free(&supply->game);
}

/* A file's puzzles come back when it is opened again under that name, and in the trainer. */
static Deck deck_of_file(const char *path)
{
    const char *name = path != NULL && strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;

    return name != NULL ? checksum_of(name, strlen(name)) : ANY_DECK;
}

static ReadOutcome next_position(Supply *supply, const PuzzleWish *wish, Puzzle *puzzle, Error *error)
{
    TextReader text =
        text_reader_of_bytes("the built-in puzzles", collection_built_in(), strlen(collection_built_in()));
    PuzzleChoice choice = {0};
    ReadOutcome outcome;
    int64_t bad_lines = 0;

    if (supply->path != NULL && !text_reader_open(&text, supply->path, error))
        return READ_BAD;
    while ((outcome = trainer_choose(&text, wish, &choice, error)) == READ_BAD) {
        if (text.line_number > supply->last_bad_line)
            warnings_tell(supply->warnings, error);
        supply->last_bad_line =
            text.line_number > supply->last_bad_line ? text.line_number : supply->last_bad_line;
        bad_lines++;
    }
    if (outcome == READ_END && bad_lines + 1 >= text.line_number &&
        (bad_lines > 0 || wish->history->seen_count == 0)) {
        error_set(error, "%s holds no puzzle%s", text.name, wish->theme != NULL ? " of that theme" : "");
        outcome = READ_BAD;
    }
    text_reader_close(&text);
    *puzzle = choice.puzzle;
    if (outcome == READ_OK)
        puzzle_complete(supply->engine, puzzle);
    return outcome;
}

static bool should_stop(void *context)
{
    const Supply *supply = context;

    return supply->terminal != NULL && !terminal_keep_alive(supply->terminal, "Looking for mistakes...");
}

static bool add_mistakes(Supply *supply, PuzzleHistory *history, const bool sides[COLOR_COUNT], Error *error)
{
    const PgnGame *game = &supply->game;
    const SearchLimits limits = review_default_limits();
    const char *white = pgn_tag(game, "White");
    const char *black = pgn_tag(game, "Black");
    Sentence name;
    Review review;
    const bool reviewed =
        review_game(supply->engine, &game->record, &limits,
                    &(ReviewListener){.context = supply, .should_stop = should_stop}, &review, error);

    sentence_set(&name, "%.40s - %.40s", white != NULL ? white : "White", black != NULL ? black : "Black");
    for (Color side = WHITE; side <= BLACK && reviewed; side++) {
        if (sides[side])
            own_mistakes_add(history, &review, side, name.text, own_mistakes_deck(&game->record, side),
                             date_today());
    }
    review_free(&review);
    return reviewed;
}

static ReadOutcome next_in_game(Supply *supply, PuzzleHistory *history, Puzzle *puzzle, Deck *deck,
                                Error *error)
{
    const GameRecord *record = &supply->game.record;
    const Themes themes = theme_wanted(supply) != THEME_COUNT ? theme_bit(theme_wanted(supply)) : 0;
    bool sides[COLOR_COUNT] = {supply->player == NULL, supply->player == NULL};
    Color side;

    if (supply->player != NULL && player_side_in(&supply->game, supply->player, &side))
        sides[side] = true;
    supply->games_matched += sides[WHITE] || sides[BLACK];
    for (side = WHITE; side <= BLACK; side++) {
        *deck = own_mistakes_deck(record, side);
        if (sides[side] && !history_has_seen(history, *deck) && !add_mistakes(supply, history, sides, error))
            return READ_BAD;
        if (sides[side] && history_next_due(history, *deck, themes, date_today(), puzzle))
            return READ_OK;
    }
    return READ_END;
}

static ReadOutcome next_mistake(Supply *supply, PuzzleHistory *history, Puzzle *puzzle, Deck *deck,
                                Error *error)
{
    for (ReadOutcome outcome = READ_OK; outcome != READ_END && !should_stop(supply);) {
        const ReadOutcome found =
            supply->has_game ? next_in_game(supply, history, puzzle, deck, error) : READ_END;

        if (found != READ_END)
            return found;
        outcome = pgn_read(&supply->reader, &supply->game, error);
        supply->has_game = outcome == READ_OK;
        if (outcome == READ_BAD)
            warnings_tell(supply->warnings, error);
    }
    if (supply->games_matched > 0 || should_stop(supply))
        return READ_END;
    if (supply->player != NULL)
        error_set(error, "nobody in %s is called '%.80s'", supply->text.name, supply->player);
    else
        error_set(error, "%s holds no game", supply->text.name);
    return READ_BAD;
}

ReadOutcome supply_next(Supply *supply, PuzzleHistory *history, int rating, Puzzle *puzzle, Deck *deck,
                        Error *error)
{
    *deck = deck_of_file(supply->path);
    if (supply->holds_games)
        return next_mistake(supply, history, puzzle, deck, error);
    return next_position(supply, &(PuzzleWish){rating, supply->theme, history, *deck, date_today()}, puzzle,
                         error);
}
