#include "games/futchess/planner.h"

#include <math.h>

#include "games/futchess/judge.h"
#include "games/futchess/roll.h"
#include "games/futchess/walking.h"

enum { LONGEST_LINE = 6, MOST_BOUNCES = 3, MARKING_DISTANCE = 2 };

/* An order that gains less than this, in goals, is only noise for whoever watches. */
static const double WORTH_DOING = 0.001;

typedef struct {
    const Craft *craft;
    Repertoire repertoire;
    Judge judge;
    Rng *rng;
    int ball_actions; /* left on the real field */
} Planner;

/* How a field is reached from the real one. */
typedef struct {
    int plays;
    double likelihood;
} Line;

void plan_assume(Field *field, Order order)
{
    Attempt attempt;

    if (attempt_prepare(field, order, &attempt) == ALLOWED)
        roll_carry_out(field, &attempt, roll_of_success(&attempt));
}

static double best_play(const Planner *planner, const Field *field, Line line, Play *best);

static double worth_after(const Planner *planner, const Field *field, const Attempt *attempt, Roll roll,
                          Line line)
{
    Field next = *field;
    Play unused;

    roll_carry_out(&next, attempt, roll);
    if (next.turns_played != field->turns_played)
        return judge_goal(&planner->judge, &next);
    return best_play(planner, &next, (Line){line.plays + 1, line.likelihood}, &unused);
}

/* A stray ball may land on up to eight squares. The likelier the line, the more of them are looked at. */
static double worth_of_stray_ball(const Planner *planner, const Field *field, const Attempt *attempt,
                                  int cleared, Line line)
{
    const int bounces = clamp_int((int)(line.likelihood / planner->craft->least_likely), 1, MOST_BOUNCES);
    double sum = 0;

    line.likelihood /= bounces;
    for (int i = 0; i < bounces; i++)
        sum += worth_after(planner, field, attempt, (Roll){cleared, false, 3 + 11 * (uint32_t)i}, line);
    return sum / bounces;
}

static double worth_of_failure(const Planner *planner, const Field *field, const Attempt *attempt,
                               int cleared, Line line)
{
    const CheckKind kind = attempt->checks[cleared].kind;
    const double held =
        kind == CHECK_TACKLE || kind == CHECK_RESISTANCE ? 1 : roll_held_in_six(field, kind) / 6.0;
    double worth = 0;

    if (held > 0)
        worth += held * worth_after(planner, field, attempt, (Roll){cleared, true, 0},
                                    (Line){line.plays, line.likelihood * held});
    if (held < 1)
        worth += (1 - held) * worth_of_stray_ball(planner, field, attempt, cleared,
                                                  (Line){line.plays, line.likelihood * (1 - held)});
    return worth;
}

/* Of the play from its order `index` on. */
static double worth_of_play(const Planner *planner, const Field *field, const Play *play, int index,
                            Line line)
{
    Attempt attempt;
    double chance = 1;
    double worth = 0;

    /* A defender may have stepped into the run that was to meet the pass. */
    if (attempt_prepare(field, play->orders[index], &attempt) != ALLOWED)
        return judge_field(&planner->judge, field);
    for (int i = 0; i < attempt.check_count; i++) {
        const double stopped = chance * attempt.checks[i].risk * 0.01;

        worth += stopped *
                 worth_of_failure(planner, field, &attempt, i, (Line){line.plays, line.likelihood * stopped});
        chance -= stopped;
    }
    line.likelihood *= chance;
    if (index + 1 == play->count)
        return worth + chance * worth_after(planner, field, &attempt, roll_of_success(&attempt), line);

    Field next = *field;
    roll_carry_out(&next, &attempt, roll_of_success(&attempt));
    return worth + chance * worth_of_play(planner, &next, play, index + 1, line);
}

/* Two ball actions that leave the ball behind where it began. Such a line only looks good for the run in
 * it, which its player can make anyway. */
static bool goes_nowhere(const Planner *planner, const Field *field, const Play *play)
{
    const Seat team = field->side;

    return field->ball_actions < planner->ball_actions && field_possession(field) == team &&
           play->orders[0].kind != ORDER_PUSH &&
           spot_depth(team, play->orders[0].to) < spot_depth(team, planner->judge.ball);
}

