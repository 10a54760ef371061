/* What a move does when it wins nothing outright. An idea is a Reason whose words are a clause without its
 * subject, such as "takes the open d-file", so that it can follow "It", "which" or "was better: it". */
#pragma once

#include "coach/features.h"
#include "coach/forecast.h"
#include "coach/threat.h"

enum { ATTACKING_SCORE = -50 }; /* a side that stands worse is seldom attacking */

/* The first move of a line, looked at closely. */
typedef struct {
    const Probe *probe;
    const Forecast *forecast;
    const Threat *pending; /* against the mover; may be NULL */
    const Position *before;
    const Position *after;
    const Position *settled; /* once the captures that the move starts are over */
    int settled_ply;
    Move move;
    Square from;
    Square to;
    Color us;
    Color them;
    PieceType type;
    const char *name; /* of the piece */
    bool captures;
    bool is_safe; /* the piece cannot simply be won where it lands */
} CloseUp;

CloseUp step_of(const Probe *probe, const Forecast *forecast, const Threat *pending);

/* Whether the line goes on to lose what the pending threat is after. */
bool step_succumbs(const CloseUp *step);

/* Whether the move starts an exchange that ends with the material as it was. */
bool step_trades(const CloseUp *step);

/* Whether the move takes something that is not taken back. */
bool step_takes_for_free(const CloseUp *step);

/* A reason, and roughly how many centipawns it can account for. With a worth of 0 there is none. */
typedef struct {
    int worth;
    Reason reason;
} Insight;

static inline Insight insight_weightier(Insight first, Insight second)
{
    return second.worth > first.worth ? second : first;
}

typedef bool IdeaFinder(const CloseUp *step, Reason *idea);

/* The weightiest idea of the move that is not as true of `rival`, another move in the same position. */
Insight idea_find(const CloseUp *step, const CloseUp *rival);

/* The weightiest of those that make a move unpleasant to face. */
Insight idea_find_pointed(const CloseUp *step);

/* Up to `most` ideas of different kinds, each made a sentence. */
void ideas_add(const CloseUp *step, int most, Reasons *reasons);

/* Puts words before the clause, in full and for a child, and ends the sentence. */
void idea_frame(Reason *idea, const char *opening, const char *plain_opening);

/* harms.c: what the move does to its own side, and its rival does not. */
bool harm_find(const CloseUp *step, const CloseUp *rival, Reason *harm);
IdeaFinder harm_enters_pawn_ending;

/* threats.c, which searches */
IdeaFinder idea_stops_threat, idea_makes_threat, idea_prevents, idea_zugzwang;

/* endings.c */
IdeaFinder idea_draws, idea_philidor, idea_lucena, idea_mating_net, idea_square_of_pawn, idea_key_square,
    idea_opposition, idea_cuts_off_king, idea_wrong_bishop, idea_drives_king, idea_king_raids,
    idea_king_invades, idea_active_king;

/* pawns.c */
IdeaFinder idea_makes_passer, idea_pushes_passer, idea_decoy, idea_stops_passer, idea_rook_behind_passer,
    idea_pawn_break, idea_gains_space, idea_frees_bishop, idea_supports_centre, idea_makes_luft;

/* trades.c */
IdeaFinder idea_sacrifices, idea_wrecks_cover, idea_takes_cover, idea_challenges_fianchetto,
    idea_spoils_pawns, idea_simplifies, idea_trades_attacker, idea_wins_bishop_pair, idea_stops_castling,
    idea_bars_castling, idea_watches_castling_square, idea_captures;

/* pieces.c */
IdeaFinder idea_castles, idea_forks, idea_traps, idea_gains_time, idea_attacks, idea_hunts_pawn, idea_pins,
    idea_checks_into_pin, idea_faces_king, idea_confines_king, idea_centralises, idea_attacks_pinned,
    idea_unpins, idea_develops, idea_outpost, idea_joins_attack, idea_places_rook, idea_ties_down,
    idea_presses_weak_pawn, idea_gains_scope, idea_checks;
