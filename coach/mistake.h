/* Why a move is worse than the best one. Only what tells the two apart is said. */
#pragma once

#include "coach/probe.h"
#include "coach/reason.h"
#include "coach/themes.h"

/* The habit behind a mistake, by which a player's games are summed up. */
typedef enum {
    FAULT_ALLOWS_MATE,
    FAULT_MISSES_MATE,
    FAULT_HANGS_PIECE,
    FAULT_IGNORES_THREAT,
    FAULT_ALLOWS_TACTIC,
    FAULT_MISSES_CAPTURE,
    FAULT_MISSES_TACTIC,
    FAULT_ALLOWS_DRAW,
    FAULT_BAD_TRADE,
    FAULT_KING_SAFETY,
    FAULT_ENDGAME,
    FAULT_POSITIONAL,
    FAULT_COUNT
} Fault;

typedef struct {
    const char *name;   /* "hangs-piece", as in JSON */
    const char *title;  /* "Leaving pieces to be taken" */
    const char *advice; /* what to practise */
} FaultWords;

extern const FaultWords FAULT_WORDS[FAULT_COUNT];

typedef struct {
    Fault fault;
    Themes themes; /* of the tactic that was allowed or missed */
    Reasons reasons;
} Mistake;

/* Both lines start where the game stands, and are scored for its side to move. */
void mistake_explain(const Probe *probe, const GameRecord *game, const Line *played, const Line *best,
                     Mistake *mistake);

/* For a puzzle: how the opponent answers a move. It never gives away the better one. */
Sentence mistake_refute(const Position *position, const Line *tried);