/* `best` is empty if the ball is best left alone. */
static double best_play(const Planner *planner, const Field *field, Line line, Play *best)
{
    const Craft *craft = planner->craft;
    const double as_it_stands = judge_field(&planner->judge, field);
    const int breadth = 1 + (int)(craft->breadth * line.likelihood / (line.plays + 1));
    double best_worth = as_it_stands;
    Plays plays;

    best->count = 0;
    if (line.plays == LONGEST_LINE || line.likelihood < craft->least_likely)
        return as_it_stands;
    plays_find(field, planner->repertoire, craft->longest_run, breadth, &plays);
    for (const Play *play = plays.items; play < plays.items + plays.count; play++) {
        if (goes_nowhere(planner, field, play))
            continue;

        /* A weak bot picks the wrong play, but not a pointless one. */
        double worth = worth_of_play(planner, field, play, 0, line) - WORTH_DOING - craft->simplicity;
        if (line.plays == 0 && worth > as_it_stands)
            worth += craft->misjudgement * rng_unit(planner->rng);
        if (worth > best_worth) {
            best_worth = worth;
            *best = *play;
        }
    }
    return best_worth;
}

static void add_order(Plan *plan, Field *field, Order order)
{
    plan->orders[plan->count++] = order;
    plan_assume(field, order);
}

/* The player's own square if no other is better. */
static Spot best_place(const Planner *planner, const Field *field, PlayerId id)
{
    const Footballer *player = &field->players[id];
    double best_worth = judge_field(&planner->judge, field) + WORTH_DOING;
    Spot best = player->spot;
    Field trial = *field;
    StepMap map;

    walk_map(field, player->spot, footballer_steps(player), &map);
    for (Cell cell = 0; cell < SPOT_COUNT; cell++) {
        if (map.steps[cell] == UNREACHED || !field_is_clear(field, spot_of_cell(cell)))
            continue;
        field_place(&trial, id, spot_of_cell(cell));
        trial.players[id].stamina = (int8_t)(player->stamina - map.steps[cell] * STAMINA_A_SQUARE);

        const double worth = judge_field(&planner->judge, &trial);
        if (worth > best_worth) {
            best_worth = worth;
            best = spot_of_cell(cell);
        }
    }
    return best;
}

static PlayerId nearest_to_ball(const Field *field, Squad left_out)
{
    PlayerId nearest = NOBODY;

    FOR_TEAM(id, field, field->side)
    {
        if ((left_out & squad_of(id)) == 0 && id != field->carrier &&
            footballer_steps(&field->players[id]) > 0 &&
            (nearest == NOBODY || spot_separation(field->players[id].spot, field->ball) <
                                      spot_separation(field->players[nearest].spot, field->ball)))
            nearest = id;
    }
    return nearest;
}

static void add_moves(const Planner *planner, Field *field, Plan *plan)
{
    Squad placed = 0;

    for (PlayerId id;
         plan->count < planner->craft->movers && (id = nearest_to_ball(field, placed)) != NOBODY;) {
        const Order move = {ORDER_MOVE, field->players[id].spot, best_place(planner, field, id)};

        placed |= squad_of(id);
        if (!spot_is(move.from, move.to))
            add_order(plan, field, move);
    }
}

/* A defender with legs to spare stays with a forward who is close by and in shooting range. */
static void add_marks(Field *field, Plan *plan)
{
    Squad busy = squad_of(keeper_of(field->side));

    FOR_TEAM(forward, field, other_seat(field->side))
    {
        const Spot spot = field->players[forward].spot;

        FOR_TEAM(id, field, field->side)
        {
            const Footballer *marker = &field->players[id];

            if ((busy & squad_of(id)) || spot_depth(field->side, spot) >= field->numbers->shot_range ||
                id == field->carrier || marker->moves_left == 0 ||
                marker->stamina < field->numbers->max_stamina - 1 ||
                spot_distance(marker->spot, spot) > MARKING_DISTANCE)
                continue;
            busy |= squad_of(id);
            if (marker->marks != forward)
                add_order(plan, field, (Order){ORDER_MARK, marker->spot, spot});
            break;
        }
    }
}

void plan_next(const Field *field, const Craft *craft, Repertoire repertoire, Rng *rng, Plan *plan)
{
    const Planner planner = {craft, repertoire, judge_for(field, craft->thorough), rng, field->ball_actions};
    Field after = *field;
    Play play;

    best_play(&planner, field, (Line){0, 1}, &play);
    for (plan->count = 0; plan->count < play.count; plan->count++)
        plan->orders[plan->count] = play.orders[plan->count];
    if (play.count > 0)
        return;
    add_moves(&planner, &after, plan);
    if ((repertoire & KIND_BIT(ORDER_MARK)) && field_possession(field) != field->side)
        add_marks(&after, plan);
    plan->orders[plan->count++] = END_OF_TURN;
}
