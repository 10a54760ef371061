#include "server/people/coins.h"

enum { PAGE = 50 };

void coins_add(Referee *referee, int64_t player, int64_t amount, const char *reason, const char *game)
{
    if (amount == 0)
        return;

    Db *db = referee->db;
    const int64_t balance =
        DB_NUMBER(db, "UPDATE players SET coins = coins + $2 WHERE id = $1 RETURNING coins",
                  db_integer(player), db_integer(amount));
    const int64_t number =
        DB_NUMBER(db, "SELECT MAX(number) FROM ledger WHERE player = $1", db_integer(player));
    DB_QUERY(db, "INSERT INTO ledger VALUES ($1, $2, $3, $4, $5, $6, $7)", db_integer(player),
             db_integer(number + 1), db_integer(referee->date), db_integer(amount), db_integer(balance),
             db_text(reason), db_text(game));
}

void coins_top_up(Referee *referee, Player *player)
{
    DB_QUERY(referee->db, "UPDATE players SET top_up_day = $2 WHERE id = $1", db_integer(player->id),
             db_integer(referee->date / DAY));
    if (player->coins >= DAILY_COINS)
        return;
    coins_add(referee, player->id, DAILY_COINS - player->coins, "top-up", NULL);
    player->coins = DAILY_COINS;
}

int64_t coins_write_ledger(Call *call, const char *key, int64_t before, int most)
{
    Json *json = &call->json;
    Rows rows = DB_QUERY(call->db,
                         "SELECT number, date, amount, balance, reason, game FROM ledger"
                         " WHERE player = $1 AND number < $2 ORDER BY number DESC LIMIT $3",
                         db_integer(call->player.id), db_integer(before), db_integer(most));
    int64_t number = 0;

    json_begin_array(json, key);
    for (int i = 0; i < rows.count; i++) {
        number = rows_integer(&rows);
        json_begin_object(json, NULL);
        json_integer(json, "date", rows_integer(&rows));
        json_integer(json, "amount", rows_integer(&rows));
        json_integer(json, "balance", rows_integer(&rows));
        json_string(json, "reason", rows_text(&rows));
        json_string(json, "game", rows_text(&rows));
        json_end_object(json);
    }
    json_end_array(json);
    return number > 1 ? number : 0;
}

bool route_ledger(Call *call)
{
    int64_t before = INT64_MAX;

    return call_query_integer(call, "before", 1, INT64_MAX, &before) &&
           call_answer_next(call, coins_write_ledger(call, "entries", before, PAGE));
}
