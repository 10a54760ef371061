#include "server/upkeep.h"

#include "server/games/cache.h"
#include "server/people/ratings.h"

enum { INTERVAL = 5 * SECOND, INTERVAL_WHEN_BEHIND = 50, PORTION = 20, NOTICES_KEPT = 100000 };

/* A game's steps outlive it for as long as a command may be sent again or a rematch offered. */
static int archive_games(Referee *referee)
{
    Rows rows = DB_QUERY(referee->db,
                         "SELECT number FROM (SELECT number FROM games WHERE status < 3 AND status = 2"
                         " ORDER BY number LIMIT $2) AS oldest"
                         " WHERE (SELECT date FROM records WHERE game = number) < $1",
                         db_integer(referee->date - 2 * REMATCH_WINDOW), db_integer(PORTION));

    for (int i = 0; i < rows.count; i++) {
        const DbValue game = db_integer(rows_integer(&rows));

        DB_QUERY(referee->db, "DELETE FROM steps WHERE game = $1", game);
        DB_QUERY(referee->db, "UPDATE games SET status = 3, code = NULL WHERE number = $1", game);
    }
    return rows.count;
}

/* Looks first, so that an idle server writes nothing. */
static void clear(Db *db, const char *count_sql, const char *delete_sql, int64_t before)
{
    if (DB_NUMBER(db, count_sql, db_integer(before)) > 0)
        DB_QUERY(db, delete_sql, db_integer(before));
}

#define CLEAR(db, rows, before) clear(db, "SELECT COUNT(*) FROM " rows, "DELETE FROM " rows, before)

void upkeep_run(Referee *referee)
{
    const int archived = archive_games(referee);
    const int expired = ratings_expire_points(referee, PORTION);

    CLEAR(referee->db, "tokens WHERE date < $1", referee->date - TOKEN_LIFE);
    CLEAR(referee->db, "seeks WHERE asked < $1", referee->now - HOUR);
    CLEAR(referee->db, "notices WHERE number < $1", referee->last_notice - NOTICES_KEPT);
    cache_evict(referee);
    referee->next_upkeep = referee->date + (archived > 0 || expired > 0 ? INTERVAL_WHEN_BEHIND : INTERVAL);
}
