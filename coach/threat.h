/* What a side would do if it were its move. */
#pragma once

#include "coach/probe.h"
#include "coach/reason.h"

typedef struct {
    bool exists;
    Line line;     /* its best play, threat or not; empty if nothing was searched */
    Square target; /* the dearest piece that it wins, the king that it mates, or the pawn that it promotes */
    Sentence aim;  /* "win the knight on f3", "mate", "queen the pawn on b7" */
    int plies;     /* that bear the aim out */
} Threat;

/* `passed` has the threatening side to move, and `usual` is that side's score if the other does not pass. */
Threat threat_find(const Probe *probe, const Position *passed, Score usual);

/* Against the side to move, which may be in check. */
Threat threat_against(const Probe *probe, const Position *position, Score score);

/* Adds a pass and the threat's moves to the evidence, and an arrow. */
bool threat_cite(const Threat *threat, Reason *reason);
