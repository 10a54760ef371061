#include "coach/review.h"

#include <math.h>
#include <string.h>

#include "book/tablebase.h"
#include "coach/accuracy.h"
#include "coach/forecast.h"
#include "coach/praise.h"
#include "coach/whole_line.h"
#include "notation/names.h"
#include "sys/numbers.h"

enum {
    FIRST_LOOK_NODES = 24000,
    SECOND_LOOK_TIMES = 6,
    BRIEF_LOOK_TIMES = 3,   /* for a blunder, of which there is less doubt */
    LONG_LOOK_TIMES = 13,   /* for a move that only just earns its mark */
    PLIES_A_LONG_LOOK = 16, /* so that a game of many such moves stays quick */
    SPARE_LONG_LOOKS = 1,

    PLAIN_MATE_MOVES = 3, /* letting so short a mate slip is marked, however won the game still is */
    TRUSTED_PLIES = 14,
    REPETITIONS_TO_DRAW = 3
};

/* The least loss of expected score that earns each mark. */
static const double MARK_LOSSES[MARK_COUNT] = {
    [MARK_INACCURACY] = 0.05, [MARK_MISTAKE] = 0.10, [MARK_BLUNDER] = 0.20};
static const double SUSPECT_LOSS = 0.04;
static const double SURE_LOSS = 0.085;   /* a smaller one may be the search's own noise */
static const double CLEARED_LOSS = 0.02; /* after a longer look at the played move */

typedef struct {
    Engine *engine;
    Skill *skill;
    GameRecord game;
    const SearchLimits *limits;
    ReviewListener listener;
    Review *review;
    int long_looks;
    bool ignores_repetition; /* the players went on past one, so it was no draw to them */
} Reviewer;

SearchLimits review_default_limits(void)
{
    SearchLimits limits = search_limits_none();

    limits.nodes = FIRST_LOOK_NODES;
    limits.tablebase_pieces = MAX_TABLEBASE_PIECES;
    return limits;
}

static SearchOrder poll_listener(void *context)
{
    const ReviewListener *listener = context;

    return listener->should_stop != NULL && listener->should_stop(listener->context) ? ORDER_STOP
                                                                                     : ORDER_SEARCH;
}

/* Borrows the game's moves. */
static GameRecord game_before(const Reviewer *reviewer, int ply)
{
    GameRecord record = reviewer->game;

    record.length = ply;
    record.position = reviewer->review->moves[ply].position;
    return record;
}

/* The far end of a short search's line is a guess, and would blur what its start shows. */
static void trim(const Position *position, Line *line)
{
    Forecast forecast;

    forecast_play(&forecast, position, line);
    if (score_is_mate(line->score) || line->score == SCORE_DRAW || line->length <= TRUSTED_PLIES)
        return;

    /* A line that breaks off in the middle of a fight is cut before that starts. */
    int ply = TRUSTED_PLIES;
    while (ply > TRUSTED_PLIES / 2 && forecast_rest(&forecast, ply) == forecast.length)
        ply--;
    line->length = forecast_rest(&forecast, ply);
}

/* The position after the last move has a place in the list too, for its `best`. */
static void search_position(Reviewer *reviewer, int ply, const SearchLimits *limits)
{
    ReviewedMove *move = &reviewer->review->moves[ply];
    const SearchListener stopper = {.context = &reviewer->listener, .poll = poll_listener};
    GameRecord record = game_before(reviewer, ply);

    if (reviewer->ignores_repetition)
        record.length = 0;

    const SearchReport report = engine_search(reviewer->engine, &record, limits, &stopper);
    if (poll_listener(&reviewer->listener) == ORDER_STOP)
        return;
    move->nodes = report.nodes;
    move->best = whole_line(reviewer->engine, &record, &report);
    trim(&move->position, &move->best);
}

static void look_again(Reviewer *reviewer, int ply, int64_t nodes)
{
    SearchLimits limits = search_limits_none();

    limits.nodes = nodes;
    limits.tablebase_pieces = reviewer->limits->tablebase_pieces;
    if (nodes > 2 * reviewer->review->moves[ply].nodes)
        search_position(reviewer, ply, &limits);
}

static Mark mark_for(const ReviewedMove *move)
{
    const bool drops_mate =
        move->best.score >= score_mating_in(2 * PLAIN_MATE_MOVES - 1) && !score_is_win(move->played.score);
    const bool misses_mate_in_one =
        move->best.score == score_mating_in(1) && move->played.score != move->best.score;
    Mark mark = misses_mate_in_one ? MARK_MISTAKE : drops_mate ? MARK_INACCURACY : MARK_NONE;

    while (mark < MARK_BLUNDER && move->loss >= MARK_LOSSES[mark + 1])
        mark++;
    return mark;
}

