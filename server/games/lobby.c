#include "server/games/lobby.h"

#include <ctype.h>
#include <inttypes.h>
#include <sodium.h>
#include <string.h>

#include "games/registry.h"
#include "games/view_json.h"
#include "server/clients.h"
#include "server/games/cache.h"
#include "server/games/deadlines.h"
#include "server/games/game_json.h"
#include "server/games/presence.h"
#include "server/games/steps.h"
#include "server/memory.h"
#include "server/notices.h"
#include "server/people/coins.h"

/* No I, L, O, Q or V, which look like others or like digits; and no A, E or U, so that codes are seldom
 * words. */
static const char CODE_LETTERS[] = "BCDFGHJKMNPRSTWXYZ";
static const char ID_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789";

static void draw_letters(const char *letters, char *text, int size)
{
    for (int i = 0; i < size - 1; i++)
        text[i] = letters[randombytes_uniform((uint32_t)strlen(letters))];
    text[size - 1] = '\0';
}

bool lobby_read_terms(Call *call, Terms *terms)
{
    const char *clock = "none";
    TimeControl control;
    Error error;

    if (!call_text(call, "clock", &clock) || !call_boolean(call, "rated", &terms->is_rated) ||
        !call_integer(call, "stake", 0, LARGEST_STAKE, &terms->stake))
        return false;
    COPY_TEXT(terms->clock, clock);
    return time_control_parse(clock, &control, &error) ||
           REFUSE(call, "bad-request", "`clock`: %s.", error.cause);
}

static Rows open_games_of(Db *db, int64_t player)
{
    return DB_QUERY(db,
                    "SELECT id FROM games WHERE player0 = $1 AND status < 2"
                    " UNION ALL SELECT id FROM games WHERE player1 = $1 AND status < 2",
                    db_integer(player));
}

static bool has_room_for_game(const Call *call, int64_t player)
{
    return !call->referee->settings.limits_rates || open_games_of(call->db, player).count < MOST_OPEN_GAMES;
}

bool lobby_admits_caller(Call *call, const Terms *terms)
{
    const Player player = players_read(call->db, call->player.id);

    if (player.is_guest && (terms->is_rated || terms->stake > 0))
        return REFUSE(call, "needs-account", "Rated games and stakes need an account.");
    if (player.coins < terms->stake)
        return REFUSE(call, "not-enough-coins", "The stake is %" PRId64 " coins, and you have %" PRId64 ".",
                      terms->stake, player.coins);
    if (terms->bot[0] != '\0' && queue_length(&call->referee->bots.waiting) >= MOST_WAITING_BOTS)
        return REFUSE(call, "busy", "The server's bots are all busy. Try again in a minute.");
    return has_room_for_game(call, player.id) ||
           REFUSE(call, "too-many-games", "You have %d open games. Finish one first.", MOST_OPEN_GAMES);
}

static bool can_pay(Call *call, const Terms *terms, int64_t opponent)
{
    const Player player = players_read(call->db, opponent);

    if (player.is_banned)
        return REFUSE(call, "opponent-gone", "That player is no longer here.");
    return player.coins >= terms->stake ||
           REFUSE(call, "opponent-lacks-coins", "%s no longer has enough coins for the stake.", player.name);
}

bool lobby_admits_opponent(Call *call, const Terms *terms, int64_t opponent)
{
    return can_pay(call, terms, opponent) &&
           (has_room_for_game(call, opponent) ||
            REFUSE(call, "too-many-games", "Your opponent has too many open games."));
}

static Game *insert(Referee *referee, const Terms *terms, const int64_t players[SEAT_COUNT], const char *code)
{
    Db *db = referee->db;
    char id[GAME_ID_SIZE];
    int64_t seed;

    draw_letters(ID_LETTERS, id, sizeof id);
    randombytes_buf(&seed, sizeof seed);
    DB_QUERY(
        db,
        "INSERT INTO games (number, id, code, status, variant, rules, seed, clock, rated, stake, bot, "
        "player0,"
        " player1, date, since) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
        db_integer(db_number(db, "SELECT MAX(number) FROM games", NULL) + 1), db_text(id), db_text(code),
        db_integer(code != NULL ? STATUS_WAITING : STATUS_PLAYING), db_text(terms->rules->name),
        db_integer(terms->rules->version), db_integer(seed), db_text(terms->clock),
        db_integer(terms->is_rated), db_integer(terms->stake),
        db_text(terms->bot[0] != '\0' ? terms->bot : NULL), db_reference(players[SEAT_FIRST]),
        db_reference(players[SEAT_SECOND]), db_integer(referee->date), db_integer(referee->now));
    return cache_find(referee, id);
}

static void start(Referee *referee, Game *game)
{
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        coins_add(referee, game->people[seat].id, -game->terms.stake, "stake", game->id);
    game->bot_due = referee->now;
    deadlines_plan(referee, game);
    notices_post(referee, (Notice){.kind = NOTICE_STARTED, .game = game->id});
    clients_tell_start(referee, game);
}

Game *lobby_begin(Referee *referee, const Terms *terms, const int64_t players[SEAT_COUNT])
{
    Game *game = insert(referee, terms, players, NULL);

    if (game != NULL)
        start(referee, game);
    return game;
}

static Game *invite(Referee *referee, const Terms *terms, const int64_t players[SEAT_COUNT])
{
    char code[CODE_SIZE];

    do {
        draw_letters(CODE_LETTERS, code, sizeof code);
    } while (DB_NUMBER(referee->db, "SELECT number FROM games WHERE code = $1", db_text(code)) != 0);

    Game *game = insert(referee, terms, players, code);
    if (game != NULL)
        notices_post(referee, (Notice){.kind = NOTICE_GAME, .game = game->id});
    return game;
}

