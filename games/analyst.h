/* Questions about one position, outside any game in progress: its best move, its legal moves, its perft. */
#pragma once

#include "engine/engine.h"
#include "games/game.h"
#include "games/tuning.h"
#include "notation/diagram.h"
#include "perft/perft.h"

typedef struct {
    GameSetup setup;
    const char *moves;        /* to play from there; may be NULL */
    const GameRecord *record; /* in place of those two, for a game that can be written as PGN */
    Dialect dialect;          /* of that record */
    Seat seat;                /* who asks, where both may act; NO_SEAT if that was not said */

    const char *from;  /* list only the moves from this square; may be NULL */
    const char *tried; /* the action to judge */

    bool nudges;    /* a hint names only the piece */
    int line_count; /* 0 unless a list of lines was asked for */
    SearchLimits limits;
    bool is_limited; /* they are the asker's own, and not the defaults */
    int64_t hash_megabytes;
    bool (*interrupted)(void);
} Query;

typedef enum { PICTURE_NONE, PICTURE_BOARD, PICTURE_PITCH } PictureKind;

/* An answer in each of its forms, of which the front end shows one. It opens `json`, and frees the rest. */
typedef struct {
    PictureKind picture;
    Position board;
    DiagramStyle style;
    View pitch;
    Seat to_play;    /* on that pitch */
    TextBuffer text; /* goes under the picture */
    bool is_prose;   /* the text is a paragraph, to be wrapped */
    Json json;
    TextBuffer brief; /* only the action */
    bool is_over;     /* there is no action to suggest, and the text says why */
    bool refused;     /* the tried action is not legal */
} Answer;

typedef bool (*Answerer)(const Query *query, Answer *answer, Error *error);

typedef struct {
    bool (*count_from)(const Query *query, int depth, PerftSettings settings, PerftResult *result,
                       Error *error);
    bool (*count)(const Position *position, int depth, PerftSettings settings, PerftResult *result,
                  Error *error);
    bool (*finish)(Position *position, Error *error); /* for a suite's records; NULL for position_finish */
    const char *built_in_suite;
} PerftRules;

struct Analyst {
    Answerer hint; /* NULL where the chess engine gives it */
    Answerer list_moves;
    Answerer try_action;
    const PerftRules *perft; /* may be NULL */
    const Tunable *tunable;  /* may be NULL */
    bool nudges;
    bool refuses_lines;
};

/* Ends a search when its time is spent, or the asker interrupts. A later search gets the same time again. */
typedef struct {
    Milliseconds allowed;
    Milliseconds started;
    bool (*interrupted)(void);
} Countdown;

bool countdown_is_over(void *countdown);

void answer_show_board(Answer *answer, const Position *board, Color bottom, Bitboard highlighted);
void answer_allow(Answer *answer, const char *name, const char *coordinates);
void answer_refuse(Answer *answer, const char *code, const char *why);

/* For highlighting; none for NO_MOVE. */
static inline Bitboard squares_touched(Move move)
{
    return move == NO_MOVE ? 0 : square_bit(move_from(move)) | square_bit(move_destination(move));
}
