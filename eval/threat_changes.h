/* From two positions' threat maps to the rows that must be added and removed. This runs for nearly every
 * node, so it is written to have one loop, and no other branch that could be mispredicted. */
#pragma once

#include <string.h>

#include "eval/kernel.h"

/* The rows go in pairs, and the side that runs out first goes on with a kind whose rows are blank. */
enum { BLANK_KIND = THREAT_KINDS };

/* threat_of for square a1, by kind and by what stands there. */
typedef struct {
    uint16_t first[BLANK_KIND + 1][NO_PIECE + 1];
} ThreatTable;

static inline void threat_table_fill(ThreatTable *table)
{
    for (unsigned kind = 0; kind <= BLANK_KIND; kind++) {
        for (unsigned standing = 0; standing <= NO_PIECE; standing++)
            table->first[kind][standing] =
                (uint16_t)(kind == BLANK_KIND ? THREAT_INPUTS : threat_of(kind, (Piece)standing, A1));
    }
}

/* The threats that one position has and the other has not. */
typedef struct {
    Bitboard *targets;
    unsigned kinds; /* a bit for each that has targets left */
    const Piece *board;
} Surplus;

ALWAYS_INLINE unsigned surplus_pop(Surplus *surplus, const ThreatTable *table)
{
    const unsigned kind = (unsigned)__builtin_ctz(surplus->kinds | 1U << BLANK_KIND);
    const Bitboard targets = surplus->targets[kind];
    const Square square = bits_first(targets | square_bit(H8));

    surplus->targets[kind] = targets & (targets - 1);
    surplus->kinds &= surplus->kinds - (surplus->targets[kind] == 0);
    return table->first[kind][surplus->board[square]] + (unsigned)square;
}

typedef struct {
    const Position *position;
    const ThreatMap *map;
} ThreatBoard;

/* A threat on a square whose piece has changed is another input, even from the same attacker. */
ALWAYS_INLINE void surpluses_find(ThreatBoard before, ThreatBoard after, Surplus *added, Surplus *removed)
{
    typedef Bitboard Four __attribute__((vector_size(4 * sizeof(Bitboard))));
    Bitboard changed = before.position->by_color[WHITE] ^ after.position->by_color[WHITE];
    Four kinds = {0};

    for (PieceType type = PAWN; type < KING; type++)
        changed |= before.position->by_type[type] ^ after.position->by_type[type];
    for (int kind = 0; kind < THREAT_KINDS; kind += 4) {
        const Four bits = (Four){1, 2, 4, 8} << kind;
        Four old;
        Four new;

        memcpy(&old, before.map->targets + kind, sizeof old);
        memcpy(&new, after.map->targets + kind, sizeof new);

        const Four kept = old & new & ~changed;
        old ^= kept;
        new ^= kept;
        kinds |= ((Four)(new != 0) & bits) | ((Four)(old != 0) & bits << THREAT_KINDS);
        memcpy(removed->targets + kind, &old, sizeof old);
        memcpy(added->targets + kind, &new, sizeof new);
    }
    added->targets[BLANK_KIND] = removed->targets[BLANK_KIND] = 0;
    added->kinds = (uint16_t)(kinds[0] | kinds[1] | kinds[2] | kinds[3]);
    removed->kinds = (unsigned)(kinds[0] | kinds[1] | kinds[2] | kinds[3]) >> THREAT_KINDS;
}

/* A narrow row is over before the processor would guess that it is wanted. */
ALWAYS_INLINE const ThreatWeights *fetch_threat_row(const Network *network, unsigned input)
{
    const ThreatWeights *row = network_threat_row(network, input);

    __builtin_prefetch(row);
    __builtin_prefetch((const char *)row + CACHE_LINE);
    return row;
}

/* Fills in the threat rows of `rows[i]` for each of the `view_count` views. */
ALWAYS_INLINE void pair_threat_rows(const Network *network, const ThreatTable *table, ThreatBoard before,
                                    ThreatBoard after, const Perspective *views, int view_count,
                                    RowChanges *rows)
{
    const Network fixed = *network; /* which the compiler knows that the loop leaves alone */
    CACHE_ALIGNED Bitboard gained[BLANK_KIND + 1];
    CACHE_ALIGNED Bitboard lost[BLANK_KIND + 1];
    Surplus added = {.targets = gained, .board = after.position->board};
    Surplus removed = {.targets = lost, .board = before.position->board};
    int count = 0;

    if (fixed.shape.threat_width > 0)
        surpluses_find(before, after, &added, &removed);
    for (; added.kinds | removed.kinds; count++) {
        const unsigned new = surplus_pop(&added, table);
        const unsigned old = surplus_pop(&removed, table);

        for (int i = 0; i < view_count; i++)
            rows[i].threats[count] = (ThreatRowPair){fetch_threat_row(&fixed, new ^ threat_flip(views[i])),
                                                     fetch_threat_row(&fixed, old ^ threat_flip(views[i]))};
    }
    for (int i = 0; i < view_count; i++)
        rows[i].threat_count = count;
}
