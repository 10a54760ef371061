/* One sitting of any game: the log of actions, undo, clocks, hints, resignation and draw offers. Time comes
 * in as a value. */
#pragma once

#include "games/game.h"
#include "play/time_control.h"

enum { NAME_SIZE = 48, SETUP_TEXT_SIZE = 512, UNLIMITED_HINTS = -1 };

static const Milliseconds NO_DEADLINE = INT64_MAX;

typedef struct {
    char name[NAME_SIZE];
    char bot[NAME_SIZE]; /* its level; empty for a person */
} Participant;

typedef struct {
    const GameRules *rules;
    int rules_version;              /* 0 for the present one */
    char origin[NAME_SIZE];         /* its first name in a store, which its copies keep; may be empty */
    bool has_opening;               /* its first actions came with the position */
    char position[SETUP_TEXT_SIZE]; /* empty for the usual start */
    char options[SETUP_TEXT_SIZE];
    char event[NAME_SIZE]; /* what the match is part of; empty for an ordinary game */
    uint64_t seed;
    Participant players[SEAT_COUNT];
    TimeControl clock;
    int hints; /* for each player, or UNLIMITED_HINTS */
    bool kids;
    bool unrated; /* a win earns no points */
} MatchSetup;

typedef struct {
    Seat seat;
    int turn; /* Turn.number when it was made */
    bool secret;
    Milliseconds clock; /* what the seat had left afterwards */
    uint64_t dice;      /* the seed of its own rolls; 0 if they come from the match's */
    char text[ACTION_SIZE];
} LoggedAction;

/* The ways to end that are no part of a game's own rules. */
typedef enum {
    ENDING_NONE,
    ENDING_RESIGNATION,
    ENDING_TIMEOUT,
    ENDING_AGREEMENT,
    ENDING_ABANDONMENT,
    ENDING_ABORT, /* before it really began: there is no result */
    ENDING_COUNT,
} Ending;

typedef struct {
    MatchSetup setup;
    GameState *state;
    LoggedAction *log;
    int length;
    int capacity;
    Milliseconds clocks[SEAT_COUNT];
    Milliseconds spent[SEAT_COUNT]; /* on the current turn */
    int hints_used[SEAT_COUNT];
    int undos_used;
    Seat draw_offered_by;
    Ending ending;
    Seat ended_by; /* who resigned, ran out of time or left */
} Match;

/* The caller frees the match, after a failure too. */
bool match_begin(Match *match, const MatchSetup *setup, Error *error);
bool match_copy(Match *copy, const Match *match, Error *error);
void match_free(Match *match);

Turn match_turn(const Match *match);
Outcome match_outcome(const Match *match);

/* Whom to ask next at one keyboard: a person before a bot. NO_SEAT once the game is over. */
Seat match_next_seat(const Match *match);

/* False, with the reason in `verdict`, if the action is refused. */
bool match_act(Match *match, Seat seat, const char *text, Verdict *verdict);
bool match_act_with_dice(Match *match, Seat seat, const char *text, uint64_t dice, Verdict *verdict);

/* A secret is told only when its turn is over. `index` is a place in the log. */
bool match_shows_action(const Match *match, int index, Seat viewer);
bool match_has_acted(const Match *match, Seat seat);

/* Plays actions that came with the position, off the clock. They are separated by semicolons if there are
 * any, or else by spaces, and move numbers are skipped. */
bool match_play_opening(Match *match, const char *text, Error *error);

/* Goes back to the start of the last turn in which a person acted, so any bot's replies go too. Returns
 * false if there is nothing to take back. After a resignation or agreement, takes back only that. */
bool match_undo(Match *match);

/* The same for one seat's last turn, in a game that is not over. */
bool match_undo_turn_of(Match *match, Seat seat);

/* Begins the seat's half-made turn again, where the rules allow that. It is no undo, and gives no time back.
 */
bool match_retract(Match *match, Seat seat);

/* Does nothing to a game that is over. */
void match_end(Match *match, Ending ending, Seat seat);

/* An offer stands until the other seat acts. Offering in return agrees to it. */
void match_offer_draw(Match *match, Seat seat);
void match_decline_draw(Match *match);

/* UNLIMITED_HINTS, or how many. */
int match_hints_left(const Match *match, Seat seat);

/* How long the seat may still take over this turn, or NO_DEADLINE. */
Milliseconds match_time_left(const Match *match, Seat seat);

/* Charges an awaited seat for time that has passed. Returns true if that was all it had: then either its
 * flag has fallen, or the rules have acted for it and `verdict` tells how. */
bool match_spend(Match *match, Seat seat, Milliseconds elapsed, Verdict *verdict);

/* "1-0", "0-1", "1/2-1/2", or "*" while the game goes on. */
const char *outcome_score(Outcome outcome);
const char *ending_name(Ending ending);

static inline bool match_has_clock(const Match *match)
{
    return match->setup.clock.base > 0;
}

static inline bool match_is_bot(const Match *match, Seat seat)
{
    return match->setup.players[seat].bot[0] != '\0';
}

static inline bool match_is_between_people(const Match *match)
{
    return !match_is_bot(match, SEAT_FIRST) && !match_is_bot(match, SEAT_SECOND);
}
