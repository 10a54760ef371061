/* What a client asks of a search, and what it gets back. */
#pragma once

#include "book/book.h"
#include "eval/score.h"
#include "eval/wdl.h"
#include "movegen/moves.h"
#include "sys/clock.h"

static const int64_t NO_LIMIT = INT64_MAX;

/* Start from search_limits_none. Zero is a limit like any other, but one ply is always searched, so that
 * there is a move and a score. */
typedef struct {
    int64_t depth;
    int64_t nodes;
    int64_t mate; /* stop at a mate in this many moves or fewer */
    Milliseconds move_time;
    Milliseconds time_left; /* on the clock of the side to move */
    Milliseconds increment;
    int64_t moves_to_go;   /* 0 for sudden death */
    Milliseconds overhead; /* what each move loses outside the engine */
    Milliseconds waited;   /* how long ago the clock was started */
    int line_count;        /* how many of the best moves get a line of their own */
    MoveList only;         /* search only these moves; none means all */
    int tablebase_pieces;  /* ask the endgame tables about positions with at most this many */
    Book *book;            /* may be NULL; not used for several lines, chosen moves or a mate search */
    uint64_t book_seed;    /* the same seed draws the same book move */
} SearchLimits;

static inline SearchLimits search_limits_none(void)
{
    return (SearchLimits){.depth = NO_LIMIT,
                          .nodes = NO_LIMIT,
                          .mate = NO_LIMIT,
                          .move_time = NO_LIMIT,
                          .time_left = NO_LIMIT,
                          .line_count = 1};
}

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT = BOUND_UPPER | BOUND_LOWER } Bound;

typedef struct {
    Score score;
    Bound bound;
    int depth;
    int selective_depth;
    int length;
    Move moves[MAX_PLY]; /* all legal, and cut where the game would end in a draw by rule */
} Line;

/* From the tables, a score is their verdict: a win, a loss, or SCORE_DRAW. */
typedef enum { SOURCE_SEARCH, SOURCE_BOOK, SOURCE_TABLEBASE } MoveSource;

static inline Wdl line_wdl(const Position *position, const Line *line, MoveSource source)
{
    return source == SOURCE_TABLEBASE && line->score == SCORE_DRAW ? (Wdl){.draw = 1000}
                                                                   : wdl_of(position, line->score);
}

/* The lines belong to the engine, and last until its next search. With no legal move there is one line,
 * of length 0, with the score of the mate or stalemate. */
typedef struct {
    const Line *lines; /* best first */
    int line_count;
    int64_t nodes;
    int64_t tablebase_hits; /* in endgame tables */
    Milliseconds time;
    int hash_permille;
    MoveSource source;
} SearchReport;

typedef enum {
    ORDER_SEARCH,
    ORDER_PONDER, /* search, but no clock is running yet */
    ORDER_STOP
} SearchOrder;

/* Any of these may be NULL. All are called on the thread that called engine_search. */
typedef struct {
    void *context;
    SearchOrder (*poll)(void *context);                        /* about a thousand times a second */
    void (*report)(void *context, const SearchReport *report); /* the last one is the result */
    void (*current_move)(void *context, int depth, Move move, int number);
} SearchListener;