static void weigh(ReviewedMove *move)
{
    move->played = line_after(move->played.moves[0], &move[1].best);
    move->loss = expected_score(move->best.score) - expected_score(move->played.score);
    move->mark = mark_for(move);
}

/* The played move had a search to itself, so its score is the surer one. */
static void settle(ReviewedMove *move)
{
    weigh(move);
    if (move->best.moves[0] == move->played.moves[0] || move->played.score > move->best.score) {
        move->best = move->played;
        weigh(move);
    }
}

static void explain(const Reviewer *reviewer, int ply)
{
    ReviewedMove *move = &reviewer->review->moves[ply];
    const Probe probe = probe_after_search(reviewer->engine, move->nodes);
    const GameRecord record = game_before(reviewer, ply);

    if (move->mark != MARK_NONE)
        mistake_explain(&probe, &record, &move->played, &move->best, &move->explanation);
    else
        praise_judge(&probe, reviewer->skill, &record, move);
}

/* At the played move first, and at the best one only if the loss is still `cleared` or more. */
static void reconsider(Reviewer *reviewer, int ply, int64_t nodes, double cleared)
{
    ReviewedMove *move = &reviewer->review->moves[ply];

    look_again(reviewer, ply + 1, nodes);
    if (ply + 1 < reviewer->review->move_count)
        settle(move + 1);
    weigh(move);
    if (move->loss >= cleared || move->mark != MARK_NONE)
        look_again(reviewer, ply, nodes);
    settle(move);
}

static bool deserves_long_look(const Reviewer *reviewer, int ply)
{
    const ReviewedMove *move = &reviewer->review->moves[ply];

    return move->loss >= MARK_LOSSES[MARK_INACCURACY] && move->loss < SURE_LOSS &&
           !score_is_mate(move->best.score) && !score_is_mate(move->played.score) &&
           reviewer->long_looks < SPARE_LONG_LOOKS + (reviewer->review->move_count - ply) / PLIES_A_LONG_LOOK;
}

static void judge(Reviewer *reviewer, int ply)
{
    ReviewedMove *move = &reviewer->review->moves[ply];

    search_position(reviewer, ply, reviewer->limits);
    weigh(move);

    const int64_t first_look = min_int64(move->nodes, FIRST_LOOK_NODES);
    if (move->loss >= SUSPECT_LOSS || move->mark != MARK_NONE)
        reconsider(reviewer, ply,
                   first_look * (move->mark == MARK_BLUNDER ? BRIEF_LOOK_TIMES : SECOND_LOOK_TIMES),
                   CLEARED_LOSS);
    settle(move);
    if (deserves_long_look(reviewer, ply)) {
        reviewer->long_looks++;
        reconsider(reviewer, ply, first_look * LONG_LOOK_TIMES, MARK_LOSSES[MARK_INACCURACY]);
    }
}

/* From the last move back, so that what the game went on to show is already in the hash table. A move is
 * explained once the one before it has been judged, since that may search it again. */
static void judge_backwards(Reviewer *reviewer)
{
    Review *review = reviewer->review;
    const int count = review->move_count;
    const Status status = game_record_status(&reviewer->game);

    review->moves[count].best = (Line){.score = status == STATUS_CHECKMATE ? score_mated_in(0) : SCORE_DRAW};
    if (count > 0 &&
        (status == STATUS_ONGOING || (status == STATUS_REPETITION && reviewer->ignores_repetition)))
        search_position(reviewer, count, reviewer->limits);
    for (int ply = count - 1; ply >= 0; ply--) {
        judge(reviewer, ply);
        if (poll_listener(&reviewer->listener) == ORDER_STOP)
            break;
        if (ply + 1 < count)
            explain(reviewer, ply + 1);
        review->first_judged = ply;
        if (reviewer->listener.progress != NULL)
            reviewer->listener.progress(reviewer->listener.context, 1 - (double)ply / count);
    }
    if (review->first_judged < count)
        explain(reviewer, review->first_judged);
}

static void summarise(Review *review)
{
    for (int ply = review->first_judged; ply < review->move_count; ply++) {
        SideSummary *side = &review->sides[review->moves[ply].position.side];

        side->moves++;
        side->marks[review->moves[ply].mark]++;
    }
    for (Color side = WHITE; side <= BLACK; side++)
        review->sides[side].accuracy = review->sides[side].moves > 0 ? accuracy_of_side(review, side) : 0;
}

