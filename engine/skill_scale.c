#include "engine/skill_scale.h"

#include "movegen/moves.h"
#include "sys/numbers.h"

/* Ratings in between are interpolated. bench/calibrate.py says how far each row is from its label. */
// clang-format off
static const Traits ANCHORS[] = {
    /* elo   careless  vague  diligent  technique  candidates  nodes */
    { 200,   260,      560,     0,       30,         2,           50},
    { 400,   200,      420,     0,       50,         2,           50},
    { 620,   120,      250,     0,      100,         2,           50},
    { 980,    62,      145,     0,      100,         2,           50},
    {1380,    30,       75,    15,      100,         2,          150},
    {1780,    11,       40,    70,      100,         3,          600},
    {2480,     3,       20,   100,      100,         8,         3500},
    {2900,     1,       13,   100,      100,        18,        10000},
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
