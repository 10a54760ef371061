/* What the engine sees of every legal move, in stages that cost a couple of thousand nodes in all. A move
 * that looks good at one stage and bad at the next is a trap, which is what tells one rating from another. */
#pragma once

#include "eval/score.h"
#include "movegen/moves.h"

typedef enum {
    STAGE_STATIC,   /* the evaluation after the move */
    STAGE_CAPTURES, /* quiescence after it */
    STAGE_SHORT,    /* two plies after it, for the moves that still look playable */
    STAGE_DEEP,     /* four plies or more, for the best few */
    STAGE_COUNT
} SurveyStage;

/* A glance ends with STAGE_CAPTURES. It is for training and mining, to afford more positions, and for a limit
 * of one ply. */
typedef enum { SURVEY_GLANCE, SURVEY_FULL } SurveyKind;

typedef struct {
    Move move;
    Move reply; /* the best at the last stage reached; may be NO_MOVE */
    int16_t
        scores[STAGE_COUNT]; /* for the mover; SCORE_NONE at a stage not reached, but never for captures */
} Prospect;

/* Files of lessons hold this as it is. */
typedef struct {
    Prospect pass; /* the reply is the opponent's threat; in check there are no scores */
    int32_t kind;  /* a SurveyKind */
    int32_t count;
    Prospect prospects[MAX_MOVES]; /* the best first */
} Survey;

struct Worker;

enum { SURVEY_MOST_NODES = 12000 };

/* Fills in a survey whose kind is set. If the search is stopped, it keeps what it has. */
void survey_run(struct Worker *worker, Survey *survey);

static inline SurveyStage prospect_last_stage(const Prospect *prospect)
{
    SurveyStage stage = STAGE_DEEP;

    while (stage > STAGE_CAPTURES && prospect->scores[stage] == SCORE_NONE)
        stage--;
    return stage;
}

static inline Score prospect_score(const Prospect *prospect)
{
    return prospect->scores[prospect_last_stage(prospect)];
}
