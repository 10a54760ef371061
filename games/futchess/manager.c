#include "games/futchess/manager.h"

#include <string.h>

#include "games/futchess/baselines.h"

enum {
    BASICS = KIND_BIT(ORDER_MOVE) | KIND_BIT(ORDER_DRIBBLE) | KIND_BIT(ORDER_PASS) | KIND_BIT(ORDER_TACKLE),
    EVERYTHING = BASICS | KIND_BIT(ORDER_PUSH) | KIND_BIT(ORDER_MARK)
};

static const Craft EASY = {.breadth = 2, .least_likely = 0.3, .movers = 1, .misjudgement = 1.0};
static const Craft MEDIUM = {
    .breadth = 4, .least_likely = 0.2, .longest_run = 1, .movers = 2, .misjudgement = 0.06};
static const Craft HARD = {.breadth = 10,
                           .least_likely = 0.07,
                           .longest_run = SPRINT_RANGE,
                           .movers = TEAM_SIZE,
                           .simplicity = 0.008,
                           .thorough = true};

struct ManagerLevel {
    const Craft *craft;
    Repertoire repertoire;
    Order (*baseline)(const Field *field, Rng *rng); /* NULL for a level that plans */
};

/* The last three are medium without one skill, to measure what that skill is worth. */
const BotLevel MANAGER_LEVELS[] = {
    {"easy", 1},    {"medium", 2},     {"hard", 3},      {"random", 0}, {"greedy", 0},
    {"no-pass", 0}, {"no-dribble", 0}, {"no-tackle", 0}, {NULL, 0},
};

static const ManagerLevel LEVELS[COUNT_OF(MANAGER_LEVELS) - 1] = {
    {&EASY, BASICS, NULL},
    {&MEDIUM, BASICS, NULL},
    {&HARD, EVERYTHING, NULL},
    {.baseline = baseline_random},
    {.baseline = baseline_greedy},
    {&MEDIUM, BASICS & ~KIND_BIT(ORDER_PASS), NULL},
    {&MEDIUM, BASICS & ~KIND_BIT(ORDER_DRIBBLE), NULL},
    {&MEDIUM, BASICS & ~KIND_BIT(ORDER_TACKLE), NULL},
};

bool manager_create(Manager *manager, const char *level, uint64_t seed, Error *error)
{
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        if (strcmp(MANAGER_LEVELS[i].name, level) == 0) {
            *manager = (Manager){.level = &LEVELS[i], .seed = rng_mix(seed + 1)};
            return true;
        }
    }
    return FAIL(error, "FutChess has no bot called '%.40s'; it has easy, medium, hard, random and greedy",
                level);
}

/* Chance choices depend only on the seed and the field, so that an undo or a resumed match repeats them. */
static Rng random_numbers_for(const Manager *manager, uint64_t occasion)
{
    return rng_seeded(manager->seed ^ occasion);
}

const Preset *manager_lineup(const Manager *manager, Seat team)
{
    Rng rng = random_numbers_for(manager, team);

    return &PRESETS[rng_below(&rng, PRESET_COUNT)];
}

/* Any other mix could be exploited. */
int manager_zone(const Manager *manager, const Field *field, Seat team)
{
    Rng rng = random_numbers_for(manager, field_fingerprint(field) + team);

    return rng_below(&rng, GOAL_WIDTH);
}

static bool plan_holds(const Manager *manager, const Field *field, uint64_t fingerprint)
{
    Attempt attempt;

    return manager->orders_given < manager->plan.count && manager->expected == fingerprint &&
           attempt_prepare(field, manager->plan.orders[manager->orders_given], &attempt) == ALLOWED;
}

Order manager_order(Manager *manager, const Field *field)
{
    const uint64_t fingerprint = field_fingerprint(field);
    Rng rng = random_numbers_for(manager, fingerprint);
    Field after = *field;

    if (manager->level->baseline != NULL)
        return manager->level->baseline(field, &rng);
    if (!plan_holds(manager, field, fingerprint)) {
        plan_next(field, manager->level->craft, manager->level->repertoire, &rng, &manager->plan);
        manager->orders_given = 0;
    }

    const Order order = manager->plan.orders[manager->orders_given++];
    plan_assume(&after, order);
    manager->expected = field_fingerprint(&after);
    return order;
}
