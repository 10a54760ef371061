#include "cli/store/saved_games.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/store/profile.h"
#include "play/points.h"
#include "sys/checksum.h"
#include "sys/replacement.h"

#define GAME_SUFFIX ".luft"

/* While a process looks a game over it holds its lock, and another must not take that for play. */
#define SURVEY_LOCK "survey"

enum { RECENT_GAMES = 4 };

static const char *const SHELF_NAMES[] = {[SHELF_PLAYING] = "playing", [SHELF_FINISHED] = "finished"};

typedef struct {
    int64_t fingerprint; /* of its id */
    const Match *match;
} Credit;

static StorePath game_path(const Store *store, Shelf shelf, GameId id, const char *suffix)
{
    return store_path(store, "%s/%s%s", SHELF_NAMES[shelf], id.text, suffix);
}

static bool list_shelf(const Store *store, Shelf shelf, FolderListing *listing, Error *error)
{
    return folder_list(store_path(store, "%s", SHELF_NAMES[shelf]).text, listing, error);
}

/* False unless the name is an id, a dot, and something that ends in `suffix`. */
static bool id_in_name(const char *name, const char *suffix, GameId *id)
{
    const size_t length = strcspn(name, ".");
    const char *ending = strrchr(name, '.');

    *id = (GameId){""};
    if (ending == NULL || strcmp(ending, suffix) != 0 || length >= sizeof id->text)
        return false;
    memcpy(id->text, name, length);
    return true;
}

/* The profile remembers which game it counted last, so that filing can be done again after a crash. */
static void add_to_profile(Profile *profile, void *context)
{
    const Credit *credit = context;

    if (profile_get(profile, "last-counted") == credit->fingerprint)
        return;
    profile_set(profile, "last-counted", credit->fingerprint);
    profile_count_match(profile, credit->match);
}

static int64_t fingerprint_of(const char *name)
{
    return (int64_t)(checksum_of(name, strlen(name)) >> 16);
}

/* An empty file in counted/ stands for a game whose result is in the profile, so a copy earns nothing more.
 */
static bool count_once(Store *store, GameId id, const Match *match, Error *error)
{
    Credit credit = {fingerprint_of(id.text), match};
    const StorePath receipt =
        store_path(store, "counted/%" PRIx64,
                   fingerprint_of(match->setup.origin[0] != '\0' ? match->setup.origin : id.text));

    if (!match_counts(match) || file_exists(receipt.text))
        return true;
    if (!profile_update(store, add_to_profile, &credit, error)) {
        error_add_context(error, "the result will be counted next time");
        return false;
    }
    return store_make_folder(store, "counted", error) && file_replace(receipt.text, "", 0, error);
}

/* The move comes last: until then the game lies among the unfinished, and the next run files it. */
static bool file_away(Store *store, GameId id, const Match *match, Error *error)
{
    if (!store_make_folder(store, SHELF_NAMES[SHELF_FINISHED], error) ||
        (match_has_pgn(match) &&
         !game_file_write_pgn(game_path(store, SHELF_FINISHED, id, ".pgn").text, match, id, error)))
        return false;
    if (!count_once(store, id, match, error)) {
        store_warn(store, error);
        return true;
    }
    return file_move(game_path(store, SHELF_PLAYING, id, GAME_SUFFIX).text,
                     game_path(store, SHELF_FINISHED, id, GAME_SUFFIX).text, error);
}

bool saved_game_write(Store *store, GameId id, const Match *match, Error *error)
{
    if (!store_make_folder(store, SHELF_NAMES[SHELF_PLAYING], error))
        return false;
    store_try_lock(store, id.text);
    return game_file_write(game_path(store, SHELF_PLAYING, id, GAME_SUFFIX).text, match, error) &&
           (!match_outcome(match).over || file_away(store, id, match, error));
}

/* Only a game that may be over is replayed. Version 1 does not say, but filed such a game at the next start,
 * so only its latest can be. */
static void tidy_game(Store *store, GameId id, bool is_recent, bool drop_unplayed)
{
    const StorePath path = game_path(store, SHELF_PLAYING, id, GAME_SUFFIX);
    MatchHeading heading;
    Match match = {0};
    Error error;

    /* Its owner may have filed it since the folder was listed. */
    if (!file_exists(path.text))
        return;
    if (!game_file_read_heading(path.text, &heading, &error)) {
        store_warn(store, &error);
        return;
    }

    const bool may_be_over =
        heading.is_complete ? strcmp(heading.result, "*") != 0 : is_recent || heading.length == 0;
    if (may_be_over && (!game_file_read(path.text, &match, &error) ||
                        (match_outcome(&match).over && !file_away(store, id, &match, &error))))
        store_warn(store, &error);
    else if (drop_unplayed && heading.length == 0 && !(may_be_over && match_outcome(&match).over))
        file_remove(path.text);
    match_free(&match);
}

