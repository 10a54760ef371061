#include "engine/levels/survey.h"

#include "engine/node.h"

enum {
    SHORT_DEPTH = 2, /* plies after the move */
    SHORT_WIDTH = 10,
    DEEP_WIDTH = 4,
    MOST_DEPTH = 10,
    CHEAP_NODES = 700,    /* a survey that has cost less, as in most endings, looks further */
    PLAYABLE_MARGIN = 250 /* a move that is further behind the best is not followed up */
};

static const Window FULL_WINDOW = {-SCORE_INFINITE, SCORE_INFINITE};

static Prospect unexplored(Move move)
{
    return (Prospect){move, NO_MOVE, {SCORE_NONE, SCORE_NONE, SCORE_NONE, SCORE_NONE}};
}

static Score static_score(Worker *worker, const Frame *frame)
{
    return position_in_check(&frame->position) ? SCORE_NONE
                                               : evaluate(&worker->accumulators, &frame->position);
}

/* Scores the position that has just been entered. */
static void score_child(Worker *worker, Prospect *prospect, SurveyStage stage, int depth)
{
    Frame *child = worker_root(worker) + 1;
    const Score score = -search(worker, child, FULL_WINDOW, depth, NODE_PV);

    if (worker->stopped)
        return;
    prospect->scores[stage] = (int16_t)score;
    prospect->reply = child->pv_length > 0 ? child->pv[0] : NO_MOVE;
}

static void glance_at(Worker *worker, Prospect *prospect)
{
    Frame *root = worker_root(worker);

    worker_play(worker, root, prospect->move);

    const Score evaluation = static_score(worker, root + 1);
    if (evaluation != SCORE_NONE)
        prospect->scores[STAGE_STATIC] = (int16_t)-evaluation;
    /* Stands if the search is stopped. */
    prospect->scores[STAGE_CAPTURES] = evaluation != SCORE_NONE ? (int16_t)-evaluation : SCORE_DRAW;
    /* Quiescence does not know a stalemate. */
    if (evaluation != SCORE_NONE && moves_count(&root[1].position) == 0)
        prospect->scores[STAGE_CAPTURES] = SCORE_DRAW;
    else
        score_child(worker, prospect, STAGE_CAPTURES, 0);
    worker_take_back(worker);
}

static void follow_up(Worker *worker, Prospect *prospect, SurveyStage stage, int depth)
{
    worker_play(worker, worker_root(worker), prospect->move);
    score_child(worker, prospect, stage, depth);
    worker_take_back(worker);
}

static bool beats(Worker *worker, Move move, Score best, int depth)
{
    Frame *root = worker_root(worker);

    worker_play(worker, root, move);
    const Score score = -search(worker, root + 1, window_below(-best), depth, NODE_CUT);
    worker_take_back(worker);
    return score > best;
}

static bool is_forcing(const Frame *root, Move move)
{
    return position_is_noisy(&root->position, move) || frame_move_checks(root, move);
}

static void sort_prospects(Survey *survey)
{
    for (int i = 1; i < survey->count; i++) {
        const Prospect moved = survey->prospects[i];
        int place = i;

        for (; place > 0 && prospect_score(&survey->prospects[place - 1]) < prospect_score(&moved); place--)
            survey->prospects[place] = survey->prospects[place - 1];
        survey->prospects[place] = moved;
    }
}

/* The best `width` moves get a score, and so does any other that still looks better than they do. Of the
 * rest, the likelier are only asked whether they turn out to be best. */
static void deepen(Worker *worker, Survey *survey, SurveyStage stage, int depth, int width)
{
    Score best = -SCORE_INFINITE;

    worker->root_depth = depth + 1;
    for (int i = 0; i < survey->count && !worker->stopped; i++) {
        Prospect *prospect = &survey->prospects[i];
        const Score needed = i < width ? best - PLAYABLE_MARGIN : best + 1;
        const bool may_surprise = i < SHORT_WIDTH || is_forcing(worker_root(worker), prospect->move);

        if (prospect_score(prospect) >= needed ||
            (may_surprise && beats(worker, prospect->move, best, depth))) {
            follow_up(worker, prospect, stage, depth);
            best = max_int(best, prospect_score(prospect));
        }
    }
    sort_prospects(survey);
}

static void find_threat(Worker *worker, Prospect *pass, SurveyStage stage, int depth)
{
    Frame *root = worker_root(worker);

    if (position_in_check(&root->position))
        return;
    worker_play_null_move(worker, root);
    score_child(worker, pass, stage, depth);
}

void survey_run(Worker *worker, Survey *survey)
{
    const MoveList *moves = &worker->search->root_moves;
    Frame *root = worker_root(worker);

    root->evaluation = static_score(worker, root);
    root->move_number = 1;
    threats_find(&root->threats, &root->position);
    worker->root_depth = 1;

    survey->count = moves->count;
    for (int i = 0; i < moves->count; i++) {
        survey->prospects[i] = unexplored(moves->moves[i]);
        glance_at(worker, &survey->prospects[i]);
    }
    sort_prospects(survey);
    survey->pass = unexplored(NO_MOVE);
    survey->pass.scores[STAGE_STATIC] = (int16_t)root->evaluation;
    find_threat(worker, &survey->pass, STAGE_CAPTURES, 0);
    if (survey->kind == SURVEY_GLANCE || survey->count == 1)
        return;
    deepen(worker, survey, STAGE_SHORT, SHORT_DEPTH, SHORT_WIDTH);
    find_threat(worker, &survey->pass, STAGE_SHORT, SHORT_DEPTH);

    int depth = SHORT_DEPTH;
    do {
        depth += 2;
        deepen(worker, survey, STAGE_DEEP, depth, DEEP_WIDTH);
    } while (depth < MOST_DEPTH && worker_nodes(worker) < CHEAP_NODES);
}
