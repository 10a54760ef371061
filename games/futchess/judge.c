#include "games/futchess/judge.h"

#include <math.h>

#include "games/futchess/odds.h"
#include "sys/compiler.h"

/* Worths are in goals. */
static const double POSSESSION = 0.03;
static const double A_ROW_GAINED = 0.01;
static const double REBOUND = 0.05;        /* what is left of an attack after a shot that fails */
static const double KICKOFF = 0.15;        /* to the team that has conceded */
static const double STAMINA_POINT = 0.015; /* to a tired player */
static const double OFF_STATION = 0.0004;  /* for the square of the distance */

static const double OTHER_OPTIONS = 0.3; /* a defence can shut one way, so the second and third best count */
static const double NEXT_TURN = 0.7;     /* a threat fades, since the opponent moves first */
static const double FIRMEST_HOLD =
    0.85; /* even a safe ball is lost some time, so the goal is still guarded */
static const double LEAD_STEEPNESS = 4.5; /* how much a goal's lead says about who wins */

/* Rows from its own goal line at which each role waits while the ball is on the halfway line. */
static const int STATION_DEPTHS[ROLE_COUNT] = {
    [KEEPER] = 0, [BACK] = 3, [HOLDER] = 5, [MIDFIELDER] = 7, [WINGER] = 9, [STRIKER] = 10,
};

static double winning_chance(int lead, int turns_left)
{
    return 1 / (1 + exp(-LEAD_STEEPNESS * lead / sqrt(turns_left + 1)));
}

Judge judge_for(const Field *field, bool thorough)
{
    const Seat team = field->side;
    const int lead = field->goals[team] - field->goals[other_seat(team)];
    const int turns_left = MATCH_TURNS - field->turns_played - 1;
    const double gain = winning_chance(lead + 1, turns_left) - winning_chance(lead, turns_left);
    const double loss = winning_chance(lead, turns_left) - winning_chance(lead - 1, turns_left);

    /* Halfway to caring only about the result: a team that never attacks soon has to defend. */
    const double scoring = 0.5 + gain / (gain + loss);
    return (Judge){
        team, field->ball, scoring, 2 - scoring, turns_left >= 2, turns_left >= 1, thorough ? 1 : 0};
}

double judge_ground(Seat team, Spot spot)
{
    const int wide = max_int(abs(spot.column - MIDDLE_COLUMN) - AREA_WIDTH / 2, 0);

    return POSSESSION + A_ROW_GAINED * (min_int(spot_depth(team, spot), LAST_ROW - 2) - 0.5 * wide);
}

double judge_shot(const Field *field, PlayerId shooter, Spot from, bool after_dribble, Spot *zone)
{
    Attempt attempt;
    double best = 0;

    attempt.actor = shooter;
    attempt.after_dribble = after_dribble;
    for (int i = 0; i < GOAL_WIDTH; i++) {
        attempt.order = (Order){ORDER_SHOOT, from, spot_of_zone(team_of(shooter), i)};
        if (spot_distance(from, attempt.order.to) > field->numbers->shot_range)
            return 0;
        odds_of_shot(field, &attempt);

        const double chance = attempt_chance(&attempt);
        if (chance > best && zone != NULL)
            *zone = attempt.order.to;
        best = fmax(best, chance);
    }
    return best;
}

double judge_carriers_shot(const Field *field, Spot *zone)
{
    return judge_shot(field, field->carrier, field->ball, field->players[field->carrier].dribbled, zone);
}

static int steps_next_turn(const Field *field, const Footballer *player, int stamina_kept)
{
    return min_int(footballer_range(player),
                   (footballer_rested(field, player) - stamina_kept) / STAMINA_A_SQUARE);
}

double judge_safety(const Field *field, PlayerId carrier, Spot spot)
{
    double safety = 1;

    FOR_TEAM(id, field, other_seat(team_of(carrier)))
    {
        const Footballer *tackler = &field->players[id];

        if (spot_distance(tackler->spot, spot) - 1 <=
            steps_next_turn(field, tackler, field->numbers->challenge_stamina))
            safety *= (100 - odds_of_tackle(field, tackler, &field->players[carrier])) * 0.01;
    }
    return safety;
}

