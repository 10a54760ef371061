/* The network's threat inputs: which kind of piece attacks or defends which piece on which square. Kings
 * neither attack nor are attacked here. In their place, an empty square beside a king counts as that king to
 * the enemy pieces that attack it. What the pawns mean for each piece is told in the same way. */
#pragma once

#include "eval/network.h"
#include "movegen/position.h"

/* The first kinds are the attacking pieces. Like a Piece, each has a colour in its lowest bit. Those below
 * rest on a pawn being absent, which a single hidden layer is slow to learn. */
typedef enum {
    THREAT_PAWN_PATH = WHITE_KING,                     /* a passed pawn, or a piece that blocks a pawn */
    THREAT_OPEN_FILE = THREAT_PAWN_PATH + COLOR_COUNT, /* a rook, king or pawn on a file without our pawns */
    THREAT_HOLE = THREAT_OPEN_FILE + COLOR_COUNT /* our weak pawn, or a minor piece that no pawn can chase */
} ThreatKind;

/* No kind can have more targets than every man and a king's eight neighbours. */
enum { MAX_THREATS = THREAT_KINDS * (2 * MAX_PIECES_A_SIDE + 8) };

typedef struct {
    Bitboard targets[THREAT_KINDS];
} ThreatMap;

ALWAYS_INLINE void threat_map_fill_structure(ThreatMap *map, const Position *position, Color color)
{
    const Color them = opponent_of(color);
    const Bitboard ours = position_pieces(position, color, PAWN);
    const Bitboard theirs = position_pieces(position, them, PAWN);
    const Bitboard paths = ours | bits_ahead(color, ours);
    const Bitboard behind = bits_ahead(them, ours);
    const Bitboard their_paths = bits_ahead(them, theirs);
    const Bitboard passed = ours & ~(their_paths | bits_beside(their_paths) | behind);
    const Bitboard minors = position->by_type[KNIGHT] | position->by_type[BISHOP];

    map->targets[THREAT_PAWN_PATH + color] =
        passed | (bits_forward(color, ours) & position_occupied(position) & ~ours);
    map->targets[THREAT_OPEN_FILE + color] =
        ~(paths | behind) & (position->by_type[ROOK] | position->by_type[KING] | theirs);
    map->targets[THREAT_HOLE + color] = ~bits_beside(paths) & (ours | (minors & position->by_color[them]));
}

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
    threat_map_fill_structure(map, position, color);
}

static inline void threat_map_fill(ThreatMap *map, const Position *position)
{
    threat_map_fill_side(map, position, WHITE);
    threat_map_fill_side(map, position, BLACK);
}

/* The input as White would see it with no mirror. `standing` is what the square holds. */
static inline unsigned threat_of(unsigned kind, Piece standing, Square square)
{
    const unsigned color = kind & 1;
    const unsigned victim = standing == NO_PIECE ? piece_of(opponent_of((Color)color), KING) : standing;

    return ((kind / COLOR_COUNT * PIECE_COUNT + victim) * COLOR_COUNT + color) * SQUARE_COUNT + square;
}

/* Both colours and the square have bits of their own, so one exclusive or turns an input to a perspective. */
static inline unsigned threat_flip(Perspective perspective)
{
    return (unsigned)(perspective.color * 3 * SQUARE_COUNT + perspective.square_flip);
}

/* Writes an input for each target in `map`, and returns how many. One loop for all kinds has only one end to
 * mispredict. */
static inline int threat_map_list(ThreatMap map, const Piece board[SQUARE_COUNT], uint16_t *inputs)
{
    unsigned waiting = 0;
    int count = 0;

    for (int kind = 0; kind < THREAT_KINDS; kind++)
        waiting |= (unsigned)(map.targets[kind] != 0) << kind;
    while (waiting != 0) {
        const unsigned kind = (unsigned)__builtin_ctz(waiting);
        const Square square = bits_pop(&map.targets[kind]);

        inputs[count++] = (uint16_t)threat_of(kind, board[square], square);
        waiting &= waiting - (map.targets[kind] == 0);
    }
    return count;
}
