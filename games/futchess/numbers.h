/* Every number of the game. Chances are in percent. */
#pragma once

/* Fixed by the published rules. */
enum {
    TEAM_SIZE = 9,
    TURNS_EACH = 15,
    TURN_SECONDS = 60,
    DECISIVE_LEAD = 3,
    BALL_ACTIONS = 2,
    MOVE_RANGE = 2,
    SPRINT_RANGE = 3,
    STAMINA_A_SQUARE = 1,
    RECOVERY = 1
};

/* Luft's own. */
enum {
    PITCH_COLUMNS = 9,
    PITCH_ROWS = 15,
    GOAL_WIDTH = 3,
    AREA_WIDTH = 5,
    AREA_DEPTH = 3,

    MAX_STAMINA = 6,
    RELENTLESS_RECOVERY = 2,
    CHALLENGE_STAMINA = 1, /* for a tackle or a push */

    LEAST_CHANCE = 5,
    GREATEST_CHANCE = 95,
    SKILL_BONUS = 10,
    AVERAGE_RATING = 4,
    DUEL_A_POINT = 5, /* of the difference between two players' ratings */

    PASS_RANGE = 8,
    PASS_BASE = 85,
    PASS_A_POINT = 2,
    PASS_A_SQUARE = 3,

    INTERCEPTION_ON_PATH = 45,
    INTERCEPTION_BESIDE_PATH = 15,
    CONTROLLED_IN_SIX = 4,

    BLOCK_ON_PATH = 30,
    BLOCK_BESIDE_PATH = 10,

    SHOT_RANGE = 7,
    SHOT_BASE = 100,
    SHOT_A_POINT = 4,
    SHOT_A_SQUARE = 11,
    SHOT_AT_SIDE = 10,
    DRIBBLE_BONUS = 30, /* to the aim of the dribbler's shot in that turn, and off the save */

    SAVE_BASE = 40,
    SAVE_A_POINT = 4,
    SAVE_A_SQUARE = 15,
    CAUGHT_IN_SIX = 3,

    REACTIVE_TACKLE_BASE = 15,
    TACKLE_BASE = 35,
    PUSH_BASE = 60,

    PENALTIES_EACH = 3,
    PENALTY_UNGUESSED = 90,
    PENALTY_GUESSED = 25
};

/* After the keeper, in the order of the five lines. */
typedef enum { KEEPER, BACK, HOLDER, MIDFIELDER, WINGER, STRIKER, ROLE_COUNT } Role;

typedef enum { SAVING, INTERCEPTION, RELENTLESS, PASSING, SPRINT, FINISHING } Specialty;

typedef struct {
    const char *name;
    char letter;
    int offence;
    int defence;
    Specialty specialty;
    int depth; /* of its line: rows from its own goal line */
} RoleSheet;

// clang-format off
static const RoleSheet ROLES[ROLE_COUNT] = {
    [KEEPER]     = {"keeper",     'K', 2, 6, SAVING,       0},
    [BACK]       = {"back",       'B', 2, 6, INTERCEPTION, 2},
    [HOLDER]     = {"holder",     'H', 3, 5, RELENTLESS,   3},
    [MIDFIELDER] = {"midfielder", 'M', 4, 4, PASSING,      4},
    [WINGER]     = {"winger",     'W', 5, 3, SPRINT,       5},
    [STRIKER]    = {"striker",    'S', 6, 2, FINISHING,    6},
};
// clang-format on