/* Forwards, round whoever is in the way. `lean` is a column to one side at each step, or 0 to make for the
 * goal. */
static void run_forward(const Field *field, Seat team, Spot from, int steps, int lean, Way *way)
{
    const int forward = team == SEAT_FIRST ? 1 : -1;

    for (way->length = 0; way->length < steps && spot_depth(team, from) < LAST_ROW - 1;) {
        const int inward = from.column < MIDDLE_COLUMN ? 1 : -1;
        const int wanted = lean != 0 ? lean : abs(from.column - MIDDLE_COLUMN) > 1 ? inward : 0;
        const int swerves[] = {wanted, wanted != 0 ? 0 : inward, wanted != 0 ? -wanted : -inward};
        Spot next = NO_SPOT;

        for (int i = 0; i < COUNT_OF(swerves) && !field_is_empty(field, next); i++)
            next = spot_at(from.column + swerves[i], from.row + forward);
        if (!field_is_empty(field, next))
            return;
        way->spots[way->length++] = from = next;
    }
}

static double worth_of_ball_at(const Field *field, PlayerId id, Spot spot, bool after_dribble)
{
    const double shot = judge_shot(field, id, spot, after_dribble, NULL);

    return fmax(judge_ground(team_of(id), spot), shot + (1 - shot) * REBOUND);
}

/* Who would start an attack, where, and with how many steps in its legs. */
typedef struct {
    PlayerId holder;
    Spot spot;
    int steps;
} Attack;

static double worth_of_going_alone(const Field *field, const Attack *attack, int leans)
{
    double best = worth_of_ball_at(field, attack->holder, attack->spot, false);
    Attempt dribble;

    dribble.actor = attack->holder;
    for (int lean = -leans; lean <= leans && attack->steps > 0; lean++) {
        run_forward(field, team_of(attack->holder), attack->spot, attack->steps, lean, &dribble.way);
        odds_of_dribble(field, &dribble);

        const Spot end = way_end(&dribble.way, attack->spot);
        best = fmax(best, attempt_chance(&dribble) *
                              worth_of_ball_at(field, attack->holder, end, dribble.way.length > 0));
    }
    return best;
}

static double worth_of_pass(const Field *field, const Attack *attack, PlayerId receiver, Spot to)
{
    Attempt pass;

    if (spot_distance(attack->spot, to) > field->numbers->pass_range || spot_is(attack->spot, to))
        return 0;
    pass.actor = attack->holder;
    pass.order = (Order){ORDER_PASS, attack->spot, to};
    odds_of_pass(field, &pass);
    return attempt_chance(&pass) * worth_of_ball_at(field, receiver, to, false);
}

static double worth_of_finding(const Field *field, const Attack *attack, PlayerId id, int offside_line,
                               int leans)
{
    const Footballer *runner = &field->players[id];
    const Seat team = team_of(id);
    const int depth = spot_depth(team, runner->spot);
    const int steps = min_int(steps_next_turn(field, runner, 0),
                              field->numbers->pass_range - (depth - spot_depth(team, attack->spot)));
    double best = 0;
    Way run;

    if (depth > offside_line)
        return depth - offside_line > steps_next_turn(field, runner, 0)
                   ? 0
                   : worth_of_pass(field, attack, id, spot_for(team, runner->spot.column, offside_line));
    for (int lean = -leans; lean <= leans; lean++) {
        run_forward(field, team, runner->spot, steps, lean, &run);
        best = fmax(best, worth_of_pass(field, attack, id, way_end(&run, runner->spot)));
    }
    return best;
}

static void keep_greatest(double greatest[3], double worth)
{
    greatest[2] = fmax(greatest[2], fmin(greatest[1], worth));
    greatest[1] = fmax(greatest[1], fmin(greatest[0], worth));
    greatest[0] = fmax(greatest[0], worth);
}

/* What a fresh turn promises: a run and a shot, or a pass into a team-mate's run and a shot. */
static double worth_of_attack(const Field *field, const Attack *attack, int leans)
{
    const Seat team = team_of(attack->holder);
    const int offside_line = field_offside_line(field, team);
    const double share = OTHER_OPTIONS;
    double best[3] = {worth_of_going_alone(field, attack, leans), 0, 0};

    FOR_TEAM(id, field, team)
    {
        if (id != attack->holder &&
            spot_depth(team, field->players[id].spot) >= spot_depth(team, attack->spot) - 2)
            keep_greatest(best, worth_of_finding(field, attack, id, offside_line, leans));
    }
    return (1 - share) * best[0] + share * (best[1] + 0.5 * best[2]);
}