static void tidy_shelf(Store *store, Shelf shelf, bool drop_unplayed)
{
    FolderListing listing;
    Error error;
    GameId id;

    if (!list_shelf(store, shelf, &listing, &error))
        store_warn(store, &error);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        const bool half_written = id_in_name(name, PART_SUFFIX, &id);

        if (!(half_written || (shelf == SHELF_PLAYING && id_in_name(name, GAME_SUFFIX, &id))) ||
            !store_try_lock(store, id.text))
            continue;
        if (half_written)
            file_remove(store_path(store, "%s/%s", SHELF_NAMES[shelf], name).text);
        else
            tidy_game(store, id, i >= listing.count - RECENT_GAMES, drop_unplayed);
        store_unlock(store, id.text);
    }
    free(listing.entries);
}

void saved_games_tidy(Store *store, bool drop_unplayed)
{
    Error error;

    if (!file_exists(store_path(store, "%s", SHELF_NAMES[SHELF_PLAYING]).text) ||
        !store_wait_for_lock(store, SURVEY_LOCK, &error))
        return;
    tidy_shelf(store, SHELF_PLAYING, drop_unplayed);
    tidy_shelf(store, SHELF_FINISHED, false);
    store_unlock(store, SURVEY_LOCK);
}

static bool fits(const MatchSetup *setup, GameFilter filter)
{
    return (filter.rules == NULL || filter.rules == setup->rules) && strcmp(filter.event, setup->event) == 0;
}

/* The game is read once its lock is held, so that no later move can be missed. */
static bool try_to_resume(Store *store, GameFilter filter, GameId id, Match *match, int *busy)
{
    const bool locked = store_try_lock(store, id.text);
    const StorePath path = game_path(store, SHELF_PLAYING, id, GAME_SUFFIX);
    MatchHeading heading;
    Error error;
    bool wanted = game_file_read_heading(path.text, &heading, &error) && fits(&heading.setup, filter);

    if (wanted && !game_file_read(path.text, match, &error)) {
        if (heading.is_complete) /* or else saved_games_tidy has said so */
            store_warn(store, &error);
        wanted = false;
    }
    wanted = wanted && !match_outcome(match).over;
    if (wanted && locked)
        return true;
    *busy += wanted;
    store_unlock(store, id.text);
    match_free(match);
    return false;
}

bool saved_game_resume(Store *store, GameFilter filter, GameId *id, Match *match, Error *error)
{
    FolderListing listing;
    bool found = false;
    int busy = 0;

    *match = (Match){0};
    if (!list_shelf(store, SHELF_PLAYING, &listing, error) ||
        (listing.count > 0 && !store_wait_for_lock(store, SURVEY_LOCK, error))) {
        free(listing.entries);
        return false;
    }
    for (int i = listing.count - 1; i >= 0 && !found; i--)
        found = id_in_name(listing.entries[i].name, GAME_SUFFIX, id) &&
                try_to_resume(store, filter, *id, match, &busy);
    store_unlock(store, SURVEY_LOCK);
    free(listing.entries);
    if (busy == 0)
        return found || FAIL(error, "there is no unfinished game to resume");
    error_set(error, "the last game is being played in another Luft%s",
              found ? ", so this is an earlier one" : "");
    if (found)
        store_warn(store, error);
    return found;
}

static bool same_contents(const char *path, const char *other_path)
{
    Bytes bytes = {0};
    Bytes other = {0};
    Error error;
    const bool same = file_read_all(path, LARGEST_GAME_FILE, &bytes, &error) &&
                      file_read_all(other_path, LARGEST_GAME_FILE, &other, &error) &&
                      bytes.size == other.size && memcmp(bytes.data, other.data, bytes.size) == 0;

    free(bytes.data);
    free(other.data);
    return same;
}

bool saved_game_open(Store *store, const char *path, GameId *id, Match *match, Error *error)
{
    const char *slash = strrchr(path, '/');
    GameId named;

    *match = (Match){0};
    if (id_in_name(slash != NULL ? slash + 1 : path, GAME_SUFFIX, &named) &&
        same_contents(path, game_path(store, SHELF_PLAYING, named, GAME_SUFFIX).text)) {
        if (!store_try_lock(store, named.text))
            return FAIL(error, "'%s' is being played in another Luft", path);
        *id = named;
    }
    return game_file_read(path, match, error);
}

static void visit_game(const Store *store, Shelf shelf, GameId id, GameVisitor visit, void *context)
{
    const StorePath path = game_path(store, shelf, id, GAME_SUFFIX);
    const StorePath pgn = game_path(store, shelf, id, ".pgn");
    Match match;
    Error damage;

    if (game_file_read(path.text, &match, &damage)) {
        const bool has_pgn = match_has_pgn(&match) && file_exists(pgn.text);
        const bool sound = has_pgn && game_file_check_pgn(pgn.text, &match, &damage);

        if (has_pgn && !sound)
            store_warn(store, &damage);
        visit(context, id, &match, sound ? pgn.text : path.text);
    } else if (shelf == SHELF_FINISHED) {
        store_warn(store, &damage);
    }
    match_free(&match);
}

bool saved_games_visit(const Store *store, Shelf shelf, GameVisitor visit, void *context, Error *error)
{
    FolderListing listing;
    const bool listed = list_shelf(store, shelf, &listing, error);
    GameId id;

    for (int i = 0; listed && i < listing.count; i++) {
        if (id_in_name(listing.entries[i].name, GAME_SUFFIX, &id))
            visit_game(store, shelf, id, visit, context);
    }
    free(listing.entries);
    return listed;
}
