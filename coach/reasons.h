/* Why a move is good. Every claim is checked on the board and against the engine's line, and one that
 * cannot be shown there is left out. */
#pragma once

#include "coach/sentence.h"
#include "engine/search_types.h"

typedef enum {
    REASON_MATE,
    REASON_WINS_MATERIAL,
    REASON_FORK,
    REASON_PIN,
    REASON_SKEWER,
    REASON_DISCOVERED_ATTACK,
    REASON_PROMOTION,
    REASON_ESCAPES_ATTACK,
    REASON_STOPS_THREAT,
    REASON_ONLY_MOVE,
    REASON_BOOK,
    REASON_TABLEBASE,
    REASON_DEVELOPS,
    REASON_KING_SAFETY,
    REASON_IMPROVES
} ReasonKind;

typedef struct {
    ReasonKind kind;
    Sentence why;
} Reason;

enum { MAX_REASONS = 4 };

/* The weightiest first. */
typedef struct {
    int count;
    Reason items[MAX_REASONS];
} Reasons;

const char *reason_kind_name(ReasonKind kind); /* "wins-material", as in JSON */

/* Explains the line's first move, with at least one reason unless the line is empty. It runs no search. */
void reasons_find(const Position *position, const Line *line, Reasons *reasons);

/* Adds to those that the move came from a book or the endgame tables, if it did. */
void reasons_add_source(const Position *position, const Line *line, MoveSource source, Reasons *reasons);

/* Names the piece to move, and nothing else. */
Sentence reasons_nudge(const Position *position, Move move);

/* Sets the kind and the words, for `return GIVE(...)` from a function that looks for a reason. */
#define GIVE(reason, reason_kind, ...)                                                                       \
    ((reason)->kind = (reason_kind), sentence_set(&(reason)->why, __VA_ARGS__), true)