/* By the carrier if the team has one, and else by whoever would get to the ball first. */
static Attack next_attack(const Field *field, Seat team)
{
    Attack attack = {NOBODY, field->ball, INT8_MIN};

    FOR_TEAM(id, field, team)
    {
        const Footballer *player = &field->players[id];
        const int spare = steps_next_turn(field, player, 0) - spot_distance(player->spot, field->ball);

        if (id == field->carrier)
            return (Attack){id, field->ball, spare};
        if (spare > attack.steps && field_may_collect(field, id))
            attack = (Attack){id, field->ball, spare};
    }
    return attack.holder != NOBODY ? attack : (Attack){keeper_of(team), field->ball, -PITCH_ROWS};
}

/* That the team has the ball when its next turn starts. */
static double chance_of_possession(const Field *field, const Attack *ours, const Attack *theirs)
{
    if (field->carrier == ours->holder)
        return FIRMEST_HOLD * (field->keeper_protected ? 1 : judge_safety(field, ours->holder, field->ball));
    if (field->carrier != NOBODY || theirs->steps >= 0)
        return 0;

    /* A race for a loose ball that the opponent cannot reach at once, by our lead in steps from -2 to 3. */
    static const double RACE_CHANCES[] = {0.1, 0.25, 0.4, 0.55, 0.7, 0.9};
    return FIRMEST_HOLD *
           RACE_CHANCES[2 + (ours->steps >= 0 ? 3 : clamp_int(ours->steps - theirs->steps, -2, 2))];
}

/* The last points of stamina are worth less than the first. */
static double worth_of_legs(const Field *field, Seat team)
{
    double points = 0;

    FOR_TEAM(id, field, team)
    {
        const int stamina = footballer_rested(field, &field->players[id]);

        points += stamina - stamina * stamina / (3.0 * field->numbers->max_stamina);
    }
    return STAMINA_POINT * points;
}

/* Each player has a station, which drifts a little towards the ball. The keeper holds to its own the most. */
static double cost_of_shape(const Field *field, Seat team, Spot ball)
{
    const double upfield = (spot_depth(team, ball) - HALFWAY_ROW) / 4.0;
    double squares = 0;

    FOR_TEAM(id, field, team)
    {
        const Footballer *player = &field->players[id];
        const bool is_keeper = player->role == KEEPER;
        const double column = (5 * player->kickoff_spot.column + ball.column + MIDDLE_COLUMN) / 7.0;
        const double across = player->spot.column - column;
        const double along =
            spot_depth(team, player->spot) - STATION_DEPTHS[player->role] - (is_keeper ? 0 : upfield);

        squares += (across * across + along * along) * (is_keeper ? 3 : 1);
    }
    return OFF_STATION * squares;
}

static double worth_of_players(const Judge *judge, const Field *field)
{
    if (!judge->opponent_plays_again)
        return 0;
    return worth_of_legs(field, judge->team) - worth_of_legs(field, other_seat(judge->team)) -
           cost_of_shape(field, judge->team, judge->ball);
}

double judge_field(const Judge *judge, const Field *field)
{
    const Attack ours = next_attack(field, judge->team);
    const Attack theirs = next_attack(field, other_seat(judge->team));
    const double possession = chance_of_possession(field, &ours, &theirs);
    double worth = worth_of_players(judge, field);

    if (judge->plays_again && possession > 0)
        worth += possession * judge->scoring * NEXT_TURN * worth_of_attack(field, &ours, judge->leans);
    if (judge->opponent_plays_again)
        worth -= (1 - possession) * judge->conceding * worth_of_attack(field, &theirs, judge->leans);
    return worth;
}

double judge_goal(const Judge *judge, const Field *field)
{
    return worth_of_players(judge, field) + judge->scoring -
           (judge->opponent_plays_again ? judge->conceding * KICKOFF : 0);
}
