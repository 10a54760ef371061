/* A game in memory: its row in the database, and a room through which its steps have been replayed. */
#pragma once

#include "play/room.h"
#include "server/people/players.h"

enum { GAME_ID_SIZE = 13, CODE_SIZE = 7, CLOCK_SIZE = 32, BOT_SIZE = 16 };

/* The numbers are stored. An archived game has its record, and no steps. */
typedef enum { STATUS_WAITING = 0, STATUS_PLAYING = 1, STATUS_OVER = 2, STATUS_ARCHIVED = 3 } GameStatus;

typedef struct {
    const GameRules *rules;
    char clock[CLOCK_SIZE];
    bool is_rated;
    int64_t stake;
    char bot[BOT_SIZE]; /* its level; empty between people */
} Terms;

typedef struct {
    int64_t id; /* 0 for a bot or an empty seat */
    bool is_guest;
    int rating;
    bool is_provisional;
    bool has_change;
    int rating_change;
} Person;

/* What the steps so far say of a seat. */
typedef struct {
    bool has_acted;   /* itself, and not by default */
    Milliseconds lag; /* at its last action */
    Milliseconds forgiven;
    int forgiven_turn;
} Conduct;

typedef struct {
    int sockets; /* of this process */
    Milliseconds until;
    Milliseconds posted_until;
    bool is_shown;
} Presence;

typedef struct Watch Watch;

struct Game {
    Game *next; /* in the cache's bucket */
    Milliseconds due;
    int64_t batch; /* the last that may have changed it */
    bool is_doubtful;
    Milliseconds used_at;
    Watch *watches;

    int64_t number;
    char id[GAME_ID_SIZE];
    char code[CODE_SIZE];
    char rematch[GAME_ID_SIZE];
    GameStatus status;
    Terms terms;
    Milliseconds date;
    Person people[SEAT_COUNT];
    Presence presence[SEAT_COUNT];

    Match match;
    Room room;
    int steps;
    Milliseconds deadline;  /* the room's */
    Milliseconds active_at; /* of the start, the last action or the end */
    Conduct conduct[SEAT_COUNT];
    Seat rematch_offered_by;
    uint64_t *keys; /* hashed */
    int key_count;

    Milliseconds bot_due;
    bool is_bot_thinking;
};

/* Reads the row and any new steps, and tells the watchers. False if there is no such game. */
bool game_refresh(Referee *referee, Game *game);

/* After this process has changed the row: tells the other processes too. */
void game_changed(Referee *referee, Game *game);

/* Reads the row alone. */
bool game_read_row(Referee *referee, Game *game);

/* Forgets all that came from the database. */
void game_clear(Referee *referee, Game *game);

/* For a record: the match without a choice that the rules never revealed. It shares the game's memory. */
Match game_revealed_match(const Game *game);

/* NO_SEAT for an onlooker. */
Seat game_seat_of(const Game *game, int64_t player);

static inline bool game_is_over(const Game *game)
{
    return game->status >= STATUS_OVER;
}

static inline bool game_has_begun_in_earnest(const Game *game)
{
    return game->conduct[SEAT_FIRST].has_acted && game->conduct[SEAT_SECOND].has_acted;
}

static inline bool game_allows_takebacks(const Game *game)
{
    return !game->terms.is_rated && game->terms.bot[0] == '\0';
}
