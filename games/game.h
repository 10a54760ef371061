/* The one interface between a playable game and a front end. Nothing behind it does I/O, and only bots and
 * hints read a clock, to bound their thinking.
 *
 * An action is a line of text. A game is fully described by its setup and the canonical text of its
 * actions, so saving, loading and undoing are the same for every game: keep that log, and replay it. */
#pragma once

#include "games/effect.h"
#include "movegen/game_record.h"
#include "notation/fen.h"
#include "sys/clock.h"
#include "sys/error.h"
#include "sys/json.h"
#include "sys/rng.h"
#include "sys/text_buffer.h"

enum { ACTION_SIZE = 96, SENTENCE_SIZE = 512, MAX_LISTED_ACTIONS = 1024 };

/* Each game defines its own struct, and casts. */
typedef struct GameState GameState;
typedef struct GameBot GameBot;

typedef struct Analyst Analyst;

typedef struct {
    const char *position; /* in the game's own notation; NULL for its usual start */
    const char *options;  /* "name=value" words, such as "star=black"; may be NULL */
    uint64_t seed;        /* of every roll and random start */
    int rules_version;    /* that the game began under; 0 for the present one */
} GameSetup;

/* What the game is waiting for. Where both seats choose at once, both are awaited and either may act first.
 */
typedef struct {
    bool awaited[SEAT_COUNT];
    bool secret; /* the other seat must not see this action */
    int number;  /* goes up when a turn ends: a turn of several actions shares one clock and one undo */
    Milliseconds time_limit; /* the rules' own limit for this turn; 0 if there is none */
    bool limit_needs_clock;  /* that limit applies only in a game with clocks */
    char prompt[SENTENCE_SIZE];
} Turn;

typedef struct {
    char text[ACTION_SIZE]; /* canonical */
    Cell from;              /* for pointing at the board; NO_CELL if it has none */
    Cell to;
    bool captures;
} Action;

typedef struct {
    int count;
    Action items[MAX_LISTED_ACTIONS];
} ActionList;

/* What came of an action, or would. */
typedef struct {
    const char *refusal;      /* a code such as "pinned"; NULL if the action is allowed */
    char action[ACTION_SIZE]; /* canonical, if allowed */
    char text[2 *
              SENTENCE_SIZE]; /* why not; or else the preview or the commentary, which both seats may read */
    Effect effect;            /* like the text, it tells no secret */
} Verdict;

/* The refusal of a pawn move that lacks only its new piece. A front end asks, and adds the letter. */
#define REFUSAL_NEEDS_PROMOTION "needs-promotion"

typedef struct {
    bool over;
    Seat winner;       /* NO_SEAT for a draw */
    const char *cause; /* such as "checkmate" */
} Outcome;

typedef struct {
    const char *name; /* as --first and --second take it */
    int points;       /* for beating it, in the profile */
} BotLevel;

enum { MAX_MEASURES = 4 };

typedef struct {
    const char *name;
    double value;
} Measure;

typedef struct {
    const char *topic;
    const char *text;
} RulesPage;

typedef struct {
    void *context;
    bool (*progress)(void *context, double fraction);
} ProgressListener;

typedef struct {
    const char *name; /* as --variant takes it */
    const char *title;
    int version; /* goes up when a change of the rules would make a saved game come out otherwise */
    Surface surface;
    int columns;
    const char *option; /* the name of the one that GameSetup may give it */
    const char *seat_names[SEAT_COUNT];
    const char *action_help; /* what to type, in a few lines */
    const RulesPage *guide;  /* ends with a NULL topic; the first page is the overview */
    const BotLevel *bots;    /* ends with a NULL name */
    const char *usual_bot;
    const char *kids_bot;
    bool retracts_turns;   /* a turn that is half made may be begun again, since it has shown nothing */
    bool confirms_actions; /* show the preview and ask, before an action is applied */
    bool allows_draw_offers;
    int duel_opening_turns;       /* how many turns the `random` bot plays to start a pair of duel games */
    const char *duel_opening_bot; /* another bot for that, or NULL */
    const Analyst *analyst;
    Dialect usual_dialect;

    GameState *(*create)(const GameSetup *setup, Error *error);
    void (*destroy)(GameState *state);

    void (*turn)(const GameState *state, Turn *turn);
    Outcome (*outcome)(const GameState *state);
    void (*actions)(const GameState *state, Seat seat, ActionList *list);

    /* Only what `viewer` may know; NO_SEAT is an onlooker. */
    void (*view)(const GameState *state, Seat viewer, View *view);

    /* What else that viewer may know of this kind of game, as fields of an open object. */
    void (*write_details)(const GameState *state, Seat viewer, Json *json);

    /* Both read any notation that the game accepts, and return false to refuse. A refused action changes
     * nothing. A preview may also draw on `view`, unless that is NULL. */
    bool (*preview)(const GameState *state, Seat seat, const char *text, Verdict *verdict, View *view);
    bool (*apply)(GameState *state, Seat seat, const char *text, Verdict *verdict);

    /* The action that the rules take for a seat when the turn's own limit passes. NULL if there is none. */
    void (*overdue_action)(const GameState *state, Seat seat, char action[ACTION_SIZE]);

    /* Whether `seat` could still win, should the other's clock run out. NULL means always. */
    bool (*can_win)(const GameState *state, Seat seat);

    /* Advice in words, the next action that it proposes, and the whole plan as shifts. */
    void (*hint)(const GameState *state, Seat seat, Verdict *advice);

    /* A bot decides only from what its seat may know. Its strength is set by nodes, so a seed repeats it;
     * `time_left` is its clock, or 0 with none, and only ever makes it hurry. */
    GameBot *(*bot_create)(const char *level, uint64_t seed, Error *error);
    void (*bot_destroy)(GameBot *bot);
    void (*bot_choose)(GameBot *bot, const GameState *state, Seat seat, Milliseconds time_left,
                       char action[ACTION_SIZE]);

    /* The rest may be NULL. */

    /* The rolls from here on come from this seed. */
    void (*reseed)(GameState *state, uint64_t seed);

    /* For a game that can be written as PGN. */
    const GameRecord *(*record)(const GameState *state);
    Dialect (*dialect)(const GameState *state);

    /* Where a bot may also be named by a rating, as "elo1500": the listed level that it is at least as strong
     * as. */
    const BotLevel *(*level_of_rating)(int elo);

    /* Makes a bot_choose that is running on another thread return soon. */
    void (*bot_hurry)(GameBot *bot);

    /* Figures of a finished game, for a duel to average. Returns how many; always the same ones. */
    int (*measure)(const GameState *state, Measure measures[MAX_MEASURES]);

    /* NULL declines every offer. */
    bool (*bot_accepts_draw)(GameBot *bot, const GameState *state, Seat seat);

    /* For beginners: true, with the reason in `warning`, if an allowed action gives something away. */
    bool (*warns)(const GameState *state, Seat seat, const char *action, Verdict *warning);

    /* The game so far, judged in words and as fields of an open object; either may be NULL. It stops early,
     * with what it has, once `progress` returns false. */
    bool (*review)(const GameState *state, const ProgressListener *listener, TextBuffer *text, Json *json,
                   Error *error);
} GameRules;
