#include "cli/position_operand.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/variant.h"
#include "notation/epd.h"
#include "notation/file_kind.h"
#include "notation/movetext.h"
#include "notation/pgn_read.h"
#include "notation/san.h"
#include "sys/files.h"
#include "sys/numbers.h"

const Flag FLAG_MOVES = {"moves", FLAG_IS_TEXT, "TEXT", .help = "Moves to play first, in SAN or coordinates"};
const Flag FLAG_GAME = {"game", FLAG_IS_INTEGER, "N", "Which game or position of a file", "1", 1, INT64_MAX};
const Flag FLAG_PLY = {"ply", FLAG_IS_INTEGER, "N",
                       "The position after N half-moves of the game, not its last", .max = PGN_MAX_PLIES};

char *operands_joined(const Arguments *arguments, int first)
{
    size_t size = 1;
    size_t used = 0;

    for (int i = first; i < arguments->operand_count; i++)
        size += strlen(arguments->operands[i]) + 1;

    char *text = calloc(size, 1);
    for (int i = first; text != NULL && i < arguments->operand_count; i++)
        used +=
            (size_t)snprintf(text + used, size - used, "%s%s", i > first ? " " : "", arguments->operands[i]);
    return text;
}

/* Whatever cannot be a FEN is taken for a path, so that a mistyped name is reported as a missing file. */
static bool names_a_file(const char *operand)
{
    const char *dot = strrchr(operand, '.');

    return strcmp(operand, "-") == 0 || file_exists(operand) ||
           (*skip_space(operand) != '\0' && !epd_line_has_board(operand) &&
            strspn(operand, "pnbrqkPNBRQK12345678/") < strcspn(operand, " ")) ||
           (dot != NULL && strlen(dot) == strlen(".pgn") && strchr(dot, ' ') == NULL) || operand[0] == '/';
}

static bool open_file(TextReader *text, const char *operand, Error *error)
{
    const char *cursor = operand + strspn(operand, "0123456789. ");
    MoveSketch sketch;

    if (!file_exists(operand) && san_sketch(word_next(&cursor), &sketch))
        return FAIL(error, "'%.60s' is neither a FEN nor a file; moves go after --moves", operand);
    return text_reader_open(text, operand, error);
}

static bool refuse_missing(const TextReader *text, const char *item, int64_t count, int64_t wanted,
                           Error *error)
{
    if (count == 0)
        return FAIL(error, "%s holds no position or game", text->name);
    return FAIL(error, "--game %" PRId64 ", but %s has only %" PRId64 " %s%s", wanted, text->name, count,
                item, count == 1 ? "" : "s");
}

static bool read_from_positions(const Arguments *arguments, TextReader *text, GivenPosition *given,
                                Error *error)
{
    const int64_t wanted = flag_integer(arguments, &FLAG_GAME);
    EpdReader reader = {.text = text, .dialect = given->dialect};
    EpdRecord record;
    ReadOutcome outcome;

    if (flag_integer(arguments, &FLAG_PLY) > 0)
        return FAIL(error, "--ply needs a PGN game; this is a position with no moves");
    do
        outcome = epd_read(&reader, &record, error);
    while (outcome != READ_END && reader.count < wanted && !text->stopped);
    if (outcome == READ_END)
        return refuse_missing(text, "position", reader.count, wanted, error);
    if (outcome == READ_OK)
        game_record_reset(&given->record, &record.position);
    return outcome == READ_OK;
}

static void mention_null_move(const Arguments *arguments, const TextReader *text, const PgnGame *game)
{
    Error notice;

    error_set(&notice, "move %u is a null move; it is read as a pass",
              (unsigned)game->record.position.move_number);
    text_reader_locate(text, game->null_move_line, &notice);
    program_complain(arguments->program, &notice);
}

static bool take_from_game(const Arguments *arguments, const TextReader *text, const PgnGame *game,
                           GivenPosition *given, Error *error)
{
    const int plies =
        flag_given(arguments, &FLAG_PLY) ? (int)flag_integer(arguments, &FLAG_PLY) : game->main_plies;

    if (plies > game->main_plies)
        return FAIL(error, "--ply %d, but the game has only %d half-move%s", plies, game->main_plies,
                    game->main_plies == 1 ? "" : "s");
    if (plies > game->record.length)
        mention_null_move(arguments, text, game);
    given->dialect = game->dialect;
    return pgn_replay(game, plies, &given->record) || FAIL(error, "out of memory");
}

