/* A weaker player, made from the full-strength search by limiting what it notices and how far it calculates.
 *
 * It has a small engine of its own, which it clears for each move. So its move depends on the game, the
 * rating and the seed, and on nothing else: not the machine, threads, hash size or what was analysed before.
 */
#pragma once

#include "engine/levels/skill_scale.h"
#include "engine/search_types.h"
#include "movegen/game_record.h"

enum { SKILL_MOST_LINES = 16 };

typedef struct Skill Skill;

typedef struct {
    int elo;
    uint64_t seed;
} Strength;

Skill *skill_create(Clock clock, Error *error);
void skill_destroy(Skill *skill);

/* Like engine_search, but the scores are the player's own opinion, and the listener gets only the final
 * report. A limit can cut its thinking short but never extends it. It uses no endgame tables. */
SearchReport skill_search(Skill *skill, Strength strength, const GameRecord *record,
                          const SearchLimits *limits, const SearchListener *listener);