static bool read_bot(Call *call, Terms *terms)
{
    const Value *given = value_field(call->body, "bot");
    const char *name = "";
    int64_t points = 0;

    if (given == NULL)
        return true;
    if (terms->is_rated || terms->stake > 0)
        return REFUSE(call, "bad-request", "A game against a `bot` is not rated, and has no stake.");
    if (value_text(given, &name) && strlen(name) == 1)
        points = name[0] - '0';
    value_integer(given, &points);
    for (const BotLevel *level = terms->rules->bots; level->name != NULL; level++) {
        if (level->points > 0 && (level->points == points || strcmp(level->name, name) == 0)) {
            COPY_TEXT(terms->bot, level->name);
            return true;
        }
    }
    return REFUSE(call, "bad-request",
                  "`bot` is 1 to 5 in chess, and easy, medium or hard in the other games.");
}

static bool answer_with_game(Call *call, Game *game)
{
    if (game == NULL)
        return false;

    const Seat seat = game_seat_of(game, call->player.id);
    presence_note_request(call->referee, game, seat);
    game_write_json(call->referee, game, seat, &call->json);
    return true;
}

bool route_new_game(Call *call)
{
    int64_t players[SEAT_COUNT] = {0};
    int64_t side = randombytes_uniform(SEAT_COUNT);
    Terms terms = {0};
    const char *variant;
    Error error;

    if (!call_required_text(call, "variant", &variant))
        return false;
    terms.rules = game_named(variant, &error);
    if (terms.rules == NULL)
        return REFUSE(call, "bad-request", "`variant` is one of " GAME_NAMES ".");
    if (!lobby_read_terms(call, &terms) || !call_integer(call, "side", SEAT_FIRST, SEAT_SECOND, &side) ||
        !read_bot(call, &terms) || !lobby_admits_caller(call, &terms) ||
        !call_take_allowance(call, RATE_NEW_GAMES))
        return false;
    players[side] = call->player.id;
    return answer_with_game(call,
                            (terms.bot[0] != '\0' ? lobby_begin : invite)(call->referee, &terms, players));
}

static Game *find_by_code(Call *call, const char *typed)
{
    char code[CODE_SIZE + 1] = "";

    if (!call_has_allowance(call, RATE_WRONG_CODES))
        return NULL;
    for (int length = 0; *typed != '\0' && length < CODE_SIZE; typed++) {
        if (*typed != ' ' && *typed != '-')
            code[length++] = isalpha((unsigned char)*typed) ? (char)toupper((unsigned char)*typed) : '?';
    }

    Rows row = DB_QUERY(call->db, "SELECT id FROM games WHERE code = $1", db_text(code));
    Game *game = row.count > 0 ? cache_find(call->referee, rows_text(&row)) : NULL;
    if (game != NULL && !game_is_over(game))
        return game;
    call_take_allowance(call, RATE_WRONG_CODES);
    room_refuse(&call->refusal, "no-such-code", "No invitation has that code. It may have been withdrawn.");
    return NULL;
}

static bool refuse_as_joined(Call *call)
{
    return REFUSE(call, "already-joined", "Someone has already joined that game.");
}

static Seat free_seat(const Game *game)
{
    return game->people[SEAT_FIRST].id == 0 ? SEAT_FIRST : SEAT_SECOND;
}

bool route_invitation(Call *call)
{
    const Game *game = find_by_code(call, call->argument);

    if (game == NULL)
        return false;

    const Seat own = game_seat_of(game, call->player.id);
    if (game->status != STATUS_WAITING && own == NO_SEAT)
        return refuse_as_joined(call);
    json_string(&call->json, "id", game->id);
    json_string(&call->json, "variant", game->terms.rules->name);
    terms_write_json(&game->terms, &call->json);
    game_write_person(call->referee, game, other_seat(free_seat(game)), "host", &call->json);
    json_seat(&call->json, "side", free_seat(game));
    json_boolean(&call->json, "yours", own != NO_SEAT);
    return true;
}

bool route_join(Call *call)
{
    Referee *referee = call->referee;
    const char *code;
    Game *game = call_required_text(call, "code", &code) ? find_by_code(call, code) : NULL;

    if (game == NULL || game_seat_of(game, call->player.id) != NO_SEAT)
        return answer_with_game(call, game);
    if (game->status != STATUS_WAITING)
        return refuse_as_joined(call);
    if (!lobby_admits_caller(call, &game->terms) ||
        !can_pay(call, &game->terms, game->people[other_seat(free_seat(game))].id))
        return false;
    DB_QUERY(call->db,
             "UPDATE games SET status = 1, player0 = COALESCE(player0, $2), player1 = COALESCE(player1, $2),"
             " date = $3, since = $4 WHERE number = $1",
             db_integer(game->number), db_integer(call->player.id), db_integer(referee->date),
             db_integer(referee->now));
    game_refresh(referee, game);
    start(referee, game);
    return answer_with_game(call, game);
}

void lobby_leave_all(Referee *referee, int64_t player)
{
    Rows rows = open_games_of(referee->db, player);
    RoomRefusal unused;

    for (int i = 0; i < rows.count; i++) {
        Game *game = cache_find(referee, rows_text(&rows));

        if (game != NULL)
            steps_take(referee, game,
                       (Step){.seat = game_seat_of(game, player),
                              .command = game->status == STATUS_WAITING ? "abort" : "resign",
                              .at = game->room.charged_until},
                       &unused);
    }
}
