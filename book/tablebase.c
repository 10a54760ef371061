#include "book/tablebase.h"

#include <stdlib.h>
#include <string.h>

#include "book/fathom.h"
#include "book/repetition.h"
#include "sys/folders.h"
#include "sys/numbers.h"
#include "sys/rng.h"
#include "sys/words.h"

enum {
    RANKS_A_RESULT = 1 << 13, /* more than any distance */
    FREE_CHOICE_PLIES = 16,   /* wins that convert this soon are all alike, so the search may pick a mate */
    FREE_CHOICE_CLOCK = 60    /* from here on only the shortest way will do */
};

typedef struct {
    int wdl_count;
    int fewest_with_wide_maps; /* pieces */
} Survey;

/* The distances of this many pieces and more are not asked for. */
static int fewest_distrusted = MAX_TABLEBASE_PIECES + 1;

static bool check_file(void *context, const char *path, const char *file_name, Error *error)
{
    Survey *survey = context;
    TablebaseName name;
    bool has_wide_maps = false;

    if (!tablebase_name_parse(file_name, &name))
        return true;
    if (!tablebase_file_check(path, &name, &has_wide_maps, error))
        return false;
    survey->wdl_count += name.kind == TABLEBASE_WDL;
    if (has_wide_maps && !FATHOM_READS_WIDE_MAPS)
        survey->fewest_with_wide_maps = min_int(survey->fewest_with_wide_maps, name.piece_count);
    return true;
}

/* With no capture on the board, only the position's own table can answer for it. */
static void place_peacefully(const TablebaseName *name, Position *position)
{
    Rng rng = rng_seeded(0);
    Bitboard attacked;

    do {
        position_clear(position);
        for (int placed = 0; placed < name->piece_count;) {
            const Square square = (Square)(A2 + rng_below(&rng, A8 - A2));

            if (!bits_contain(position_occupied(position), square))
                position_put(position, name->pieces[placed++], square);
        }
        attacked = position_attacks(position, WHITE, position_occupied(position));
    } while (attacked & position->by_color[BLACK]);
}

/* Fathom maps a file when it is first probed, and Debian's build does that without a lock. So each table is
 * probed once here, before there are threads to race for it. */
static bool map_file(void *context, const char *path, const char *file_name, Error *error)
{
    TablebaseName name;
    Position position;

    (void)context, (void)path, (void)error;
    if (tablebase_name_parse(file_name, &name) && name.kind == TABLEBASE_WDL) {
        place_peacefully(&name, &position);
        tablebase_probe(&position);
    }
    return true;
}

static bool visit_folders(const char *folders, FolderVisitor visit, void *context, Error *error)
{
    char folder[PATH_SIZE];

    while (*folders != '\0') {
        const int length = (int)strcspn(folders, PATH_LIST_SEPARATOR);

        snprintf(folder, sizeof folder, "%.*s", length, folders);
        if (length > 0 && !folder_visit(folder, visit, context, error))
            return false;
        folders += length + (folders[length] != '\0');
    }
    return true;
}

static bool accept_entry(void *context, const char *path, const char *file_name, Error *error)
{
    (void)context, (void)path, (void)file_name, (void)error;
    return true;
}

/* Spaces around a name are tried first as part of it. */
static bool find_folder(char folder[PATH_SIZE], Error *error)
{
    if (folder_visit(folder, accept_entry, NULL, error))
        return true;

    const char *start = skip_space(folder);
    memmove(folder, start, strlen(start) + 1);
    for (size_t end = strlen(folder); end > 0 && folder[end - 1] == ' '; end--)
        folder[end - 1] = '\0';
    return folder_visit(folder, accept_entry, NULL, error);
}

/* Only the folders that can be read, and no separator at the end, which Fathom would read past. */
static bool tidy_list(const char *folders, char tidy[PATH_SIZE], Warnings warnings, Error *error)
{
    char list[PATH_SIZE];
    char folder[PATH_SIZE];
    Error missing = {0};
    int used = 0;

    tidy[0] = '\0';
    if (!path_for_system(folders, list, error))
        return false;
    for (const char *next = list; *next != '\0'; next += strspn(next, PATH_LIST_SEPARATOR)) {
        const int length = (int)strcspn(next, PATH_LIST_SEPARATOR);

        snprintf(folder, sizeof folder, "%.*s", length, next);
        next += length;
        if (*skip_space(folder) == '\0')
            continue;
        if (find_folder(folder, error)) {
            used += snprintf(tidy + used, (size_t)(PATH_SIZE - used), "%s%s",
                             used > 0 ? PATH_LIST_SEPARATOR : "", folder);
            continue;
        }
        if (missing.cause[0] != '\0')
            warnings_tell(warnings, &missing);
        missing = *error;
    }
    *error = missing;
    if (used > 0 && missing.cause[0] != '\0')
        warnings_tell(warnings, &missing);
    return used > 0 || missing.cause[0] == '\0';
}

