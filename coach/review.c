#include "coach/review.h"

#include <math.h>
#include <string.h>

#include "book/tablebase.h"
#include "coach/mistake.h"
#include "coach/whole_line.h"
#include "sys/numbers.h"

enum {
    DEFAULT_MOVE_TIME = 200,
    TEN_TO_ONE_SCORE = 600, /* the lead at which a side is expected to score ten points to one */
    PLAIN_MATE_MOVES = 3    /* letting so short a mate slip is marked, however won the game still is */
};

/* The least loss of expected score that earns each mark. */
static const double MARK_LOSSES[MARK_COUNT] = {
    [MARK_INACCURACY] = 0.05, [MARK_MISTAKE] = 0.10, [MARK_BLUNDER] = 0.20};

/* The loss that halves a move's accuracy. */
static const double HALVING_LOSS = 0.10;

SearchLimits review_default_limits(void)
{
    SearchLimits limits = search_limits_none();

    limits.move_time = DEFAULT_MOVE_TIME;
    limits.tablebase_pieces = MAX_TABLEBASE_PIECES;
    return limits;
}

/* Gentler than wdl_of, since people do not convert a pawn as surely as engines do. */
double review_expected_score(Score score)
{
    return 1 / (1 + pow(10, -(double)score / TEN_TO_ONE_SCORE));
}

/* The line as it looks one move earlier. */
static Line line_after(Move move, const Line *next)
{
    Line line = *next;

    line.length = min_int(next->length + 1, MAX_PLY);
    line.moves[0] = move;
    memcpy(line.moves + 1, next->moves, (size_t)(line.length - 1) * sizeof *line.moves);
    line.score = -next->score;
    if (score_is_decisive(line.score) && abs(line.score) != SCORE_SLOWEST_MATE)
        line.score += line.score > 0 ? -1 : 1;
    return line;
}

static Mark mark_for(const ReviewedMove *move)
{
    const bool drops_mate =
        move->best.score >= score_mating_in(2 * PLAIN_MATE_MOVES - 1) && !score_is_win(move->played.score);
    Mark mark = drops_mate ? MARK_INACCURACY : MARK_NONE;

    while (mark < MARK_BLUNDER && move->loss >= MARK_LOSSES[mark + 1])
        mark++;
    return mark;
}

static void judge(ReviewedMove *move)
{
    /* The played move had a search to itself, so its score is the surer one. */
    if (move->best.moves[0] == move->played.moves[0] || move->played.score > move->best.score)
        move->best = move->played;
    move->loss = review_expected_score(move->best.score) - review_expected_score(move->played.score);
    move->mark = mark_for(move);
    if (move->mark != MARK_NONE)
        move->why = mistake_explain(&move->position, &move->played, &move->best);
}

static void summarise(Review *review)
{
    for (int ply = review->first_judged; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        SideSummary *side = &review->sides[move->position.side];

        side->moves++;
        side->marks[move->mark]++;
        side->accuracy += (100 * exp2(-move->loss / HALVING_LOSS) - side->accuracy) / side->moves;
    }
}

static bool copy_moves(const GameRecord *game, Review *review)
{
    Position position = game->start;

    review->moves = calloc((size_t)game->length + 1, sizeof *review->moves);
    if (review->moves == NULL)
        return false;
    review->move_count = review->first_judged = game->length;
    for (int ply = 0; ply < game->length; ply++) {
        review->moves[ply].position = position;
        review->moves[ply].played = (Line){.length = 1, .moves = {game->played[ply].move}};
        position_advance(&position, game->played[ply].move);
    }
    return true;
}

static SearchOrder poll_listener(void *context)
{
    const ReviewListener *listener = context;

    return listener->should_stop != NULL && listener->should_stop(listener->context) ? ORDER_STOP
                                                                                     : ORDER_SEARCH;
}

static Line search_line(Engine *engine, const GameRecord *record, const SearchLimits *limits,
                        ReviewListener *listener)
{
    const SearchListener stopper = {.context = listener, .poll = poll_listener};
    const SearchReport report = engine_search(engine, record, limits, &stopper);

    return whole_line(engine, record, &report);
}

/* From the last move back, so that what the game went on to show is already in the hash table. */
static void judge_backwards(Engine *engine, GameRecord *record, const SearchLimits *limits,
                            ReviewListener listener, Review *review)
{
    const Status status = game_record_status(record);
    Line next = {.score = status == STATUS_CHECKMATE ? score_mated_in(0) : SCORE_DRAW};

    if (status == STATUS_ONGOING && review->move_count > 0)
        next = search_line(engine, record, limits, &listener);
    for (int ply = review->move_count - 1; ply >= 0; ply--) {
        ReviewedMove *move = &review->moves[ply];

        record->length = ply;
        record->position = move->position;
        move->best = search_line(engine, record, limits, &listener);
        if (poll_listener(&listener) == ORDER_STOP)
            return;
        move->played = line_after(move->played.moves[0], &next);
        judge(move);
        next = move->best;
        review->first_judged = ply;
        if (listener.progress != NULL)
            listener.progress(listener.context, 1 - (double)ply / review->move_count);
    }
}

bool review_game(Engine *engine, const GameRecord *game, const SearchLimits *limits,
                 const ReviewListener *listener, Review *review, Error *error)
{
    GameRecord record = {0};

    *review = (Review){0};
    if (!copy_moves(game, review) || !game_record_copy(&record, game))
        return FAIL(error, "out of memory");
    engine_clear(engine);
    judge_backwards(engine, &record, limits, listener != NULL ? *listener : (ReviewListener){0}, review);
    summarise(review);
    game_record_free(&record);
    return true;
}

void review_free(Review *review)
{
    free(review->moves);
    *review = (Review){0};
}
