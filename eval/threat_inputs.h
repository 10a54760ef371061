/* The network's threat inputs: which kind of piece attacks or defends which piece on which square. Kings
 * neither attack nor are attacked here. In their place, an empty square beside a king counts as that king to
 * the enemy pieces that attack it. */
#pragma once

#include "eval/network.h"
#include "movegen/position.h"

/* No kind of piece can have more targets than every other man and a king's eight neighbours. */
enum { MAX_THREATS = ATTACKER_COUNT * (2 * MAX_PIECES_A_SIDE + 8) };

typedef struct {
    Bitboard targets[ATTACKER_COUNT]; /* by the attacking piece */
} ThreatMap;

ALWAYS_INLINE void threat_map_fill_side(ThreatMap *map, const Position *position, Color color)
{
    const Bitboard occupied = position_occupied(position);
    const Bitboard wanted =
        (occupied | king_attacks(position_king(position, opponent_of(color)))) & ~position->by_type[KING];

    map->targets[piece_of(color, PAWN)] =
        bits_pawn_attacks(color, position_pieces(position, color, PAWN)) & wanted;
    map->targets[piece_of(color, KNIGHT)] = position_type_attacks(position, color, KNIGHT) & wanted;
    map->targets[piece_of(color, BISHOP)] = position_type_attacks(position, color, BISHOP) & wanted;
    map->targets[piece_of(color, ROOK)] = position_type_attacks(position, color, ROOK) & wanted;
    map->targets[piece_of(color, QUEEN)] = position_type_attacks(position, color, QUEEN) & wanted;
}

static inline void threat_map_fill(ThreatMap *map, const Position *position)
{
    threat_map_fill_side(map, position, WHITE);
    threat_map_fill_side(map, position, BLACK);
}

/* The input as White would see it with no mirror. `standing` is what the square holds. */
static inline unsigned threat_of(Piece attacker, Piece standing, Square square)
{
    const unsigned victim =
        standing == NO_PIECE ? piece_of(opponent_of(piece_color(attacker)), KING) : standing;

    return (((attacker >> 1U) * PIECE_COUNT + victim) * COLOR_COUNT + (attacker & 1U)) * SQUARE_COUNT +
           square;
}

/* Both colours and the square have bits of their own, so one exclusive or turns an input to a perspective. */
static inline unsigned threat_flip(Perspective perspective)
{
    return (unsigned)(perspective.color * 3 * SQUARE_COUNT + perspective.square_flip);
}

/* Writes an input for each target in `map`, and returns how many. One loop for all kinds of attacker has
 * only one end to mispredict. */
static inline int threat_map_list(ThreatMap map, const Piece board[SQUARE_COUNT], uint16_t *inputs)
{
    unsigned waiting = 0;
    int count = 0;

    for (int attacker = 0; attacker < ATTACKER_COUNT; attacker++)
        waiting |= (unsigned)(map.targets[attacker] != 0) << attacker;
    while (waiting != 0) {
        const Piece attacker = (Piece)__builtin_ctz(waiting);
        const Square square = bits_pop(&map.targets[attacker]);

        inputs[count++] = (uint16_t)threat_of(attacker, board[square], square);
        waiting &= waiting - (map.targets[attacker] == 0);
    }
    return count;
}
