#include "cli/store/game_file.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "games/chess/chess.h"
#include "notation/pgn_read.h"
#include "notation/pgn_write.h"
#include "play/match_text.h"
#include "sys/data_folder.h"

#define OWN_SITE "Luft"

GameId game_id_new(void)
{
    const time_t now = time(NULL);
    GameId id;
    const size_t used = strftime(id.text, sizeof id.text, "%Y-%m-%d-%H%M%S", localtime(&now));

    snprintf(id.text + used, sizeof id.text - used, "-%08x", (unsigned)(rng_fresh_seed() >> 32));
    return id;
}

bool game_file_write(const char *path, const Match *match, Error *error)
{
    TextBuffer text = {0};

    match_write(match, &text);

    const bool written = text.failed ? FAIL(error, "not enough memory to write '%s'", path)
                                     : file_replace(path, text.data, text.length, error);
    text_buffer_free(&text);
    return written;
}

bool game_file_read(const char *path, Match *match, Error *error)
{
    Bytes bytes;

    *match = (Match){0};
    if (!file_read_all(path, LARGEST_GAME_FILE, &bytes, error))
        return false;

    const char *text = (const char *)bytes.data;
    const bool read =
        strlen(text) == bytes.size ? match_read(text, match, error) : FAIL(error, "it is not plain text");
    free(bytes.data);
    if (!read)
        error_add_context(error, "the saved game '%s' is damaged, and is kept as it is", path);
    return read;
}

bool game_file_is_recognised(const char *path)
{
    char start[32] = "";
    Error error;
    /* Looking into a pipe would use up what it holds. */
    FILE *file = file_is_ordinary(path) ? file_open(path, "rb", &error) : NULL;

    if (file == NULL)
        return false;

    const bool recognised = fread(start, 1, sizeof start - 1, file) > 0 && match_text_is_recognised(start);
    fclose(file);
    return recognised;
}

static bool is_own_pgn(const char *text)
{
    const char *site = strstr(text, "[Site ");

    return site != NULL && site == strstr(text, "[Site \"" OWN_SITE "\"]") && strstr(site, "[Event ") == NULL;
}

bool game_file_may_replace(const char *path, Error *error)
{
    Bytes bytes;
    Match match = {0};

    if (!file_exists(path))
        return true;
    if (!file_is_ordinary(path))
        return FAIL(error, "cannot write '%s': it is not an ordinary file", path);
    if (!file_read_all(path, LARGEST_GAME_FILE, &bytes, error))
        return false;

    const char *text = (const char *)bytes.data;
    const bool own = bytes.size == 0 || is_own_pgn(text) || match_read(text, &match, error);
    match_free(&match);
    free(bytes.data);
    return own || FAIL(error, "'%s' holds something else, and is kept; choose another name", path);
}

bool game_has_pgn(const Match *match)
{
    return match->setup.rules == &CHESS_RULES || match->setup.rules == &CHESS960_RULES;
}

static bool add_tags(PgnGame *game, const Match *match, GameId id)
{
    const MatchSetup *setup = &match->setup;
    char date[16];
    char control[64] = "-";

    snprintf(date, sizeof date, "%.4s.%.2s.%.2s", id.text, id.text + 5, id.text + 8);
    if (match_has_clock(match))
        snprintf(control, sizeof control, "%lld+%lld", (long long)(setup->clock.base + 999) / 1000,
                 (long long)setup->clock.increment / 1000);
    return pgn_set_tag(game, "Event", setup->event[0] != '\0' ? setup->event : "Casual game") &&
           pgn_set_tag(game, "Site", OWN_SITE) && pgn_set_tag(game, "Date", date) &&
           pgn_set_tag(game, "Round", "-") && pgn_set_tag(game, "White", setup->players[SEAT_FIRST].name) &&
           pgn_set_tag(game, "Black", setup->players[SEAT_SECOND].name) &&
           pgn_set_tag(game, "TimeControl", control);
}

static bool add_clocks(PgnGame *game, const Match *match)
{
    PgnIndex node = PGN_ROOT;

    for (int i = 0; match_has_clock(match) && i < match->length; i++) {
        const int seconds = (int)(match->log[i].clock / 1000);
        char comment[48];

        node = game->nodes[node].next;
        snprintf(comment, sizeof comment, "[%%clk %d:%02d:%02d]", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
        if (!pgn_add_comment(game, node, comment))
            return false;
    }
    return true;
}

static bool add_outcome(PgnGame *game, const Match *match)
{
    static const PgnResult RESULTS[] = {
        [SEAT_FIRST] = PGN_WHITE_WINS, [SEAT_SECOND] = PGN_BLACK_WINS, [NO_SEAT] = PGN_DRAWN};
    const Outcome outcome = match_outcome(match);

    if (!outcome.over)
        return true;
    game->result = RESULTS[outcome.winner];
    return pgn_set_tag(game, "Termination", match->ending == ENDING_TIMEOUT ? "time forfeit" : "normal") &&
           pgn_add_comment(game, match->length > 0 ? pgn_main_node(game, match->length - 1) : PGN_ROOT,
                           outcome.cause);
}

bool game_file_write_pgn(const char *path, const Match *match, GameId id, Error *error)
{
    PgnGame game = {0};
    Replacement file;
    bool written = (pgn_game_from_record(&game, chess_record(match->state), chess_dialect(match->state)) &&
                    add_tags(&game, match, id) && add_clocks(&game, match) && add_outcome(&game, match)) ||
                   FAIL(error, "not enough memory to write '%s'", path);

    written = written && replacement_begin(&file, path, error);
    if (written) {
        pgn_write(&game, file.stream);
        written = replacement_commit(&file, error);
    }
    pgn_game_free(&game);
    return written;
}

bool game_file_check_pgn(const char *path, const Match *match, Error *error)
{
    TextReader text;
    PgnReader reader = {.text = &text};
    PgnGame game = {0};

    if (!text_reader_open(&text, path, error))
        return false;

    const bool sound = pgn_read(&reader, &game, error) == READ_OK && game.record.length == match->length &&
                       game.record.position.key == chess_record(match->state)->position.key;
    pgn_game_free(&game);
    text_reader_close(&text);
    return sound ||
           FAIL(error, "'%s' is damaged, and is kept as it is; the .luft file beside it has the game", path);
}
