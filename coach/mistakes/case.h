/* A mistake while it is being explained: the two moves, what follows each, and what has been said. */
#pragma once

#include "coach/ideas/ideas.h"
#include "coach/mistake.h"
#include "coach/tale.h"

enum {
    BETTER_SCORE = 60, /* at which a side is said to be better */
    WINNING_SCORE = 250,
    LARGE_SWING = 170
};

typedef struct {
    const Probe *probe;
    Forecast played;
    Forecast best;
    Line reply_line;
    Forecast reply; /* the played line from the opponent's move on */
    Threat pending;
    CloseUp played_step;
    CloseUp best_step;
    Color us;
    Color them;
    Score swing;
    Square victim;      /* what the played move has been said to lose, where it stood; or NO_SQUARE */
    bool blames_reply;  /* the opponent's next move has been named as the trouble */
    bool blames_tactic; /* mate or material has, so a positional virtue would be beside the point */
    Mistake *mistake;
} Case;

/* The first leaves out the best line, which a puzzle must not give away. */
void case_open(Case *c, const Probe *probe, const Position *position, const Line *played, Mistake *mistake);
void case_compare(Case *c, const Line *best);

static inline bool case_has_spoken(const Case *c)
{
    return c->mistake->reasons.count > 0;
}

/* Each makes a sentence of a clause. The first that is said decides the fault. */
void case_say(Case *c, Fault fault, Reason *reason, const char *opening, const char *plain_opening);
void case_say_allowed(Case *c, Fault fault, Reason *tale, const char *opening);
void case_say_missed(Case *c, Fault fault, Reason *tale);

/* For an idea of the opponent's move at `ply` of the played line. */
void case_say_reply(Case *c, Fault fault, Reason *idea, int ply);

/* How the move made the reply possible, as words that end in "allows". `is_plain` says that the reply does
 * its harm at once, on the square where it lands. */
Sentence case_cause(const Case *c, bool is_plain);

/* Whether a quiet reason is weighty enough for the swing. */
bool case_is_explained_by(const Case *c, const Insight *insight);

/* The same for what a line leaves on the board. Some feature differs after any two lines, so it must explain
 * more. */
bool case_is_explained_by_outcome(const Case *c, const Insight *outcome);

/* Whether most other moves are no better than the played one, so that the point is what only the best one
 * does. */
bool case_is_ordinary_move(const Case *c);

/* Whether the reply is the very move that was threatened. */
bool case_carries_out_threat(const Case *c);
bool case_takes_piece(const Case *c); /* whether the played move takes more than a pawn */
bool case_both_take_the_same(const Case *c);

/* Whether one side is so far ahead that small features decide nothing. */
bool case_is_lopsided(const Case *c);

/* losses.c: material that the move loses or misses. Each returns whether it has said anything. */
bool losses_tell(Case *c, bool must_fit_swing);
bool losses_tell_giveaway(Case *c);
bool losses_tell_long_win(Case *c);
bool losses_tell_late(Case *c);
bool losses_tell_capture(Case *c);
bool losses_tell_own(Case *c);          /* only what the move loses */
bool losses_tell_missed_piece(Case *c); /* only what a winning move would have won */

/* loss_words.c: the sentences for those. */
void loss_say_lost(Case *c, const Gain *loss);
void loss_say_missed(Case *c, const Gain *win);
void loss_say_capture(Case *c);    /* for a reply that simply takes a piece */
void loss_say_hasty_push(Case *c); /* of the pawn that the best line promotes, if it is now lost */

/* drift.c: what goes wrong after a move that loses nothing outright. */
void drift_tell(Case *c);
void drift_tell_sting(Case *c); /* only what the opponent makes of it, if that is weighty */

/* For want of a reason: a line, and who then stands better. The better move's is worth telling only if its
 * verdict differs. */
Reason drift_outlook(const Forecast *played);
Insight drift_prospect(const Case *c);

/* better.c: names the better move, with its `virtue` if nothing that has been said suggests a better reason.
 */
Insight better_virtue(const Case *c);
void better_name(Case *c, Insight virtue);
void better_tell(Case *c);

/* remedy.c: how the better move deals with the reply that punishes the played one. */
bool remedy_find(const Case *c, Reason *idea);
bool remedy_keeps_out(const Case *c, Reason *idea);
