/* Drop-out expansion: a line costs what its moves concede, plus a little for each ply, and the cheapest line
 * is analysed next. Main lines so grow deep, while side lines get only an answer. */
#include "engine/openings.h"

#include <stdlib.h>

#include "sys/numbers.h"

/* Margins and costs are in centipawns. */
enum {
    CANDIDATES = 4,
    FIRST_CANDIDATES = 5, /* in the first plies, which every game passes through */
    FIRST_PLIES = 2,
    FIRST_NODES_FACTOR = 6,
    FIRST_LENIENCE = 3, /* there a loss counts for less, or every game would begin alike */
    PLAY_MARGIN = 18,   /* a move this near the best is sound, and goes in the book */
    EXPECT_MARGIN = 45, /* a move this near may be played against us, so its answer does */
    PLY_COST = 4,
    BRANCH_COST = 6 /* for each better move that was passed over */
};

typedef struct {
    Move moves[MAX_OPENING_PLIES];
    int length;
    Key key; /* of the position at its end */
    int cost;
    bool is_analysed;
} Opening;

typedef struct {
    Opening *openings;
    int count;
} OpeningTree;

/* Of two ways to one position, the cheaper is kept. */
static void offer(OpeningTree *tree, const Opening *opening)
{
    for (int i = 0; i < tree->count; i++) {
        Opening *known = &tree->openings[i];

        if (known->key == opening->key) {
            if (!known->is_analysed && opening->cost < known->cost)
                *known = *opening;
            return;
        }
    }
    tree->openings[tree->count++] = *opening;
}

static Opening *cheapest_waiting(OpeningTree *tree)
{
    Opening *cheapest = NULL;

    for (int i = 0; i < tree->count; i++) {
        Opening *opening = &tree->openings[i];

        if (!opening->is_analysed && (cheapest == NULL || opening->cost < cheapest->cost))
            cheapest = opening;
    }
    return cheapest;
}

static Opening continued(const Opening *opening, const Position *position, Move move, int cost)
{
    Opening longer = *opening;
    Position after;

    position_play(&after, position, move);
    longer.moves[longer.length++] = move;
    longer.key = after.key;
    longer.cost += cost;
    longer.is_analysed = false;
    return longer;
}

static bool replay(const Opening *opening, History *history, Error *error)
{
    history_truncate(history, 0);
    for (int i = 0; i < opening->length; i++) {
        if (!history_play(history, opening->moves[i]))
            return FAIL(error, "out of memory");
    }
    return true;
}

static SearchReport analyse(Engine *engine, const History *history, int64_t nodes)
{
    const bool is_early = history->length < FIRST_PLIES;
    SearchLimits limits = search_limits_none();

    limits.nodes = is_early ? nodes * FIRST_NODES_FACTOR : nodes;
    limits.line_count = is_early ? FIRST_CANDIDATES : CANDIDATES;
    return engine_search(engine, history, &limits, NULL);
}

static uint32_t weight_after_losing(int loss)
{
    return (uint32_t)((PLAY_MARGIN + 1 - loss) * (PLAY_MARGIN + 1 - loss));
}

static bool expand(Engine *engine, const OpeningPlan *plan, const Opening *opening, const History *history,
                   OpeningTree *tree, BookBuilder *builder, Error *error)
{
    const SearchReport report = analyse(engine, history, plan->nodes);
    const Key key = polyglot_key_after(history);

    for (int i = 0; i < report.line_count && report.lines[i].length > 0; i++) {
        const Move move = report.lines[i].moves[0];
        const int loss = max_int(0, report.lines[0].score - report.lines[i].score) /
                         (history->length < FIRST_PLIES ? FIRST_LENIENCE : 1);

        if (loss <= PLAY_MARGIN && !book_builder_add(builder, key, move, weight_after_losing(loss), error))
            return false;
        if (loss <= EXPECT_MARGIN && opening->length + 1 < min_int(plan->plies, MAX_OPENING_PLIES)) {
            const Opening longer =
                continued(opening, &history->position, move, loss + PLY_COST + i * BRANCH_COST);

            offer(tree, &longer);
        }
    }
    return true;
}

bool openings_grow(Engine *engine, const OpeningPlan *plan, BookBuilder *builder, Error *error)
{
    OpeningTree tree = {.openings = calloc((size_t)plan->positions * FIRST_CANDIDATES + 1, sizeof(Opening))};
    History history = {0};
    Position start;
    bool grown = true;

    if (tree.openings == NULL)
        return FAIL(error, "out of memory");
    position_start(&start, STANDARD_START);
    history_reset(&history, &start);
    offer(&tree, &(Opening){.key = start.key});
    for (int done = 1; grown && done <= plan->positions; done++) {
        Opening *opening = cheapest_waiting(&tree);

        if (opening == NULL)
            break;
        opening->is_analysed = true;
        grown = replay(opening, &history, error) &&
                expand(engine, plan, opening, &history, &tree, builder, error);
        if (plan->report != NULL && !plan->report(plan->context, (double)done / plan->positions))
            break;
    }
    history_free(&history);
    free(tree.openings);
    return grown;
}
