#include "server/people/players.h"

#include <ctype.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>

#include "server/memory.h"
#include "server/people/coins.h"

enum { TOKEN_BYTES = (TOKEN_SIZE - 1) / 2 };

#define PLAYER_COLUMNS "id, name, name_key, is_banned, coins"

static Player read_player(Rows *row)
{
    Player player = {.id = rows_integer(row)};

    COPY_TEXT(player.name, rows_text(row));
    player.is_guest = rows_text(row) == NULL;
    player.is_banned = rows_integer(row) != 0;
    player.coins = rows_integer(row);
    return player;
}

Player players_read(Db *db, int64_t id)
{
    Rows row = DB_QUERY(db, "SELECT " PLAYER_COLUMNS " FROM players WHERE id = $1", db_integer(id));

    return read_player(&row);
}

Player players_sign_in(Referee *referee, const char *token_hash)
{
    if (token_hash[0] == '\0')
        return (Player){0};

    Rows row = DB_QUERY(referee->db,
                        "SELECT " PLAYER_COLUMNS ", top_up_day, tokens.date FROM tokens"
                        " JOIN players ON id = player WHERE hash = $1 AND tokens.date >= $2",
                        db_text(token_hash), db_integer(referee->date - TOKEN_LIFE));
    Player player = read_player(&row);
    const int64_t top_up_day = rows_integer(&row);
    if (player.id == 0 || player.is_banned || referee->is_failing)
        return player;
    if (referee->date - rows_integer(&row) > HOUR)
        DB_QUERY(referee->db, "UPDATE tokens SET date = $2 WHERE hash = $1", db_text(token_hash),
                 db_integer(referee->date));
    if (!player.is_guest && top_up_day < referee->date / DAY)
        coins_top_up(referee, &player);
    return player;
}

void token_hash(const char *token, char hash[TOKEN_SIZE])
{
    unsigned char bytes[TOKEN_BYTES];

    crypto_generichash(bytes, sizeof bytes, (const unsigned char *)token, strlen(token), NULL, 0);
    sodium_bin2hex(hash, TOKEN_SIZE, bytes, token[0] != '\0' ? sizeof bytes : 0);
}

void token_issue(Referee *referee, int64_t player, char token[TOKEN_SIZE])
{
    unsigned char bytes[TOKEN_BYTES];
    char hash[TOKEN_SIZE];

    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token, TOKEN_SIZE, bytes, sizeof bytes);
    token_hash(token, hash);
    DB_QUERY(referee->db, "INSERT INTO tokens VALUES ($1, $2, $3)", db_text(hash), db_integer(player),
             db_integer(referee->date));
}

bool players_check_name(const char *name, Error *error)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");

    if (name[length] != '\0' || length < SHORTEST_NAME || length > LONGEST_NAME)
        return FAIL(error, "A name has %d to %d plain letters, digits, _ or -.", SHORTEST_NAME, LONGEST_NAME);
    return (strncasecmp(name, "guest", strlen("guest")) != 0 &&
            strncasecmp(name, "luft", strlen("luft")) != 0) ||
           FAIL(error, "A name cannot begin with \"guest\" or \"luft\".");
}

static void make_key(const char *name, char key[PLAYER_NAME_SIZE])
{
    copy_text(key, PLAYER_NAME_SIZE, name);
    for (; *key != '\0'; key++)
        *key = (char)tolower((unsigned char)*key);
}

int64_t players_named(Db *db, const char *name)
{
    char key[PLAYER_NAME_SIZE];
    Error unused;

    if (!players_check_name(name, &unused))
        return 0;
    make_key(name, key);
    return DB_NUMBER(db, "SELECT id FROM players WHERE name_key = $1", db_text(key));
}

void players_set_name(Db *db, int64_t id, const char *name)
{
    char key[PLAYER_NAME_SIZE];

    make_key(name, key);
    DB_QUERY(db, "UPDATE players SET name = $2, name_key = $3 WHERE id = $1", db_integer(id), db_text(name),
             db_text(key));
}
