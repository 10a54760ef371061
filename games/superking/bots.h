/* The computer's levels. Each is the one search, with its own nodes and its own carelessness. */
#pragma once

#include "games/game.h"
#include "games/superking/search.h"

typedef struct SuperBot SuperBot;

/* Ends with a NULL name. */
extern const BotLevel SUPER_BOT_LEVELS[];

SuperBot *super_bot_create(const char *level, uint64_t seed, Error *error);
void super_bot_destroy(SuperBot *bot);

/* The game must not be over. `time_left` is 0 with no clock. */
SuperTurn super_bot_choose(SuperBot *bot, const SuperRecord *record, Milliseconds time_left);

/* May be called from another thread. */
void super_bot_hurry(SuperBot *bot);

bool super_bot_accepts_draw(SuperBot *bot, const SuperRecord *record, Color side);

/* Each move is drawn evenly from the legal ones. */
SuperTurn super_random_turn(const SuperPosition *position, Rng *rng);
