#include "engine/levels/skill_scale.h"

#include "movegen/moves.h"
#include "sys/numbers.h"

/* Ratings in between are interpolated. bench/calibrate.py says how far each row is from its label. */
// clang-format off
static const Traits ANCHORS[] = {
    /* elo   careless  vague  diligent  technique  candidates  nodes */
    { 200,   260,      560,     0,       30,         2,           50},
    { 400,   200,      420,     0,       50,         2,           50},
    { 590,   120,      250,     0,      100,         2,           50},
    { 830,    62,      145,     0,      100,         2,           50},
    {1120,    33,       82,    13,      100,         2,          140},
    {1300,    24,       66,    35,      100,         2,          320},
    {1700,    11,       40,    71,      100,         3,          750},
    {2240,     7,       31,    84,      100,         5,         1950},
    {2500,     4,       22,    96,      100,         8,         3400},
    {2950,     2,       15,   100,      100,        15,         8200},
    {3200,     0,       10,   100,      100, MAX_MOVES,        23000},
};
// clang-format on

static const int LEVEL_ELOS[LEVEL_FULL] = {ELO_WEAKEST, 1000, 1600, 2200, ELO_FULL};

Traits skill_traits(int elo)
{
    const Traits *low = ANCHORS;

    elo = clamp_int(elo, ELO_KIDS, ELO_FULL);
    while (low[1].elo < elo)
        low++;

    const Traits *high = low + 1;
    const int done = elo - low->elo;
    const int span = high->elo - low->elo;
#define BETWEEN(trait) (low->trait + (high->trait - low->trait) * done / span)
    return (Traits){.elo = BETWEEN(elo),
                    .carelessness = BETWEEN(carelessness),
                    .vagueness = BETWEEN(vagueness),
                    .diligence = BETWEEN(diligence),
                    .technique = BETWEEN(technique),
                    .candidates = BETWEEN(candidates),
                    .nodes = BETWEEN(nodes)};
#undef BETWEEN
}

int elo_of_skill_level(int skill_level)
{
    return ELO_WEAKEST + (ELO_FULL - ELO_WEAKEST) * skill_level / SKILL_LEVEL_FULL;
}

int elo_of_level(int level)
{
    return LEVEL_ELOS[level - 1];
}
