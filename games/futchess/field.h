/* Everything about a match that both teams may see. The dice and the secret choices are kept elsewhere, so
 * that a bot, which is given only this, cannot know them. */
#pragma once

#include "games/futchess/pitch.h"

/* Home's players come first, and each team's first is its keeper. */
typedef int PlayerId;

/* A set of players, one bit for each. */
typedef uint32_t Squad;

enum { NOBODY = -1, PLAYER_COUNT = SEAT_COUNT * TEAM_SIZE, MATCH_TURNS = SEAT_COUNT * TURNS_EACH };

typedef struct {
    Role role;
    Spot spot;
    Spot kickoff_spot;
    Spot route; /* where it is heading; NO_SPOT if nowhere */
    PlayerId marks;
    int8_t stamina;

    /* Since its team's last turn began. */
    int8_t moves_left;
    bool dribbled;
    bool tackled;
    bool pushed;
    Squad challengers; /* who have had their try at its dribble */
} Footballer;

typedef enum { PERIOD_LINEUPS, PERIOD_PLAY, PERIOD_PENALTIES, PERIOD_OVER } Period;

typedef struct {
    int taken; /* by both teams, in turn */
    int scored[SEAT_COUNT];
} Shootout;

typedef struct {
    const Numbers *numbers;
    Period period;
    Footballer players[PLAYER_COUNT];
    int team_size[SEAT_COUNT];
    int16_t occupants[SPOT_COUNT]; /* each a PlayerId; narrow, since a search copies the field */

    Spot ball;
    PlayerId carrier; /* NOBODY if the ball is loose, and then its square is empty */
    Seat passed_by;   /* whose pass the loose ball is, while nobody has touched it; else NO_SEAT */
    PlayerId kicker;  /* of the kickoff, until someone else touches the ball */
    Squad offside;    /* at the last pass, until someone else controls the ball */
    bool keeper_protected;

    Seat opener; /* who won the toss */
    Seat side;   /* whose turn or penalty it is */
    int turns_played;
    int ball_actions;
    int goals[SEAT_COUNT];
    Shootout shootout;
} Field;

static inline Seat team_of(PlayerId id)
{
    return id < TEAM_SIZE ? SEAT_FIRST : SEAT_SECOND;
}

static inline PlayerId keeper_of(Seat team)
{
    return team == SEAT_FIRST ? 0 : TEAM_SIZE;
}

static inline Squad squad_of(PlayerId id)
{
    return (Squad)1 << id;
}

#define FOR_TEAM(id, field, team)                                                                            \
    for (PlayerId id = keeper_of(team); (id) < keeper_of(team) + (field)->team_size[team]; (id)++)

static inline const RoleSheet *sheet_of(const Footballer *player)
{
    return &ROLES[player->role];
}

static inline Ratings ratings_of(const Field *field, const Footballer *player)
{
    return field->numbers->ratings[player->role];
}

static inline int footballer_range(const Footballer *player)
{
    return sheet_of(player)->specialty == SPRINT ? SPRINT_RANGE : MOVE_RANGE;
}

/* Its stamina once it has recovered at the start of a turn. */
static inline int footballer_rested(const Field *field, const Footballer *player)
{
    const int recovery =
        sheet_of(player)->specialty == RELENTLESS ? field->numbers->relentless_recovery : RECOVERY;

    return min_int(player->stamina + recovery, field->numbers->max_stamina);
}

/* How many more squares it can move this turn. */
static inline int footballer_steps(const Footballer *player)
{
    return min_int(player->moves_left, player->stamina / STAMINA_A_SQUARE);
}

static inline PlayerId field_occupant(const Field *field, Spot spot)
{
    return field->occupants[spot_cell(spot)];
}

static inline bool field_is_empty(const Field *field, Spot spot)
{
    return spot_exists(spot) && field_occupant(field, spot) == NOBODY;
}

/* Neither a player nor the ball is there. */
static inline bool field_is_clear(const Field *field, Spot spot)
{
    return field_is_empty(field, spot) && !spot_is(spot, field->ball);
}

static inline Seat field_possession(const Field *field)
{
    return field->carrier == NOBODY ? NO_SEAT : team_of(field->carrier);
}

static inline bool field_awaits_kickoff(const Field *field)
{
    return field->kicker != NOBODY && field->kicker == field->carrier;
}

static inline bool field_may_collect(const Field *field, PlayerId id)
{
    return id != field->kicker && (field->offside & squad_of(id)) == 0;
}

/* From 1 to TURNS_EACH. */
static inline int field_round(const Field *field)
{
    return min_int(field->turns_played / SEAT_COUNT + 1, TURNS_EACH);
}

/* An empty pitch, before the lineups. */
void field_clear(Field *field, const Numbers *numbers, Seat opener);

/* The keeper must be the first of its team. */
PlayerId field_add_player(Field *field, Seat team, Role role, Spot spot);

/* Puts a player on an empty square at no cost, with the ball if it has it. */
void field_place(Field *field, PlayerId id, Spot spot);

/* `won` is false for a team-mate's pass, which does not protect a keeper. */
void field_give_ball(Field *field, PlayerId id, bool won);
void field_drop_ball(Field *field, Spot spot);

/* The greatest depth at which the team's players are onside. */
int field_offside_line(const Field *field, Seat team);
Squad field_offside_players(const Field *field, Seat team);

/* Differs between any two states that are not the same. */
uint64_t field_fingerprint(const Field *field);
