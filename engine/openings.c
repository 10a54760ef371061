/* Drop-out expansion: a line costs what its moves concede, plus a little for each ply, and the cheapest line
 * is analysed next. Main lines so grow deep, while side lines get only an answer. What is found deep in a
 * line flows back to its earlier moves. */
#include "engine/openings.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "sys/numbers.h"

/* Margins and costs are in centipawns. */
enum {
    CANDIDATES = 4,
    FIRST_CANDIDATES = 9, /* in the first plies, which every game passes through */
    FIRST_PLIES = 2,
    FIRST_NODES_FACTOR = 12,
    FIRST_LENIENCE = 2, /* there a loss counts for less, or every game would begin alike */
    MOST_PLAYED = 4,
    PLAY_MARGIN = 14, /* a move this near the best is sound, and goes in the book */
    PLY_COST = 4,
    BRANCH_COST = 3 /* for each better move that was passed over */
};

typedef struct Opening Opening;

typedef struct {
    Move move;
    Key key;         /* of the position that it leads to */
    Opening *sequel; /* that position, once it has been analysed */
    Score searched;
    Score score; /* with the sequel's opinion taken in */
} Choice;

struct Opening {
    Move moves[MAX_OPENING_PLIES]; /* one way to get here */
    int length;
    Key key;
    Key book_key;
    int cost; /* of the cheapest way */
    int choice_count;
    Choice choices[FIRST_CANDIDATES]; /* the best first */
};

typedef struct {
    Opening *openings;
    Opening **by_length;
    int count;
} OpeningTree;

static int loss_of(const Opening *opening, int rank)
{
    return (opening->choices[0].score - opening->choices[rank].score) /
           (opening->length < FIRST_PLIES ? FIRST_LENIENCE : 1);
}

/* A sequel's score looks further, but is noisy too, so it counts for two thirds. */
static void rank_choices(Opening *opening)
{
    for (int i = 0; i < opening->choice_count; i++) {
        Choice choice = opening->choices[i];
        int place = i;

        if (choice.sequel != NULL && choice.sequel->choice_count > 0)
            choice.score = (choice.searched - 2 * choice.sequel->choices[0].score) / 3;
        for (; place > 0 && opening->choices[place - 1].score < choice.score; place--)
            opening->choices[place] = opening->choices[place - 1];
        opening->choices[place] = choice;
    }
}

static void pass_scores_back(const OpeningTree *tree)
{
    for (int i = tree->count - 1; i >= 0; i--)
        rank_choices(tree->by_length[i]);
}

/* Sets `*next` to the cheapest line that has not been analysed, if there is one. */
static bool find_cheapest_line(const OpeningTree *tree, int plies, Opening *next)
{
    int least_cost = INT_MAX;

    for (int i = 1; i < tree->count; i++)
        tree->by_length[i]->cost = INT_MAX;
    for (int i = 0; i < tree->count; i++) {
        const Opening *opening = tree->by_length[i];

        for (int rank = 0; rank < opening->choice_count && opening->length + 1 < plies; rank++) {
            const Choice *choice = &opening->choices[rank];
            const int cost = opening->cost + loss_of(opening, rank) + PLY_COST + rank * BRANCH_COST;

            if (choice->sequel != NULL) {
                choice->sequel->cost = min_int(choice->sequel->cost, cost);
            } else if (cost < least_cost) {
                least_cost = cost;
                *next = (Opening){.length = opening->length + 1, .key = choice->key};
                memcpy(next->moves, opening->moves, sizeof next->moves);
                next->moves[opening->length] = choice->move;
            }
        }
    }
    return least_cost < INT_MAX;
}

/* Only lines of one length transpose, so that no score can flow in a circle. */
static void link_if_sequel(Opening *earlier, Opening *later)
{
    for (int i = 0; i < earlier->choice_count && later->length == earlier->length + 1; i++) {
        if (earlier->choices[i].key == later->key)
            earlier->choices[i].sequel = later;
    }
}

static void add_opening(OpeningTree *tree, const Opening *analysed)
{
    Opening *opening = &tree->openings[tree->count];
    int place = tree->count;

    *opening = *analysed;
    for (int i = 0; i < tree->count; i++) {
        link_if_sequel(&tree->openings[i], opening);
        link_if_sequel(opening, &tree->openings[i]);
    }
    for (; place > 0 && tree->by_length[place - 1]->length > opening->length; place--)
        tree->by_length[place] = tree->by_length[place - 1];
    tree->by_length[place] = opening;
    tree->count++;
}

static bool replay(const Opening *opening, GameRecord *record, Error *error)
{
    game_record_truncate(record, 0);
    for (int i = 0; i < opening->length; i++) {
        if (!game_record_play(record, opening->moves[i]))
            return FAIL(error, "out of memory");
    }
    return true;
}

static void analyse(Engine *engine, const GameRecord *record, int64_t nodes, Opening *opening)
{
    const bool is_early = record->length < FIRST_PLIES;
    SearchLimits limits = search_limits_none();

    limits.nodes = is_early ? nodes * FIRST_NODES_FACTOR : nodes;
    limits.line_count = is_early ? FIRST_CANDIDATES : CANDIDATES;

    const SearchReport report = engine_search(engine, record, &limits, NULL);
    opening->book_key = polyglot_key_after(record);
    for (const Line *line = report.lines; line < report.lines + report.line_count && line->length > 0;
         line++) {
        Position after;

        position_play(&after, &record->position, line->moves[0]);
        opening->choices[opening->choice_count++] =
            (Choice){.move = line->moves[0], .key = after.key, .searched = line->score, .score = line->score};
    }
}

static bool add_sound_moves(const Opening *opening, BookBuilder *builder, Error *error)
{
    for (int rank = 0; rank < min_int(opening->choice_count, MOST_PLAYED); rank++) {
        const int room = PLAY_MARGIN + 1 - loss_of(opening, rank);

        if (room > 0 && !book_builder_add(builder, opening->book_key, opening->choices[rank].move,
                                          (uint32_t)(room * room), error))
            return false;
    }
    return true;
}

static bool grow_tree(Engine *engine, const OpeningPlan *plan, OpeningTree *tree, GameRecord *record,
                      Error *error)
{
    Opening next = {.key = record->position.key};

    do {
        if (!replay(&next, record, error))
            return false;
        analyse(engine, record, plan->nodes, &next);
        add_opening(tree, &next);
        pass_scores_back(tree);
        if (plan->report != NULL && !plan->report(plan->context, (double)tree->count / plan->positions))
            break;
    } while (tree->count < plan->positions &&
             find_cheapest_line(tree, min_int(plan->plies, MAX_OPENING_PLIES), &next));
    return true;
}

bool openings_grow(Engine *engine, const OpeningPlan *plan, BookBuilder *builder, Error *error)
{
    OpeningTree tree = {.openings = calloc((size_t)plan->positions, sizeof(Opening)),
                        .by_length = calloc((size_t)plan->positions, sizeof(Opening *))};
    GameRecord record = {0};
    Position start;

    position_start(&start, STANDARD_START);
    game_record_reset(&record, &start);

    bool grown = tree.openings != NULL && tree.by_length != NULL
                     ? grow_tree(engine, plan, &tree, &record, error)
                     : FAIL(error, "out of memory");
    for (int i = 0; grown && i < tree.count; i++)
        grown = add_sound_moves(&tree.openings[i], builder, error);
    game_record_free(&record);
    free(tree.by_length);
    free(tree.openings);
    return grown;
}
