/* The material that a line wins for one side: soon, and for good. */
#pragma once

#include "coach/forecast.h"
#include "coach/sentence.h"

enum { GAIN_HORIZON = 24 }; /* plies */

/* Even trades are left out of `wins` and `costs`. A pawn counts as a pawn even if it is taken as a queen. */
typedef struct {
    Color winner;
    int points;                  /* promotions included */
    int plies;                   /* how long it takes */
    bool wins[GAIN_HORIZON];     /* by ply: whether that capture is part of the profit */
    int costs[PIECE_TYPE_COUNT]; /* how many of each the winner gives up */
    int points_taken;            /* `wins` less `costs` */
    Square promoting_pawn;       /* on the first board; NO_SQUARE if the winner promotes none */
} Gain;

bool gain_find(const Forecast *forecast, Color winner, Gain *gain);

/* Also a somewhat slower gain, for when the score says that something is lost. */
bool gain_find_patiently(const Forecast *forecast, Color winner, Gain *gain);

/* "the queen on d8 for a rook and two pawns", with the squares of the board on which the winner first moves.
 * Only for a gain whose `points_taken` is above zero. */
Sentence gain_phrase(const Forecast *forecast, const Gain *gain);

/* Adds `opening` and "a rook and two pawns", unless there are no pieces. */
void gain_add_counts(const int pieces[PIECE_TYPE_COUNT], const char *opening, Sentence *phrase);

/* The dearest of the pieces that are won. */
Square gain_prize(const Forecast *forecast, const Gain *gain);

/* Whether the prize falls soon, or the winner's first move leaves it attacked. If not, the loser has some
 * choice of what to give up. */
bool gain_has_target(const Forecast *forecast, const Gain *gain);

/* The moves up to the winner's last capture that counts. */
int gain_plies_told(const Gain *gain);

static inline bool gain_includes(const Gain *gain, int capture_ply)
{
    return capture_ply < gain->plies && gain->wins[capture_ply];
}

/* 0 or 1. */
static inline int gain_first_ply(const Forecast *forecast, const Gain *gain)
{
    return forecast->boards[0].side != gain->winner;
}
