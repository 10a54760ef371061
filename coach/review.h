/* A finished or unfinished game, judged move by move. */
#pragma once

#include "coach/sentence.h"
#include "engine/engine.h"
#include "sys/text_buffer.h"

typedef enum { MARK_NONE, MARK_INACCURACY, MARK_MISTAKE, MARK_BLUNDER, MARK_COUNT } Mark;

/* Both lines start in `position`, and are scored for its side to move. */
typedef struct {
    Position position;
    Line played; /* the game's move, and the best play after it */
    Line best;
    double loss; /* of the mover's expected score, which runs from 0 to 1 */
    Mark mark;
    Sentence why; /* empty without a mark */
} ReviewedMove;

typedef struct {
    int moves;
    int marks[MARK_COUNT];
    double accuracy; /* from 0 to 100 */
} SideSummary;

typedef struct {
    ReviewedMove *moves;
    int move_count;
    int first_judged; /* above 0 only if the review was stopped: it works from the last move back */
    SideSummary sides[COLOR_COUNT];
} Review;

/* Either function may be NULL. */
typedef struct {
    void *context;
    void (*progress)(void *context, double fraction);
    bool (*should_stop)(void *context);
} ReviewListener;

/* What each move gets unless the user says otherwise. */
SearchLimits review_default_limits(void);

/* The caller frees the review, after a failure too. `listener` may be NULL. */
bool review_game(Engine *engine, const GameRecord *game, const SearchLimits *limits,
                 const ReviewListener *listener, Review *review, Error *error);
void review_free(Review *review);

/* How much of a point a score is worth in a game between people, from 0 to 1. */
double review_expected_score(Score score);

/* For reading at a terminal: the marked moves with their explanations, then each side's accuracy. */
void review_describe(const Review *review, TextBuffer *text);
