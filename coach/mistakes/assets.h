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

typedef enum {
    ASSET_MATERIAL,
    ASSET_PASSER,
    ASSET_EXPOSED_KING,
    ASSET_CENTRAL_KING,
    ASSET_ATTACK,
    ASSET_ROOK_ON_SEVENTH,
    ASSET_OPEN_FILE,
    ASSET_OUTPOST,
    ASSET_IDLE_PIECE,
    ASSET_WEAK_PAWNS,
    ASSET_BISHOP_PAIR,
    ASSET_CENTRE,
    ASSET_ACTIVITY,
    ASSET_ACTIVE_KING,
    ASSET_QUEEN_TRADE,
    ASSET_SIMPLIFICATION,
    ASSET_KINDS
} AssetKind;

Asset asset_of(AssetKind kind, const Snapshot *snapshot);
