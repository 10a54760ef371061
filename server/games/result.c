#include "server/games/result.h"

#include "play/match_text.h"
#include "play/points.h"
#include "server/memory.h"
#include "server/people/coins.h"
#include "server/people/ratings.h"

/* It names nobody, since names change. */
static void store_record(Referee *referee, const Game *game)
{
    Match match = game_revealed_match(game);
    TextBuffer text = {0};

    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        COPY_TEXT(match.setup.players[seat].name, match.setup.rules->seat_names[seat]);
    match_write(&match, &text);
    DB_QUERY(referee->db, "INSERT INTO records VALUES ($1, $2, $3, $4)", db_integer(game->number),
             db_integer(game->room.last_event), db_integer(referee->date),
             db_text(or_abort(text.failed ? NULL : text.data)));
    text_buffer_free(&text);
}

static void pay_out(Referee *referee, const Game *game, Seat winner)
{
    if (winner != NO_SEAT)
        coins_add(referee, game->people[winner].id, SEAT_COUNT * game->terms.stake, "winnings", game->id);
    for (Seat seat = SEAT_FIRST; winner == NO_SEAT && seat < NO_SEAT; seat++)
        coins_add(referee, game->people[seat].id, game->terms.stake, "refund", game->id);
}

static void rate(Referee *referee, const Game *game, Seat winner)
{
    const int64_t players[SEAT_COUNT] = {game->people[SEAT_FIRST].id, game->people[SEAT_SECOND].id};
    int changes[SEAT_COUNT];

    ratings_apply(referee, game->terms.rules->name, players, winner, changes);
    DB_QUERY(referee->db, "UPDATE games SET change0 = $2, change1 = $3 WHERE number = $1",
             db_integer(game->number), db_integer(changes[SEAT_FIRST]), db_integer(changes[SEAT_SECOND]));
}

void result_settle(Referee *referee, Game *game)
{
    const Outcome outcome = match_outcome(&game->match);
    const int points = match_points(&game->match);

    DB_QUERY(
        referee->db, "UPDATE games SET status = 2, winner = $2, cause = $3, points = $4 WHERE number = $1",
        db_integer(game->number), db_integer(outcome.winner), db_text(outcome.cause), db_integer(points));
    store_record(referee, game);
    if (game->status == STATUS_PLAYING)
        pay_out(referee, game, outcome.winner);
    if (game->terms.is_rated && game->match.ending != ENDING_ABORT)
        rate(referee, game, outcome.winner);
    if (points > 0)
        ratings_award_points(referee, game->number, game->people[outcome.winner].id, game->terms.rules->name,
                             points);
    referee->metrics.finished_games++;
    game_read_row(referee, game);
}
