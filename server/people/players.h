/* Guests and accounts, and the tokens that stand for them. */
#pragma once

#include "server/referee.h"

enum { SHORTEST_NAME = 3, LONGEST_NAME = 20, PLAYER_NAME_SIZE = 32 };

#define BANNED_TEXT "This account has been banned."

typedef struct {
    int64_t id; /* 0 for nobody */
    char name[PLAYER_NAME_SIZE];
    bool is_guest;
    bool is_banned; /* or deleted */
    int64_t coins;
} Player;

Player players_read(Db *db, int64_t id);

/* Nobody, for a token that is unknown or has expired. Renews the token, and makes the day's top-up. */
Player players_sign_in(Referee *referee, const char *token_hash);

/* Empty for an empty token. */
void token_hash(const char *token, char hash[TOKEN_SIZE]);
void token_issue(Referee *referee, int64_t player, char token[TOKEN_SIZE]);

bool players_check_name(const char *name, Error *error);

/* The account with this name in any case, or 0. */
int64_t players_named(Db *db, const char *name);
void players_set_name(Db *db, int64_t id, const char *name);
