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

/* The pitch. Squares are part of every saved action, so another size would be another game. */
enum { PITCH_COLUMNS = 9, PITCH_ROWS = 15, GOAL_WIDTH = 3, AREA_WIDTH = 5, AREA_DEPTH = 3 };

/* After the keeper, in the order of the five lines. */
typedef enum { KEEPER, BACK, HOLDER, MIDFIELDER, WINGER, STRIKER, ROLE_COUNT } Role;

typedef enum { SAVING, INTERCEPTION, RELENTLESS, PASSING, SPRINT, FINISHING } Specialty;

typedef struct {
    const char *name;
    char letter;
    Specialty specialty;
    int depth; /* of its line: rows from its own goal line */
} RoleSheet;

// clang-format off
static const RoleSheet ROLES[ROLE_COUNT] = {
    [KEEPER]     = {"keeper",     'K', SAVING,       0},
    [BACK]       = {"back",       'B', INTERCEPTION, 2},
    [HOLDER]     = {"holder",     'H', RELENTLESS,   3},
    [MIDFIELDER] = {"midfielder", 'M', PASSING,      4},
    [WINGER]     = {"winger",     'W', SPRINT,       5},
    [STRIKER]    = {"striker",    'S', FINISHING,    6},
};
// clang-format on

typedef struct {
    int offence;
    int defence;
} Ratings;

/* Luft's own numbers, in one version of the rules. */
typedef struct {
    Ratings ratings[ROLE_COUNT];

    int max_stamina;
    int relentless_recovery;
    int challenge_stamina; /* for a tackle or a push */

    int least_chance;
    int greatest_chance;
    int skill_bonus;
    int average_rating;
    int duel_a_point; /* of the difference between two players' ratings */

    int pass_range;
    int pass_base;
    int pass_a_point;
    int pass_a_square;

    int interception_on_path;
    int interception_beside_path;
    int controlled_in_six;

    int block_on_path;
    int block_beside_path;

    int shot_range;
    int shot_base;
    int shot_a_point;
    int shot_a_square;
    int shot_at_side;
    int dribble_bonus; /* to the aim of the dribbler's shot in that turn, and off the save */

    int save_base;
    int save_a_point;
    int save_a_square;
    int caught_in_six;

    int reactive_tackle_base;
    int tackle_base;
    int push_base;

    int penalties_each;
    int penalty_unguessed;
    int penalty_guessed;
} Numbers;

/* A saved game is replayed with the numbers of its version. So a released version is never edited: to change
 * a number, raise RULES_VERSION and add a row to numbers.c. */
enum { RULES_VERSION = 1 };
extern const Numbers NUMBERS_BY_VERSION[RULES_VERSION + 1];
