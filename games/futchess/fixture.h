/* A whole match: the field that everyone sees, and what is hidden from one team or both. */
#pragma once

#include "games/futchess/lineup.h"
#include "games/futchess/scoresheet.h"
#include "games/game.h"

typedef struct {
    Field field;
    uint64_t seed;
    int turn_seconds; /* 0 for no limit */
    Scoresheet scoresheet;

    /* Of the lineups, or of the penalty that is being taken. */
    bool has_chosen[SEAT_COUNT];
    Lineup lineups[SEAT_COUNT];
    int zones[SEAT_COUNT];

    /* The squares that the players of `traced` have left in its latest turn. */
    bool vacated[SPOT_COUNT];
    Seat traced;
    bool just_scored;
    char highlight[NOTE_SIZE]; /* the last kick or challenge, which the moves after it would scroll away */
} Fixture;

static inline const Fixture *fixture_of(const GameState *state)
{
    return (const Fixture *)state;
}

static inline bool fixture_awaits(const Fixture *fixture, Seat team)
{
    const Field *field = &fixture->field;

    if (field->period == PERIOD_OVER || team == NO_SEAT)
        return false;
    return field->period == PERIOD_PLAY ? team == field->side : !fixture->has_chosen[team];
}

bool fixture_begin(Fixture *fixture, const GameSetup *setup, Error *error);

/* As GameRules has them. */
bool fixture_preview(const Fixture *fixture, Seat team, const char *text, Verdict *verdict, View *view);
bool fixture_apply(Fixture *fixture, Seat team, const char *text, Verdict *verdict);
