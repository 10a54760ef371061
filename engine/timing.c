#include "engine/timing.h"

#include "engine/parameters.h"
#include "sys/numbers.h"

enum { MOST_RESERVED_MOVES = 50, MOST_STABLE_ITERATIONS = 8, LARGEST_DROP = 35, LARGEST_RISE = 8 };

/* About thirty years: long enough for anyone, and short enough never to overflow. */
static const Milliseconds LONGEST_TIME = 1000000000000;

/* What is left for thinking, once this move and later ones have paid their overheads. */
static Milliseconds usable_time(const SearchLimits *limits, Milliseconds increment)
{
    const Milliseconds left =
        clamp_int64(limits->time_left, 0, LONGEST_TIME) - limits->overhead - limits->waited;
    const Milliseconds drain = max_int64(0, limits->overhead - increment);
    const Milliseconds reserve = limits->moves_to_go > 0
                                     ? drain * min_int64(limits->moves_to_go - 1, MOST_RESERVED_MOVES)
                                     : min_int64(drain * MOST_RESERVED_MOVES, left * 3 / 4);

    return max_int64(0, left - reserve);
}

/* Later moves will bring their increments, so the soft limit spends some. This move's own comes only after
 * it is made, so the hard limit does not. */
static TimeBudget budget_for_clock(const SearchLimits *limits)
{
    const Milliseconds increment = clamp_int64(limits->increment, 0, LONGEST_TIME);
    const Milliseconds usable = usable_time(limits, increment);
    const int64_t moves =
        limits->moves_to_go > 0 ? min_int64(limits->moves_to_go + 1, TIME_MOVES_AHEAD) : TIME_MOVES_AHEAD;
    const Milliseconds soft = usable / moves + increment * TIME_INCREMENT_1024 / 1024;
    const Milliseconds hard = min_int64(soft * TIME_HARD_FACTOR, usable * 2 / 3);

    return (TimeBudget){min_int64(soft, hard), hard};
}

TimeBudget timing_budget(const SearchLimits *limits)
{
    TimeBudget budget = {NO_LIMIT, NO_LIMIT};

    if (limits->time_left != NO_LIMIT)
        budget = budget_for_clock(limits);
    if (limits->move_time != NO_LIMIT) {
        const Milliseconds asked = clamp_int64(limits->move_time, 0, LONGEST_TIME);

        budget.hard = min_int64(budget.hard, asked - min_int64(limits->overhead + limits->waited, asked / 2));
    }
    return budget;
}

Milliseconds timing_soft_limit(TimeBudget budget, Confidence confidence)
{
    if (budget.soft == NO_LIMIT)
        return NO_LIMIT;

    const int by_effort = TIME_EFFORT_BASE_1024 - TIME_EFFORT_SLOPE_1024 * confidence.effort_1024 / 1024;
    const int by_stability = TIME_UNSTABLE_1024 - TIME_STABILITY_1024 * min_int(confidence.stable_iterations,
                                                                                MOST_STABLE_ITERATIONS);
    const int by_score =
        1024 + TIME_FALLING_1024 * clamp_int(confidence.score_drop, -LARGEST_RISE, LARGEST_DROP);
    return budget.soft * (by_effort * by_stability / 1024 * by_score / 1024) / 1024;
}
