#include "engine/levels/skill_scale.h"

#include "movegen/moves.h"
#include "sys/numbers.h"

/* Ratings in between are interpolated. docs/levels.md says how each row was set. */
// clang-format off
static const Traits ANCHORS[] = {
    /* elo  rating  bold  technique  diligent  candidates  nodes */
    { 200,  -200,   130,      30,        0,         2,        500},
    { 400,   330,   106,      50,        0,         2,        500},
    { 800,   780,   100,     100,        0,         2,        500},
    {1300,  1300,    96,     100,        0,         2,        500},
    {1700,  1700,    95,     100,        0,         2,        500},
    {2100,  2100,    86,     100,       40,         2,        900},
    {2400,  2400,    86,     100,       85,         4,       2000},
    {2500,  2500,    86,     100,       96,         8,       2900},
    {2950,  2600,    86,     100,      100,        15,       6400},
    {3200,  2600,    86,     100,      100, MAX_MOVES,      18000},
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
                    .rating = BETWEEN(rating),
                    .boldness = BETWEEN(boldness),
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
