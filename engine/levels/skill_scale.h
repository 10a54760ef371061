/* The one scale of strength, and what a player of each rating is like. docs/levels.md has the measurements.
 */
#pragma once

#include <stdint.h>

/* ELO_KIDS lies below the scale that users choose from. ELO_FULL stands for the engine with nothing taken
 * away. */
enum { ELO_KIDS = 200, ELO_WEAKEST = 400, ELO_FULL = 3200, SKILL_LEVEL_FULL = 20, LEVEL_FULL = 5 };

typedef struct {
    int elo;
    int carelessness; /* per cent: scales the chance of overlooking a move */
    int vagueness;    /* centipawns by which its judgement of a move may be off */
    int diligence;    /* per cent of moves on which it calculates, rather than trusting its first look */
    int technique;    /* per cent of moves on which it knows the simplest endings */
    int candidates;   /* how many moves it calculates */
    int nodes;        /* and how far */
} Traits;

Traits skill_traits(int elo);

int elo_of_skill_level(int skill_level); /* UCI's 0 to SKILL_LEVEL_FULL */
int elo_of_level(int level);             /* the command line's 1 to LEVEL_FULL */
