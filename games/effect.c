#include "games/effect.h"

void effect_add_shift(Effect *effect, Shift shift)
{
    if (effect->shift_count < MAX_SHIFTS)
        effect->shifts[effect->shift_count++] = shift;
}

void effect_add_figure(Effect *effect, const char *name, int value)
{
    if (effect->figure_count < MAX_FIGURES)
        effect->figures[effect->figure_count++] = (Figure){name, value};
}

double effect_chance(const Effect *effect)
{
    double chance = 1;

    for (int i = 0; i < effect->risk_count; i++)
        chance *= (100 - effect->risks[i].percent) / 100.0;
    return chance;
}
