/* The one scale of strength, and what a player of each rating is like. docs/levels.md has the measurements.
 */
#pragma once

#include <stdint.h>

/* ELO_KIDS lies below the scale that users choose from. ELO_FULL stands for the engine with nothing taken
 * away. */
enum { ELO_KIDS = 200, ELO_WEAKEST = 400, ELO_FULL = 3200, SKILL_LEVEL_FULL = 20, LEVEL_FULL = 5 };

typedef struct {
    int elo;
    int rating;     /* that the model of people's moves is asked about */
    int boldness;   /* per cent: 100 draws moves as often as such people play them, and less favours the
                       likeliest */
    int technique;  /* per cent of moves on which it knows how to hunt a lone king */
    int diligence;  /* per cent of moves on which it draws several, and calculates which is best */
    int candidates; /* how many it then draws */
    int nodes;      /* and how far it calculates */
} Traits;

Traits skill_traits(int elo);

int elo_of_skill_level(int skill_level); /* UCI's 0 to SKILL_LEVEL_FULL */
int elo_of_level(int level);             /* the command line's 1 to LEVEL_FULL */
