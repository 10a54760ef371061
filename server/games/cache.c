#include "server/games/cache.h"

#include <string.h>

#include "server/clients.h"
#include "server/memory.h"

enum { UNWATCHED_STAY = 10 * SECOND };

static int bucket_of(const char *id)
{
    return (int)(keyed_hash(id, strlen(id)) % GAME_BUCKETS);
}

Game *cache_peek(const Referee *referee, const char *id)
{
    Game *game = referee->games[bucket_of(id)];

    while (game != NULL && strcmp(game->id, id) != 0)
        game = game->next;
    return game;
}

static void drop(Referee *referee, Game *game)
{
    Game **place = &referee->games[bucket_of(game->id)];

    while (*place != game)
        place = &(*place)->next;
    *place = game->next;
    for (Watch *watch = game->watches; watch != NULL; watch = watch->next)
        watch->game = NULL;
    game_clear(referee, game);
    free(game);
}

Game *cache_find(Referee *referee, const char *id)
{
    Game *game = cache_peek(referee, id);

    if (game == NULL && strlen(id) == GAME_ID_SIZE - 1) {
        game = NEW(Game);
        COPY_TEXT(game->id, id);
        game->next = referee->games[bucket_of(id)];
        referee->games[bucket_of(id)] = game;
        if (!game_refresh(referee, game)) {
            drop(referee, game);
            return NULL;
        }
    }
    /* A transaction that has failed may have left any game half read. */
    if (game == NULL || db_has_failed(referee->db))
        return NULL;
    game->used_at = referee->date;
    return game;
}

static Game *first_from(const Referee *referee, int bucket)
{
    while (bucket < GAME_BUCKETS && referee->games[bucket] == NULL)
        bucket++;
    return bucket < GAME_BUCKETS ? referee->games[bucket] : NULL;
}

Game *cache_first(const Referee *referee)
{
    return first_from(referee, 0);
}

Game *cache_next(const Referee *referee, const Game *game)
{
    return game->next != NULL ? game->next : first_from(referee, bucket_of(game->id) + 1);
}

void cache_doubt_batch(Referee *referee)
{
    for (Game *game = cache_first(referee); game != NULL; game = cache_next(referee, game))
        game->is_doubtful |= game->batch == referee->batch;
    referee->needs_reload = true;
}

void cache_doubt_all(Referee *referee)
{
    for (Game *game = cache_first(referee); game != NULL; game = cache_next(referee, game))
        game->is_doubtful = true;
}

static void read_open_games(Referee *referee)
{
    Rows rows = db_query(referee->db, "SELECT id FROM games WHERE status < 3 AND status < 2", NULL);
    char(*ids)[GAME_ID_SIZE] = or_abort(calloc((size_t)rows.count + 1, sizeof *ids));

    for (int i = 0; i < rows.count; i++)
        COPY_TEXT(ids[i], rows_text(&rows));
    for (int i = 0; i < rows.count; i++) {
        db_forget_rows(referee->db);
        cache_find(referee, ids[i]);
    }
    free(ids);
}

void cache_reload(Referee *referee)
{
    for (Game *game = cache_first(referee), *next; game != NULL && !db_has_failed(referee->db); game = next) {
        next = cache_next(referee, game);
        if (!game->is_doubtful)
            continue;
        game_clear(referee, game);
        if (game_refresh(referee, game))
            game->is_doubtful = false;
        else if (!db_has_failed(referee->db))
            drop(referee, game);
    }
    read_open_games(referee);
    referee->needs_reload = false;
}

void cache_evict(Referee *referee)
{
    for (Game *game = cache_first(referee), *next; game != NULL; game = next) {
        next = cache_next(referee, game);
        if (game_is_over(game) && game->watches == NULL && referee->date - game->used_at > UNWATCHED_STAY &&
            game->batch != referee->batch)
            drop(referee, game);
    }
}

void cache_free(Referee *referee)
{
    for (Game *game = cache_first(referee), *next; game != NULL; game = next) {
        next = cache_next(referee, game);
        game->watches = NULL;
        drop(referee, game);
    }
}
