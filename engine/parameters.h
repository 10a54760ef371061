/* Every number that shapes the search. Scores are centipawns, depths are plies, and a name that ends in
 * 1024 or 16 counts in such parts. In an ordinary build these are constants; `make TUNE=1` makes them
 * UCI options. */
#pragma once

// clang-format off
/*                                     value   least    most */
#define SEARCH_PARAMETERS(X)                                  \
    /* Aspiration windows */                                  \
    X(ASPIRATION_DEPTH,                    4,      2,      8) \
    X(ASPIRATION_WINDOW,                   9,      3,     30) \
    X(ASPIRATION_SCORE_DIVISOR,           21,      8,    100) \
    X(ASPIRATION_GROWTH_1024,            399,    200,   1024) \
    /* Pruning a whole node */                                \
    X(REVERSE_FUTILITY_DEPTH,              9,      0,     14) \
    X(REVERSE_FUTILITY_BASE,               0,    -40,     60) \
    X(REVERSE_FUTILITY_MARGIN,            38,     15,     80) \
    X(REVERSE_FUTILITY_CURVE_16,          19,      0,     80) \
    X(REVERSE_FUTILITY_THREAT,            38,    -20,    100) \
    X(REVERSE_FUTILITY_IMPROVING,         16,      0,    100) \
    X(REVERSE_FUTILITY_CORRECTION_1024,       606,      0,   1600) \
    X(RAZOR_DEPTH,                         4,      0,      7) \
    X(RAZOR_MARGIN,                      166,     60,    400) \
    X(NULL_MOVE_DEPTH,                     3,      2,      6) \
    X(NULL_MOVE_MARGIN,                   13,      0,     80) \
    X(NULL_MOVE_THREAT_MARGIN,            27,    -20,    130) \
    X(NULL_MOVE_STATIC_MARGIN,            38,    -50,    200) \
    X(NULL_MOVE_MARGIN_A_PLY,             11,      0,     30) \
    X(NULL_MOVE_FEWEST_MOVES,              9,      0,     16) \
    X(NULL_MOVE_REDUCTION_1024,         3953,   2500,   6500) \
    X(NULL_MOVE_GROWTH_1024,             307,    150,    500) \
    X(NULL_MOVE_SCORE_DIVISOR,           100,     40,    300) \
    X(NULL_MOVE_SCORE_PLIES,               3,      0,      6) \
    X(NULL_MOVE_VERIFY_DEPTH,             14,      8,     30) \
    X(PROBCUT_DEPTH,                       6,      5,     99) \
    X(PROBCUT_MARGIN,                    108,     50,    220) \
    X(PROBCUT_TT_MARGIN,              214,     80,    400) \
    X(PROBCUT_REDUCTION,                   4,      3,      4) \
    X(INTERNAL_REDUCTION_DEPTH,            5,      2,     99) \
    X(HINDSIGHT_REDUCTION,                 3,      1,     99) \
    X(HINDSIGHT_MARGIN,                   69,      0,    180) \
    X(IMPROVING_MARGIN,                   26,      0,    150) \
    X(DECIDED_SCORE,                     600,    300,   3000) \
    /* Pruning one move */                                    \
    X(LATE_MOVE_COUNT,                     4,      1,     99) \
    X(LATE_MOVE_IMPROVING_1024,         1122,    500,   1800) \
    X(LATE_MOVE_WORSENING_1024,          548,    300,   1100) \
    X(LIKELY_DEPTH_1024,                 307,  -1500,   2000) \
    X(LIKELY_DEPTH_HISTORY_1024,         138,      0,    350) \
    X(FUTILITY_DEPTH,                      8,      0,     14) \
    X(FUTILITY_MARGIN,                    39,     20,    200) \
    X(FUTILITY_NOISY_MARGIN,             117,      0,    300) \
    X(FUTILITY_MARGIN_A_PLY,              44,     20,    150) \
    X(HISTORY_PRUNING_DEPTH,               4,      0,      8) \
    X(HISTORY_PRUNING_MARGIN,           4778,   1000,  12000) \
    X(SEE_QUIET_MARGIN,                   31,      5,     80) \
    X(SEE_NOISY_MARGIN,                   97,     30,    200) \
    X(SEE_HISTORY_DIVISOR,                76,     20,    200) \
    X(QUIESCENCE_FUTILITY_MARGIN,         75,     30,    300) \
    X(QUIESCENCE_GAIN_1024,              503,      0,   1500) \
    X(QUIESCENCE_SEE_MARGIN,              33,      0,    150) \
    X(QUIESCENCE_MOVES,                    3,      2,     99) \
    /* Extensions */                                          \
    X(SINGULAR_DEPTH,                      6,      4,     99) \
    X(SINGULAR_MARGIN_1024,              630,    200,   2500) \
    X(DOUBLE_EXTENSION_MARGIN,            12,      0,     60) \
    X(PV_EXTENSION_MARGIN,                54,     20,    300) \
    X(SHALLOW_SINGULAR_MARGIN,            19,      0,    150) \
    X(TRIPLE_EXTENSION_MARGIN,            48,     20,    200) \
    /* Late move reductions */                                \
    X(REDUCTION_QUIET_1024,             1029,      0,   2000) \
    X(REDUCTION_NOISY_1024,             -162,  -1500,   1000) \
    X(REDUCTION_GROWTH_1024,             409,    200,    700) \
    X(REDUCTION_A_MOVE_1024,              11,    -90,     90) \
    X(REDUCTION_RAISED_ALPHA_1024,       429,      0,   1500) \
    X(REDUCTION_KILLER_1024,             194,   -500,   1500) \
    X(REDUCTION_DEFICIT_16,               21,    -40,    120) \
    X(REDUCTION_NOT_PV_1024,             511,      0,   2000) \
    X(REDUCTION_WAS_PV_1024,            1023,      0,   2000) \
    X(REDUCTION_CUT_NODE_1024,          1642,      0,   3000) \
    X(REDUCTION_WORSENING_1024,          525,      0,   2000) \
    X(REDUCTION_CHECK_1024,             1036,      0,   2000) \
    X(REDUCTION_NOISY_BEST_1024,         553,      0,   2000) \
    X(REDUCTION_EASY_REPLIES_1024,       750,      0,   2000) \
    X(REDUCTION_WELL_KNOWN_1024,         637,      0,   2000) \
    X(REDUCTION_FAILED_BEFORE_1024,      564,      0,   2000) \
    X(REDUCTION_CORRECTION_1024,               13,      0,     50) \
    X(REDUCTION_HISTORY_1024,            111,     30,    300) \
    X(REDUCTION_NOISY_HISTORY_1024,      122,      0,    400) \
    X(DEEPER_MARGIN,                      29,      5,    100) \
    X(SHALLOWER_MARGIN,                    8,      0,     30) \
    /* Move ordering */                                       \
    X(HISTORY_BONUS_A_PLY,               240,     80,    500) \
    X(HISTORY_BONUS_LIMIT,              2549,    800,   4000) \
    X(HISTORY_PENALTY_A_PLY,             391,     80,    600) \
    X(HISTORY_PENALTY_LIMIT,            1854,    600,   4000) \
    X(HISTORY_PENALTY_FADE_1024,          56,      0,    240) \
    X(HISTORY_FIRST_MOVE_1024,           706,      0,   1400) \
    X(HISTORY_NOISY_1024,               1036,    300,   2000) \
    X(HISTORY_CONTINUATION_1024,               1171,    300,   2000) \
    X(HISTORY_KEPT_1024,                 846,    400,   1024) \
    X(BUTTERFLY_WEIGHT_16,                  20,      4,     36) \
    X(CONTINUATION_1_WEIGHT_16,                    19,      4,     36) \
    X(CONTINUATION_2_WEIGHT_16,                16,      4,     36) \
    X(CONTINUATION_4_WEIGHT_16,                      7,      0,     24) \
    X(HISTORY_CLEAR_WIN,                  31,     10,    150) \
    X(SURPRISE_MARGIN,                    34,      0,    150) \
    X(SURPRISE_UNEXPECTED_1024,          476,      0,   1500) \
    X(SURPRISE_LATE_1024,                296,      0,   1500) \
    X(SURPRISE_GAIN_1024,                505,      0,   1500) \
    X(EVALUATION_GAIN_BONUS,              11,      0,     50) \
    X(EVALUATION_GAIN_TEMPO,              17,      0,     60) \
    X(EVALUATION_GAIN_LIMIT,             698,      0,   2500) \
    X(VICTIM_WEIGHT,                      16,      4,     40) \
    X(SEE_GOOD_MARGIN,                    50,      0,    150) \
    X(CHECK_ORDER_BONUS,                6324,      0,  20000) \
    X(THREAT_ORDER_BONUS,               8752,      0,  25000) \
    /* Correcting the evaluation */                           \
    X(CORRECTION_RATE_16,                119,      0,    240) \
    X(CORRECTION_STEP_LIMIT,            3539,   1000,   8000) \
    X(CORRECTION_PAWNS,                   23,      0,    100) \
    X(CORRECTION_MINORS,                  30,      0,    100) \
    X(CORRECTION_PIECES,                  29,      0,    100) \
    X(CORRECTION_MOVES,                   19,      0,    100) \
    X(CORRECTION_OLDER_MOVES,             32,      0,    100) \
    /* Time */                                                \
    X(TIME_MOVES_AHEAD,                   24,     12,     50) \
    X(TIME_INCREMENT_1024,               750,    300,   1024) \
    X(TIME_HARD_FACTOR,                    5,      2,      8) \
    X(TIME_EFFORT_BASE_1024,            2150,   1500,   3000) \
    X(TIME_EFFORT_SLOPE_1024,           1500,      0,   1500) \
    X(TIME_UNSTABLE_1024,               1400,   1024,   2200) \
    X(TIME_STABILITY_1024,                75,      0,    100) \
    X(TIME_FALLING_1024,                  18,      0,     60)
// clang-format on

#ifdef LUFT_TUNING

#define DECLARE_PARAMETER(name, value, least, most) extern int name;
SEARCH_PARAMETERS(DECLARE_PARAMETER)

#else

#define DECLARE_PARAMETER(name, value, least, most) name = (value),
enum { SEARCH_PARAMETERS(DECLARE_PARAMETER) };

#endif

typedef struct {
    const char *name;
    int *value;
    int initial;
    int least;
    int most;
} SearchParameter;

/* Ends with a NULL name, which in an ordinary build is all that it holds. */
extern const SearchParameter TUNED_PARAMETERS[];
