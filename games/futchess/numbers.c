#include "games/futchess/numbers.h"

// clang-format off
const Numbers NUMBERS_BY_VERSION[RULES_VERSION + 1] = {
    [1] = {
        .ratings = {[KEEPER] = {2, 6}, [BACK] = {2, 6}, [HOLDER] = {3, 5}, [MIDFIELDER] = {4, 4}, [WINGER] = {5, 3},
                    [STRIKER] = {6, 2}},

        .max_stamina = 6,
        .relentless_recovery = 2,
        .challenge_stamina = 1,

        .least_chance = 5,
        .greatest_chance = 95,
        .skill_bonus = 10,
        .average_rating = 4,
        .duel_a_point = 5,

        .pass_range = 8,
        .pass_base = 85,
        .pass_a_point = 2,
        .pass_a_square = 3,

        .interception_on_path = 45,
        .interception_beside_path = 15,
        .controlled_in_six = 4,

        .block_on_path = 30,
        .block_beside_path = 10,

        .shot_range = 7,
        .shot_base = 100,
        .shot_a_point = 4,
        .shot_a_square = 11,
        .shot_at_side = 10,
        .dribble_bonus = 30,

        .save_base = 40,
        .save_a_point = 4,
        .save_a_square = 15,
        .caught_in_six = 3,

        .reactive_tackle_base = 15,
        .tackle_base = 35,
        .push_base = 60,

        .penalties_each = 3,
        .penalty_unguessed = 90,
        .penalty_guessed = 25,
    },
};
// clang-format on
