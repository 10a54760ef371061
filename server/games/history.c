#include "server/games/history.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "games/view_json.h"
#include "notation/pgn_write.h"
#include "play/match_pgn.h"
#include "play/match_text.h"
#include "play/replay.h"
#include "server/games/commands.h"
#include "server/games/game_json.h"
#include "server/people/accounts.h"
#include "server/people/coins.h"

enum { PAGE = 30, GAMES_A_DOWNLOAD = 500, ENTRIES_A_DOWNLOAD = 10000 };

/* Each seat has its own index. */
#define GAMES_IN_SEAT(own, other, condition, limit)                                                          \
    "SELECT * FROM (SELECT number, games.id, variant, status, games.date, " own                              \
    " AS seat, name, bot, clock,"                                                                            \
    " rated, stake, change" own                                                                              \
    ", cause, winner, points FROM games LEFT JOIN players ON players.id = player" other " WHERE player" own  \
    " = $1 AND " condition limit ") AS seat" own
#define GAMES_WHERE(condition, limit)                                                                        \
    GAMES_IN_SEAT("0", "1", condition, limit)                                                                \
    " UNION ALL " GAMES_IN_SEAT("1", "0", condition, limit) " ORDER BY number DESC"

static void write_outcome(Json *json, Rows *rows)
{
    const char *cause = rows_text(rows);
    const Seat winner = (Seat)rows_integer(rows);
    const int64_t points = rows_integer(rows);

    if (cause == NULL) {
        json_null(json, "outcome");
        return;
    }
    json_begin_object(json, "outcome");
    json_seat(json, "winner", winner);
    json_string(json, "cause", cause);
    json_integer(json, "points", points);
    json_end_object(json);
}

/* Returns the game's number. */
static int64_t write_listed_game(Call *call, Rows *rows, bool with_record)
{
    Json *json = &call->json;
    const int64_t number = rows_integer(rows);

    json_begin_object(json, NULL);
    json_string(json, "id", rows_text(rows));
    json_string(json, "variant", rows_text(rows));
    json_string(json, "status", game_status_name((GameStatus)rows_integer(rows)));
    json_integer(json, "date", rows_integer(rows));
    json_integer(json, "seat", rows_integer(rows));
    json_string(json, "opponent", rows_text(rows));
    json_string(json, "bot", rows_text(rows));
    json_string(json, "clock", rows_text(rows));
    json_boolean(json, "rated", rows_integer(rows) != 0);
    json_integer(json, "stake", rows_integer(rows));

    const char *change = rows_text(rows);
    if (change != NULL)
        json_integer(json, "rating_change", strtol(change, NULL, 10));
    else
        json_null(json, "rating_change");
    write_outcome(json, rows);
    if (with_record) {
        Rows record = DB_QUERY(call->db, "SELECT text FROM records WHERE game = $1", db_integer(number));

        json_string(json, "record", rows_text(&record));
    }
    json_end_object(json);
    return number;
}

void history_write_open_games(Call *call)
{
    Rows rows = DB_QUERY(call->db, GAMES_WHERE("status < 2", ""), db_integer(call->player.id));

    json_begin_array(&call->json, "open");
    for (int i = 0; i < rows.count; i++)
        write_listed_game(call, &rows, false);
    json_end_array(&call->json);
}

static bool write_page(Call *call, int size, bool with_records)
{
    int64_t before = INT64_MAX;

    if (!call_query_integer(call, "before", 1, INT64_MAX, &before))
        return false;

    Rows rows = DB_QUERY(call->db,
                         GAMES_WHERE("number < $2 AND (name IS NOT NULL OR bot IS NOT NULL)",
                                     " ORDER BY number DESC LIMIT $3") " LIMIT $3",
                         db_integer(call->player.id), db_integer(before), db_integer(size + 1));
    json_begin_array(&call->json, "games");
    for (int i = 0; i < rows.count && i < size; i++)
        before = write_listed_game(call, &rows, with_records);
    json_end_array(&call->json);
    return call_answer_next(call, rows.count > size ? before : 0);
}

bool route_my_games(Call *call)
{
    return write_page(call, PAGE, false);
}

bool route_my_data(Call *call)
{
    if (!call_take_allowance(call, RATE_DOWNLOADS))
        return false;
    accounts_write_player(call);
    coins_write_ledger(call, "ledger", INT64_MAX, ENTRIES_A_DOWNLOAD);
    snprintf(call->headers.file_name, sizeof call->headers.file_name, "luft-data.json");
    return write_page(call, GAMES_A_DOWNLOAD, true);
}

static void write_pgn(const Game *game, TextBuffer *text)
{
    const time_t seconds = game->date / SECOND;
    PgnGame pgn = {0};
    struct tm date;
    char day[32];

    strftime(day, sizeof day, "%Y-%m-%d", gmtime_r(&seconds, &date));
    if (match_to_pgn(&game->match, day, &pgn))
        pgn_write_text(&pgn, text);
    else
        text->failed = true;
    pgn_game_free(&pgn);
}

bool route_record(Call *call)
{
    const Game *game = commands_find_game(call, call->argument);
    char format[TARGET_SIZE];

    call_query_text(call, "format", format);
    if (game == NULL)
        return false;
    if (!game_is_over(game))
        return REFUSE(call, "in-progress", "A game has a record once it is over.");
    if (format[0] != '\0' && strcmp(format, "luft") != 0)
        return REFUSE(call, "bad-request", "`format` is luft, or left out.");

    const bool is_pgn = format[0] == '\0' && match_has_pgn(&game->match);
    if (!call_answer_with_text(call, is_pgn ? "application/x-chess-pgn" : "text/plain; charset=utf-8"))
        return false;
    snprintf(call->headers.file_name, sizeof call->headers.file_name, "luft-%s.%s", game->id,
             is_pgn ? "pgn" : "luft");

    const Match shown = game_revealed_match(game);
    if (is_pgn)
        write_pgn(game, &call->text);
    else
        match_write(&shown, &call->text);
    return true;
}

bool route_story(Call *call)
{
    const Game *game = commands_find_game(call, call->argument);
    Error error;

    return game != NULL && (replay_write_story(&game->match, &call->json, &error) ||
                            REFUSE(call, "busy", "The game cannot be played back just now."));
}
