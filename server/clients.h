/* The referee's side of each WebSocket: who is there, what they watch, and their messages. */
#pragma once

#include "server/games/game.h"

struct Watch {
    Client *client;
    Game *game; /* NULL while unused */
    Seat seat;
    Watch *next; /* of the same game */
};

struct Client {
    PeerId peer;
    char token_hash[TOKEN_SIZE];
    int64_t player; /* 0 for an onlooker */
    Client *next;   /* in the same bucket of players */
    Watch watches[MOST_WATCHED_GAMES];
};

void clients_open(Referee *referee, const Request *request);
void clients_answer(Referee *referee, Request *request);
void clients_refuse(Referee *referee, const Request *request, const char *code, const char *text);
void clients_close(Referee *referee, PeerId peer);
void clients_free(Referee *referee);

/* Closes the player's sockets whose token is no longer good. */
void clients_check_player(Referee *referee, int64_t player);

void clients_tell_start(Referee *referee, const Game *game);
