/* Alpha-beta over whole turns: White's two moves are one ply, so scores and mates count as they do in chess.
 */
#pragma once

#include "eval/score.h"
#include "games/superking/record.h"
#include "games/weights.h"

enum { SUPER_MAX_DEPTH = 48, SUPER_MAX_PLY = 64, SUPER_MAX_LINES = 256 };

typedef struct SuperSearch SuperSearch;

/* However low the limits, there is always a turn to play. */
typedef struct {
    int64_t nodes;
    int depth;
    int line_count;
    Score noise; /* each evaluation is off by up to this much, in a way that the seed decides */
    uint64_t seed;
    bool (*should_stop)(void *context); /* asked every thousand nodes or so; may be NULL */
    void *context;
} SuperLimits;

typedef struct {
    Score score;
    int length;
    SuperTurn turns[SUPER_MAX_PLY];
} SuperLine;

/* The lines belong to the search, and last until it runs again. */
typedef struct {
    const SuperLine *lines; /* best first */
    int line_count;
    int depth;
    int64_t nodes;
} SuperReport;

/* The weights must outlive the search. */
SuperSearch *super_search_create(int64_t hash_megabytes, const Weight *weights, Error *error);
void super_search_destroy(SuperSearch *search);

/* The side to move must have a legal turn. */
SuperReport super_search_run(SuperSearch *search, const SuperRecord *record, const SuperLimits *limits);

static inline SuperLimits super_limits_of_nodes(int64_t nodes)
{
    return (SuperLimits){.nodes = nodes, .depth = SUPER_MAX_DEPTH, .line_count = 1};
}
