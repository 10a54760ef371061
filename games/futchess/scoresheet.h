/* What has happened in a match, for its summary. Nothing in play depends on it. */
#pragma once

#include "games/futchess/roll.h"
#include "sys/json.h"

enum { RECORDED_PENALTIES = 64 };

typedef struct {
    int shots;
    int passes;
    int good_passes;
    int tackles; /* won, by an order or as a reaction */
    int interceptions;
    int saves;
} TeamTally;

typedef struct {
    Seat team;
    Role role;
    int round;
} Scorer;

typedef struct {
    TeamTally teams[SEAT_COUNT];
    Scorer scorers[MATCH_TURNS]; /* a goal ends the turn */
    int scorer_count;
    bool penalties[RECORDED_PENALTIES]; /* whether each was scored, in the order taken */
    int penalty_count;
} Scoresheet;

void scoresheet_add_order(Scoresheet *sheet, const Field *before, const Attempt *attempt, Roll roll);
void scoresheet_add_penalty(Scoresheet *sheet, bool scored);

/* As the fields `tallies`, `scorers` and `penalties` of the open object. */
void scoresheet_write_json(const Scoresheet *sheet, Json *json);