static bool copy_moves(Reviewer *reviewer)
{
    const GameRecord *game = &reviewer->game;
    Review *review = reviewer->review;

    review->moves = calloc((size_t)game->length + 1, sizeof *review->moves);
    if (review->moves == NULL)
        return false;
    review->move_count = review->first_judged = game->length;
    review->moves[0].position = game->start;
    for (int ply = 0; ply < game->length; ply++) {
        ReviewedMove *move = &review->moves[ply];
        const GameRecord before = game_before(reviewer, ply);

        reviewer->ignores_repetition |= game_record_occurrences(&before) >= REPETITIONS_TO_DRAW;
        move->played = (Line){.length = 1, .moves = {game->played[ply].move}};
        position_play(&move[1].position, &move->position, game->played[ply].move);
    }
    return true;
}

static void add_popularity(const Reviewer *reviewer)
{
    Likely likely;

    for (int ply = reviewer->review->first_judged; ply < reviewer->review->move_count; ply++) {
        ReviewedMove *move = &reviewer->review->moves[ply];
        const int rating = reviewer->review->sides[move->position.side].rating;
        const GameRecord record = game_before(reviewer, ply);

        if (move->mark == MARK_NONE || rating == 0)
            continue;
        skill_likely(reviewer->skill, rating, &record, &likely);
        move->popularity = (int)lround(100 * likely_chance(&likely, move->played.moves[0]));
    }
}

static bool run_review(Reviewer *reviewer, const ReviewListener *listener, Error *error)
{
    if (listener != NULL)
        reviewer->listener = *listener;
    if (!copy_moves(reviewer))
        return FAIL(error, "out of memory");
    reviewer->skill = skill_create(clock_now, error);
    if (reviewer->skill == NULL)
        return false;
    engine_clear(reviewer->engine);
    judge_backwards(reviewer);
    add_popularity(reviewer);
    summarise(reviewer->review);
    opening_of(&reviewer->game, &reviewer->review->opening);
    skill_destroy(reviewer->skill);
    return true;
}

bool review_game(Engine *engine, const GameRecord *game, const SearchLimits *limits,
                 const ReviewListener *listener, Review *review, Error *error)
{
    *review = (Review){0};
    return run_review(&(Reviewer){.engine = engine, .game = *game, .limits = limits, .review = review},
                      listener, error);
}

static int rating_in(const PgnGame *game, const char *tag)
{
    enum { HIGHEST_RATING = 4000 };
    const char *text = pgn_tag(game, tag);
    int64_t rating;

    return text != NULL && parse_integer(text, &rating) && rating > 0 && rating <= HIGHEST_RATING
               ? (int)rating
               : 0;
}

/* From [%clk 0:03:12]. */
static bool read_clock(const char *comment, Milliseconds *clock)
{
    enum { MOST_SECONDS = 100000000 };
    const char *command = strstr(comment, "[%clk");
    char *end = NULL;
    double seconds = 0;

    for (const char *field = command != NULL ? command + strlen("[%clk") : NULL; field != NULL;) {
        seconds = 60 * seconds + strtod(field, &end);
        if (end == field)
            return false;
        field = *end == ':' ? end + 1 : NULL;
    }
    if (end == NULL || !(seconds >= 0 && seconds < MOST_SECONDS))
        return false;
    *clock = llround(1000 * seconds);
    return true;
}

bool review_pgn_game(Engine *engine, const PgnGame *game, const SearchLimits *limits,
                     const ReviewListener *listener, Review *review, Error *error)
{
    PgnIndex node = PGN_ROOT;

    *review =
        (Review){.sides = {{.rating = rating_in(game, "WhiteElo")}, {.rating = rating_in(game, "BlackElo")}}};
    if (!run_review(&(Reviewer){.engine = engine, .game = game->record, .limits = limits, .review = review},
                    listener, error))
        return false;
    for (ReviewedMove *move = review->moves; move < review->moves + review->move_count; move++) {
        node = game->nodes[node].next;
        move->has_clock = read_clock(text_buffer_text(&game->nodes[node].comment), &move->clock);
    }
    return true;
}

void review_free(Review *review)
{
    free(review->moves);
    *review = (Review){0};
}

Sentence review_explanation(const Review *review, const ReviewedMove *move)
{
    return reasons_text(&move->explanation.reasons, review->wording, MAX_REASONS);
}
