/* One thing that the coach says, with what a board needs to show it and a checker to test it. */
#pragma once

#include "coach/sentence.h"
#include "engine/search_types.h"
#include "sys/json.h"

/* The kinds up to REASON_PROMOTION are the tactical ones. */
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
    REASON_IMPROVES,
    REASON_MAKES_THREAT,
    REASON_PREVENTS,
    REASON_TRADE,
    REASON_PAWN_PLAY,
    REASON_PASSED_PAWN,
    REASON_KING_ATTACK,
    REASON_SACRIFICE,
    REASON_DRAW,
    REASON_ENDGAME,
    REASON_OUTLOOK
} ReasonKind;

typedef enum { WORDING_FULL, WORDING_KIDS } Wording;

/* A move that is made or threatened, or the line along which a piece attacks. */
typedef enum { ARROW_MOVE, ARROW_THREAT, ARROW_ATTACK } ArrowKind;

typedef struct {
    ArrowKind kind;
    Square from;
    Square to;
} Arrow;

enum { MAX_REASONS = 4, MAX_ARROWS = 4, MAX_EVIDENCE = 32 };

typedef struct {
    ReasonKind kind;
    Sentence why;
    Sentence plain; /* the same for a child; empty if it is not worth a child's while */
    int discount;   /* centipawns by which an idea is slighter than others of its sort */
    int arrow_count;
    Arrow arrows[MAX_ARROWS];
    int evidence_length;
    Move evidence[MAX_EVIDENCE]; /* the line of a threat that it names, with NO_MOVE for the pass */
} Reason;

/* The weightiest first. */
typedef struct {
    int count;
    Reason items[MAX_REASONS];
} Reasons;

const char *reason_kind_name(ReasonKind kind); /* "wins-material", as in JSON */

/* Starts a reason afresh. It returns true, for `return reason_give(...)` from a function that looks for one.
 */
bool reason_give(Reason *reason, ReasonKind kind, const char *plain, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Draws an arrow to each target. */
bool reason_point(Reason *reason, ArrowKind kind, Square from, Bitboard targets);

/* Adds to the evidence. */
void reason_cite(Reason *reason, const Move *moves, int count);

/* For a reason found later in a line: puts the moves that lead there before its evidence, if it has any. */
void reason_cite_before(Reason *reason, const Move *moves, int count);

/* A reason that there is no room for is dropped. */
void reasons_append(Reasons *reasons, const Reason *reason);

static inline const char *reason_text(const Reason *reason, Wording wording)
{
    return wording == WORDING_KIDS ? reason->plain.text : reason->why.text;
}

/* The first `most` reasons as one paragraph. */
Sentence reasons_text(const Reasons *reasons, Wording wording, int most);

/* The field "reasons" of an open object. Evidence starts in `position`. */
void reasons_write_json(const Reasons *reasons, const Position *position, Wording wording, Json *json);
