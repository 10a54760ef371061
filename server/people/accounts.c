#include "server/people/accounts.h"

#include <inttypes.h>

#include "server/games/history.h"
#include "server/games/lobby.h"
#include "server/notices.h"
#include "server/people/coins.h"
#include "server/people/passwords.h"
#include "server/people/ratings.h"

bool route_me(Call *call)
{
    json_string(&call->json, "name", call->player.name);
    json_boolean(&call->json, "guest", call->player.is_guest);
    json_integer(&call->json, "coins", call->player.coins);
    ratings_write_player(call);
    history_write_open_games(call);
    return true;
}

void accounts_write_player(Call *call)
{
    json_begin_object(&call->json, "player");
    route_me(call);
    json_end_object(&call->json);
}

static bool answer_with_token(Call *call, int64_t player)
{
    token_issue(call->referee, player, call->headers.token);
    call->headers.cookie = COOKIE_SET;
    token_hash(call->headers.token, call->token_hash);
    call->player = players_sign_in(call->referee, call->token_hash);
    json_string(&call->json, "token", call->headers.token);
    accounts_write_player(call);
    return true;
}

static int64_t add_guest(Call *call)
{
    const int64_t id = db_number(call->db, "SELECT MAX(id) FROM players", NULL) + 1;
    char name[PLAYER_NAME_SIZE];

    snprintf(name, sizeof name, "Guest %" PRId64, id);
    DB_QUERY(call->db, "INSERT INTO players (id, name, date) VALUES ($1, $2, $3)", db_integer(id),
             db_text(name), db_integer(call->referee->date));
    return id;
}

bool route_new_guest(Call *call)
{
    return call_take_allowance(call, RATE_NEW_PLAYERS) && answer_with_token(call, add_guest(call));
}

static void store_new_password(Call *call, int64_t player)
{
    DB_QUERY(call->db, "UPDATE players SET password = $2 WHERE id = $1", db_integer(player),
             db_text(passwords_new_hash(call)));
}

bool route_new_account(Call *call)
{
    const char *name;
    const char *password;
    Error error;

    if (!call_required_text(call, "name", &name) || !call_required_text(call, "password", &password))
        return false;
    if (!players_check_name(name, &error))
        return REFUSE(call, "bad-name", "%s", error.cause);
    if (players_named(call->db, name) != 0)
        return REFUSE(call, "name-taken", "That name is taken.");
    if (!call_take_allowance(call, RATE_NEW_PLAYERS) || !passwords_settle(call, 0, NULL, password))
        return false;

    const bool was_guest = call->player.id != 0 && call->player.is_guest && !call->player.is_banned;
    const int64_t player = was_guest ? call->player.id : add_guest(call);
    players_set_name(call->db, player, name);
    store_new_password(call, player);
    coins_add(call->referee, player, STARTING_COINS, "welcome", NULL);
    if (was_guest)
        notices_player_changed(call->referee, player);
    return answer_with_token(call, player);
}

bool route_sign_in(Call *call)
{
    const char *name;
    const char *password;

    if (!call_required_text(call, "name", &name) || !call_required_text(call, "password", &password))
        return false;

    const Player player = players_read(call->db, players_named(call->db, name));
    if (!passwords_settle(call, player.id, password, NULL))
        return false;
    return player.is_banned ? REFUSE(call, "banned", BANNED_TEXT) : answer_with_token(call, player.id);
}

bool route_sign_out(Call *call)
{
    DB_QUERY(call->db, "DELETE FROM tokens WHERE hash = $1", db_text(call->token_hash));
    notices_player_changed(call->referee, call->player.id);
    call->headers.cookie = COOKIE_CLEAR;
    return true;
}

bool route_change_password(Call *call)
{
    const char *password;
    const char *new_password;

    if (call->player.is_guest)
        return REFUSE(call, "needs-account", "A guest has no password.");
    if (!call_required_text(call, "password", &password) ||
        !call_required_text(call, "new_password", &new_password) ||
        !passwords_settle(call, call->player.id, password, new_password))
        return false;
    store_new_password(call, call->player.id);
    DB_QUERY(call->db, "DELETE FROM tokens WHERE player = $1 AND hash <> $2", db_integer(call->player.id),
             db_text(call->token_hash));
    notices_player_changed(call->referee, call->player.id);
    return true;
}

/* The row stays, without a name, so that opponents keep their games and the ledger still adds up. */
bool route_delete_me(Call *call)
{
    static const char *const ERASURES[] = {
        "DELETE FROM tokens WHERE player = $1",
        "DELETE FROM seeks WHERE player = $1",
        "DELETE FROM awards WHERE player = $1",
        "DELETE FROM ratings WHERE player = $1",
    };
    const int64_t player = call->player.id;
    const char *password;

    if (!call->player.is_guest &&
        (!call_required_text(call, "password", &password) || !passwords_settle(call, player, password, NULL)))
        return false;
    lobby_leave_all(call->referee, player);
    coins_add(call->referee, player, -players_read(call->db, player).coins, "closed", NULL);
    for (int i = 0; i < COUNT_OF(ERASURES); i++)
        DB_QUERY(call->db, ERASURES[i], db_integer(player));
    DB_QUERY(call->db,
             "UPDATE players SET name = $2, name_key = NULL, password = NULL, is_banned = 1 WHERE id = $1",
             db_integer(player), db_text("Deleted player"));
    notices_player_changed(call->referee, player);
    call->headers.cookie = COOKIE_CLEAR;
    return true;
}
