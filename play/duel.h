/* Bot against bot, in pairs of games that share a seeded random opening and swap sides. */
#pragma once

#include "play/match.h"

/* Everything in a duel that is indexed by bot has the first one, then the second. */
enum { DUEL_BOTS = 2, MAX_DUEL_CAUSES = 16 };

typedef struct {
    const GameRules *rules;
    const char *bots[DUEL_BOTS];
    const char *position; /* may be NULL */
    const char *options;  /* may be NULL */
    uint64_t seed;
    int64_t (*cpu_microseconds)(void);
} Duel;

typedef struct {
    int64_t decisions;
    int64_t turns;
    int64_t microseconds;
    int64_t slowest; /* decision */
} BotEffort;

/* Starts zeroed. */
typedef struct {
    int wins; /* these three for the first bot */
    int draws;
    int losses;
    int seat_wins[SEAT_COUNT];
    BotEffort effort[DUEL_BOTS];
    struct {
        const char *name;
        int games;
    } causes[MAX_DUEL_CAUSES];
    int cause_count;
    Measure totals[MAX_MEASURES];
    int total_count;
} DuelTally;

/* Plays game `number`, from 0, and adds it to the tally. The first bot has the first seat in the even games.
 * The caller may look at `match`, and frees it, after a failure too. */
bool duel_play_game(const Duel *duel, int number, Match *match, DuelTally *tally, Error *error);
