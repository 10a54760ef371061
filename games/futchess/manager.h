/* The bots. A manager is shown the Field and nothing else, so it cannot know the rolls or a secret choice. */
#pragma once

#include "games/futchess/lineup.h"
#include "games/futchess/planner.h"
#include "games/game.h"

typedef struct ManagerLevel ManagerLevel;

typedef struct {
    const ManagerLevel *level;
    uint64_t seed;
    Plan plan;
    int orders_given;  /* of the plan */
    uint64_t expected; /* the field's fingerprint, if the last of them succeeded */
} Manager;

/* Ends with a NULL name. */
extern const BotLevel MANAGER_LEVELS[];

bool manager_create(Manager *manager, const char *level, uint64_t seed, Error *error);

const Preset *manager_lineup(const Manager *manager, Seat team);
int manager_zone(const Manager *manager, const Field *field, Seat team);

/* For the team whose turn it is. Always allowed. */
Order manager_order(Manager *manager, const Field *field);
