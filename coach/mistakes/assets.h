/* What a side has to be glad of on a still board, each with a rough worth so that two lines can be compared.
 */
#pragma once

#include "coach/reason.h"

typedef struct {
    const Position *start; /* of the line */
    const Position *board;
    Color gainer;
    Score score; /* the line's, for the gainer */
} Snapshot;

typedef struct {
    int worth;      /* in centipawns; it may be negative */
    Color owner;    /* the opponent, if the asset is a weakness of theirs */
    Sentence words; /* that follow "White has"; empty if there is too little to name */
    ReasonKind kind;
    bool is_worth_ending; /* so that the other side may be glad to see it go */
} Asset;

enum { MATERIAL_ASSET = 0, ASSET_KINDS = 18 };

Asset asset_of(int kind, const Snapshot *snapshot);
