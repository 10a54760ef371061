/* Saved games to and from PGN. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "notation/pgn_read.h"
#include "notation/pgn_write.h"
#include "notation/san.h"
#include "play/match_pgn.h"
#include "play/setup.h"
#include "web/wasm/saved_match.h"

enum { CONTINUATION_MASK = 0xC0, CONTINUATION_BYTE = 0x80 };

static bool reply_pgn(const PgnGame *game, Json *reply, Error *error)
{
    TextBuffer text = {0};

    pgn_write_text(game, &text);
    return reply_buffer(&text, "pgn", reply, error);
}

EXPORTED_CALL(match_to_pgn)
{
    Match match;
    PgnGame game = {0};
    const bool done =
        request_match(request, &match, error) &&
        (match_has_pgn(&match) || FAIL(error, "%s cannot be written as PGN", match.setup.rules->title)) &&
        (match_to_pgn(&match, request_string(request, "day"), &game) || FAIL(error, "out of memory")) &&
        reply_pgn(&game, reply, error);

    pgn_game_free(&game);
    match_free(&match);
    return done;
}

/* A long name is cut between two characters. */
static void take_name(const PgnGame *game, const char *tag, char name[NAME_SIZE])
{
    const char *given = pgn_tag(game, tag);

    if (given == NULL || given[0] == '\0' || strcmp(given, "?") == 0)
        return;

    int length = (int)strnlen(given, NAME_SIZE - 1);
    while (length > 0 && (given[length] & CONTINUATION_MASK) == CONTINUATION_BYTE)
        length--;
    snprintf(name, NAME_SIZE, "%.*s", length, given);
}

static bool play_main_line(const GameRecord *record, Match *match, Error *error)
{
    Position position = record->start;
    Verdict verdict;

    for (int ply = 0; ply < record->length; ply++) {
        const Move move = record->played[ply].move;

        if (!match_act(match, (Seat)position.side, san_of(&position, move).text, &verdict))
            return FAIL(error, "at move %d: %.400s", (int)position.move_number, verdict.text);
        pgn_advance(&position, move);
    }
    return true;
}

/* PGN gives a result without its cause, so where the board shows none the usual one is taken. */
static void take_result(const PgnGame *game, Match *match)
{
    const char *termination = pgn_tag(game, "Termination");
    const bool on_time = termination != NULL && strcasecmp(termination, "time forfeit") == 0;

    if (game->result == PGN_DRAWN)
        match_end(match, ENDING_AGREEMENT, NO_SEAT);
    else if (game->result != PGN_UNFINISHED)
        match_end(match, on_time ? ENDING_TIMEOUT : ENDING_RESIGNATION,
                  game->result == PGN_WHITE_WINS ? SEAT_SECOND : SEAT_FIRST);
}

/* The caller frees the match, after a failure too. */
static bool match_of(const PgnGame *game, Match *match, Error *error)
{
    const bool is_960 = game->dialect == DIALECT_CHESS960;
    char start[SETUP_TEXT_SIZE];

    snprintf(start, sizeof start, "%s", fen_of(&game->record.start).text);

    const MatchRequest choices = {.variant = is_960 ? "chess960" : "chess",
                                  .two_players = true,
                                  .hints = USUAL_HINTS,
                                  .position = is_960 || pgn_tag(game, "FEN") != NULL ? start : NULL};
    if (!match_set_up(match, &choices, error) || !play_main_line(&game->record, match, error))
        return false;
    take_name(game, "White", match->setup.players[SEAT_FIRST].name);
    take_name(game, "Black", match->setup.players[SEAT_SECOND].name);
    take_result(game, match);
    return true;
}

/* Each game becomes an object with its "match" and its whole "pgn", or with the "error" that kept it out. */
EXPORTED_CALL(matches_from_pgn)
{
    const char *bytes = request_string(request, "text");
    TextReader text = text_reader_of_bytes(request_string(request, "name"), bytes, strlen(bytes));
    PgnReader reader = {.text = &text};
    PgnGame game = {0};
    Error cause;

    json_begin_array(reply, "games");
    for (ReadOutcome read; (read = pgn_read(&reader, &game, &cause)) != READ_END;) {
        Match match = {0};

        json_begin_object(reply, NULL);
        if (read != READ_OK || !match_of(&game, &match, &cause) || !reply_match(&match, reply, &cause) ||
            !reply_pgn(&game, reply, &cause))
            json_string(reply, "error", cause.cause);
        json_end_object(reply);
        match_free(&match);
    }
    json_end_array(reply);
    pgn_game_free(&game);
    text_reader_close(&text);
    return true;
}
