/* A finished or unfinished game, judged move by move. */
#pragma once

#include "coach/mistake.h"
#include "coach/opening_names.h"
#include "notation/pgn_game.h"

typedef enum { MARK_NONE, MARK_INACCURACY, MARK_MISTAKE, MARK_BLUNDER, MARK_COUNT } Mark;

/* The only good move, and a sound sacrifice. */
typedef enum { PRAISE_NONE, PRAISE_GREAT, PRAISE_BRILLIANT, PRAISE_COUNT } Praise;

/* Both lines start in `position`, and are scored for its side to move. */
typedef struct {
    Position position;
    Line played; /* the game's move, and the best play after it */
    Line best;
    int64_t nodes; /* that found `best` */
    double loss;   /* of the mover's expected score, which runs from 0 to 1 */
    Mark mark;
    Praise praise;
    Mistake explanation; /* its reasons are those of the mark or the praise */
    bool has_clock;
    Milliseconds clock; /* left after the move */
    int popularity; /* of a marked move: per cent of players of that rating who would play it; 0 if unknown */
} ReviewedMove;

typedef struct {
    int moves;
    int marks[MARK_COUNT];
    double accuracy; /* from 0 to 100 */
    int rating;      /* 0 if unknown */
} SideSummary;

typedef struct {
    ReviewedMove *moves;
    int move_count;
    int first_judged; /* above 0 only if the review was stopped: it works from the last move back */
    SideSummary sides[COLOR_COUNT];
    OpeningName opening; /* its name is empty if there is none */
    Wording wording;     /* for whoever writes it out; full unless the caller changes it */
} Review;

/* Either function may be NULL. */
typedef struct {
    void *context;
    void (*progress)(void *context, double fraction);
    bool (*should_stop)(void *context);
} ReviewListener;

/* What each move gets unless the user says otherwise. A move that seems to go wrong gets a second, longer
 * look. */
SearchLimits review_default_limits(void);

/* The caller frees the review, after a failure too. `listener` may be NULL. */
bool review_game(Engine *engine, const GameRecord *game, const SearchLimits *limits,
                 const ReviewListener *listener, Review *review, Error *error);

/* The same, with the ratings and clock times that the game has. */
bool review_pgn_game(Engine *engine, const PgnGame *game, const SearchLimits *limits,
                     const ReviewListener *listener, Review *review, Error *error);
void review_free(Review *review);

/* Why the move is marked or praised; empty for any other. */
Sentence review_explanation(const Review *review, const ReviewedMove *move);

/* For reading at a terminal: the marked moves with their explanations, then each side's accuracy. */
void review_describe(const Review *review, TextBuffer *text);
