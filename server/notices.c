#include "server/notices.h"

#include "server/clients.h"
#include "server/games/cache.h"
#include "server/games/presence.h"

static void insert(Db *db, int64_t number, Notice notice)
{
    DB_QUERY(db, "INSERT INTO notices VALUES ($1, $2, $3, $4, $5)", db_integer(number),
             db_integer(notice.kind), db_text(notice.game), db_integer(notice.subject),
             db_integer(notice.until));
}

void notices_post(Referee *referee, Notice notice)
{
    if (!db_is_shared(referee->db))
        return;
    insert(referee->db, ++referee->last_notice, notice);
    referee->has_posted = true;
}

void notices_post_from_outside(Db *db, int64_t player)
{
    insert(db, db_number(db, "UPDATE service SET last_notice = last_notice + 1 RETURNING last_notice", NULL),
           (Notice){.kind = NOTICE_PLAYER, .subject = player});
    if (db_is_shared(db))
        db_wake_others(db);
}

static void follow_player(Referee *referee, int64_t player)
{
    clients_check_player(referee, player);
    for (Game *game = cache_first(referee); game != NULL; game = cache_next(referee, game)) {
        if (game_seat_of(game, player) != NO_SEAT)
            game_refresh(referee, game);
    }
}

void notices_player_changed(Referee *referee, int64_t player)
{
    notices_post(referee, (Notice){.kind = NOTICE_PLAYER, .subject = player});
    follow_player(referee, player);
}

static void follow(Referee *referee, Notice notice)
{
    if (notice.kind == NOTICE_PLAYER)
        follow_player(referee, notice.subject);
    if (notice.game == NULL)
        return;

    const bool was_cached = cache_peek(referee, notice.game) != NULL;
    Game *game = cache_find(referee, notice.game);
    if (game == NULL)
        return;
    if (notice.kind == NOTICE_PRESENCE)
        presence_hear(referee, game, notice.subject == 0 ? SEAT_FIRST : SEAT_SECOND, notice.until);
    else if (was_cached)
        game_refresh(referee, game);
    if (notice.kind == NOTICE_STARTED)
        clients_tell_start(referee, game);
}

void notices_read(Referee *referee, int64_t last_heard)
{
    if (last_heard == referee->last_notice)
        return;

    Rows rows = DB_QUERY(referee->db,
                         "SELECT kind, game, subject, until FROM notices WHERE number > $1 ORDER BY number",
                         db_integer(last_heard));
    if (rows.count != referee->last_notice - last_heard) {
        /* This process was away for so long that some have been cleared. */
        cache_doubt_all(referee);
        cache_reload(referee);
        return;
    }
    for (int i = 0; i < rows.count; i++) {
        Notice notice = {.kind = (NoticeKind)rows_integer(&rows)};

        notice.game = rows_text(&rows);
        notice.subject = rows_integer(&rows);
        notice.until = rows_integer(&rows);
        follow(referee, notice);
    }
}