bool tablebase_open(const char *folders, Warnings warnings, Error *error)
{
    char tidy[PATH_SIZE];
    Survey survey = {.fewest_with_wide_maps = MAX_TABLEBASE_PIECES + 1};

    if (!fathom_is_present(error) || !tidy_list(folders, tidy, warnings, error) ||
        !visit_folders(tidy, check_file, &survey, error))
        return false;
    if (survey.wdl_count == 0)
        return FAIL(error, "there are no Syzygy tables (.rtbw files) in '%s'", folders);
    fewest_distrusted = survey.fewest_with_wide_maps;
    if (fewest_distrusted <= MAX_TABLEBASE_PIECES) {
        error_set(
            error,
            "the Fathom in this Luft may misread the .rtbz files of %d pieces, so only their .rtbw files "
            "are used; build with a current Fathom and FATHOM_IS_CURRENT=1",
            fewest_distrusted);
        warnings_tell(warnings, error);
    }
    fathom_load(tidy);
    return visit_folders(tidy, map_file, NULL, error);
}

void tablebase_close(void)
{
    if (tablebase_largest() > 0)
        fathom_load("");
}

int tablebase_largest(void)
{
    return fathom_largest();
}

static bool may_be_in_tablebase(const Position *position)
{
    return bits_count(position_occupied(position)) <= tablebase_largest() && position->castling_rooks == 0;
}

TablebaseResult tablebase_probe(const Position *position)
{
    return may_be_in_tablebase(position) ? fathom_result(position) : TABLEBASE_UNKNOWN;
}

/* Returns the number of moves, or 0 if a table is missing. */
static int judge_without_distances(const Position *position, FathomMove moves[MAX_MOVES])
{
    MoveList legal;

    moves_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        Position after;

        position_play(&after, position, legal.moves[i]);

        const TablebaseResult reply = tablebase_probe(&after);
        if (reply == TABLEBASE_UNKNOWN)
            return 0;
        moves[i] = (FathomMove){legal.moves[i], (TablebaseResult)-reply, 1};
    }
    return legal.count;
}

/* The tables know nothing of the game so far, and a game that the move ends needs no table. */
static TablebaseResult result_under_the_rules(const GameRecord *record, const FathomMove *judged)
{
    Position after;

    position_play(&after, &record->position, judged->move);
    if (moves_count(&after) == 0)
        return position_in_check(&after) ? TABLEBASE_WIN : TABLEBASE_DRAW;
    if (after.halfmove_clock >= FIFTY_MOVE_PLIES || times_seen_before(record, after.key) >= 2)
        return TABLEBASE_DRAW;
    return judged->result;
}

static bool has_repeated_since_zeroing(const GameRecord *record)
{
    const int first = max_int(0, record->length - min_int(record->position.halfmove_clock, FIFTY_MOVE_PLIES));

    for (int ply = first; ply < record->length; ply++) {
        if (times_seen_before(record, record->played[ply].key) > 1)
            return true;
    }
    return false;
}

/* The shortest way to a capture is often to give up a piece, so the search gets some freedom among wins, for
 * as long as that risks nothing. It also chooses among draws, and among sure losses. */
static int rank_of(TablebaseResult result, int plies_to_zeroing, bool must_hurry)
{
    const int base = (int)result * RANKS_A_RESULT;

    if (result == TABLEBASE_WIN && !must_hurry)
        return base - max_int(plies_to_zeroing, FREE_CHOICE_PLIES);
    if (result == TABLEBASE_WIN || result == TABLEBASE_CURSED_WIN)
        return base - plies_to_zeroing;
    return result == TABLEBASE_BLESSED_LOSS ? base + plies_to_zeroing : base;
}

bool tablebase_rank_moves(const GameRecord *record, TablebaseMoves *ranked)
{
    const Position *position = &record->position;
    FathomMove judged[MAX_MOVES];

    if (!may_be_in_tablebase(position))
        return false;
    ranked->count =
        bits_count(position_occupied(position)) < fewest_distrusted ? fathom_moves(position, judged) : 0;
    ranked->knows_distances = ranked->count > 0;
    if (!ranked->knows_distances)
        ranked->count = judge_without_distances(position, judged);

    const bool must_hurry =
        position->halfmove_clock >= FREE_CHOICE_CLOCK || has_repeated_since_zeroing(record);
    for (int i = 0; i < ranked->count; i++) {
        const TablebaseResult result = result_under_the_rules(record, &judged[i]);

        ranked->moves[i] =
            (TablebaseMove){judged[i].move, result, rank_of(result, judged[i].plies_to_zeroing, must_hurry)};
    }
    return ranked->count > 0;
}