static bool read_from_games(const Arguments *arguments, TextReader *text, GivenPosition *given, Error *error)
{
    const int64_t wanted = flag_integer(arguments, &FLAG_GAME);
    PgnReader reader = {.text = text, .dialect = given->dialect};
    PgnGame game = {0};
    ReadOutcome outcome;

    do {
        text->warnings = reader.count + 1 == wanted ? program_warnings(arguments->program) : (Warnings){0};
        outcome = pgn_read(&reader, &game, error);
    } while (outcome != READ_END && reader.count < wanted && !(outcome == READ_BAD && text->stopped));
    if (outcome == READ_BAD && reader.is_cut_short && flag_given(arguments, &FLAG_PLY) &&
        flag_integer(arguments, &FLAG_PLY) <= game.main_plies) {
        warnings_tell(text->warnings, error);
        outcome = READ_OK;
    }

    const bool read = outcome == READ_END
                          ? refuse_missing(text, "game", reader.count, wanted, error)
                          : outcome == READ_OK && take_from_game(arguments, text, &game, given, error);
    pgn_game_free(&game);
    return read;
}

static bool read_from_file(const Arguments *arguments, const char *path, GivenPosition *given, Error *error)
{
    TextReader text;

    if (!open_file(&text, path, error))
        return false;

    const bool read = (file_kind_of(&text) == FILE_OF_GAMES ? read_from_games : read_from_positions)(
        arguments, &text, given, error);
    text_reader_close(&text);
    return read;
}

/* `typed` is NULL for the start position. */
static bool read_typed(const Arguments *arguments, const char *typed, GivenPosition *given, Error *error)
{
    Position start;

    if (flag_given(arguments, &FLAG_GAME) || flag_given(arguments, &FLAG_PLY))
        return FAIL(error, "--game and --ply choose from a file, but none was given");
    position_start(&start, STANDARD_START);
    if (typed != NULL && !epd_parse_position(typed, given->dialect, &start, error))
        return false;
    game_record_reset(&given->record, &start);
    return true;
}

bool position_operand_read(const Arguments *arguments, int first, GivenPosition *given, Error *error)
{
    char *operand = operands_joined(arguments, first);

    *given = (GivenPosition){.dialect = variant_chosen(arguments)->usual_dialect};
    if (operand == NULL)
        return FAIL(error, "out of memory");

    const bool is_start = first >= arguments->operand_count || strcmp(operand, "startpos") == 0;
    const bool read = !is_start && names_a_file(operand)
                          ? read_from_file(arguments, operand, given, error)
                          : read_typed(arguments, is_start ? NULL : operand, given, error);
    free(operand);
    if (!read)
        return false;
    if (fen_needs_chess960(&given->record.start))
        given->dialect = DIALECT_CHESS960;
    return !flag_given(arguments, &FLAG_MOVES) ||
           movetext_play(flag_text(arguments, &FLAG_MOVES), &given->record, error);
}

/* The line of the wanted position, without the operations that follow a semicolon. */
static char *position_line(TextReader *text, int64_t wanted, Error *error)
{
    int64_t count = 0;
    ReadOutcome outcome;

    while ((outcome = text_reader_next(text, error)) == READ_OK) {
        if (*skip_space(text->line) == '#' || !epd_line_has_board(text->line) || ++count < wanted)
            continue;
        if (!epd_join_wrapped_fen(text, error))
            return NULL;

        char *line = strdup(text->line);
        if (line == NULL)
            error_set(error, "out of memory");
        else
            line[strcspn(line, ";")] = '\0';
        return line;
    }
    if (outcome == READ_END)
        refuse_missing(text, "position", count, wanted, error);
    return NULL;
}

/* A position on a pitch is a list of words, none of them with a dot or a slash. */
static bool variant_names_a_file(const Arguments *arguments, const char *operand)
{
    if (variant_chosen(arguments)->surface == SURFACE_CHESSBOARD)
        return names_a_file(operand);
    return strcmp(operand, "-") == 0 || file_exists(operand) || strpbrk(operand, "./\\") != NULL;
}

char *position_operand_text(const Arguments *arguments, int first, Error *error)
{
    char *operand = operands_joined(arguments, first);
    char *contents = NULL;
    TextReader text;

    if (operand == NULL)
        error_set(error, "out of memory");
    if (operand == NULL || !variant_names_a_file(arguments, operand))
        return operand;
    if (open_file(&text, operand, error)) {
        if (strcasecmp(operand + max_int(0, (int)strlen(operand) - 4), ".pgn") == 0)
            error_set(error, "%s: PGN is read only for chess; give a position, and --moves", operand);
        else
            contents = file_kind_of(&text) == FILE_OF_POSITIONS
                           ? position_line(&text, flag_integer(arguments, &FLAG_GAME), error)
                           : text_reader_rest(&text, error);
        text_reader_close(&text);
    }
    free(operand);
    return contents;
}
