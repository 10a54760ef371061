/* Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". */
#pragma once

typedef struct {
    double rating;
    double deviation;
    double volatility;
} Glicko;

typedef struct {
    Glicko opponent;
    double score; /* 1, 0.5 or 0 */
} GlickoResult;

static const Glicko GLICKO_START = {1500, 350, 0.06};

/* After one rating period with at least one game. */
Glicko glicko_update(Glicko player, const GlickoResult *results, int count);

/* After periods with none. */
Glicko glicko_rest(Glicko player, double periods);
