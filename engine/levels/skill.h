/* A weaker player, which draws its moves as people of its rating choose theirs.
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

/* Every legal move, with the share of people of this rating who would play it. The likeliest comes first. */
typedef struct {
    int count;
    Move moves[MAX_MOVES];
    double chances[MAX_MOVES];
} Likely;

void skill_likely(Skill *skill, int elo, const GameRecord *record, Likely *likely);

static inline double likely_chance(const Likely *likely, Move move)
{
    for (int i = 0; i < likely->count; i++) {
        if (likely->moves[i] == move)
            return likely->chances[i];
    }
    return 0;
}
