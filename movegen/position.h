/* A position is a plain value of three cache lines. Playing a move writes a new one, so nothing is ever
 * taken back. */
#pragma once

#include "movegen/attacks.h"
#include "sys/error.h"

enum { MAX_PIECES_A_SIDE = 16, FIFTY_MOVE_PLIES = 100 };

typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard by_color[COLOR_COUNT];
    Piece board[SQUARE_COUNT];
    Bitboard checkers;       /* enemy pieces that attack the king of the side to move */
    Bitboard pinned;         /* pieces of the side to move that shield their king */
    Bitboard castling_rooks; /* rooks that may still castle */
    Key key;
    Key pawn_key;
    Key piece_keys[COLOR_COUNT]; /* each side's pieces other than pawns */
    Color side;
    Square en_passant;       /* set only when the capture is legal */
    uint16_t halfmove_clock; /* stops counting at its maximum */
    uint32_t move_number;
} Position;

/* Builds the attack tables and hash keys. Call it once, before anything else in Luft. */
void movegen_init(void);

/* To set up a position: clear, put the pieces, fill in the side, rights and counters, then finish. */
void position_clear(Position *position);
void position_put(Position *position, Piece piece, Square square);

/* Drops impossible castling rights and en passant squares, and works out keys, checkers and pins. Each
 * side must have one king. */
void position_refresh(Position *position);

/* Refuses a count or placement of pieces that no variant allows. */
bool position_check_pieces(const Position *position, Error *error);

/* Checks the pieces, refreshes, and refuses checks that ordinary chess cannot reach. */
bool position_finish(Position *position, Error *error);

/* Start 0 to 959 in the standard Chess960 numbering; STANDARD_START is ordinary chess. */
enum { CHESS960_STARTS = 960, STANDARD_START = 518 };
void position_start(Position *position, int start_number);

/* `after` and `before` must be different objects. The move may leave its own king in check, which some
 * variants allow, but may not take a king. */
void position_play(Position *after, const Position *before, Move move);

/* The same without hash keys, which stay as they were: for counting nodes. */
void position_play_unkeyed(Position *after, const Position *before, Move move);

/* Gives the move to the opponent and changes nothing else but the en passant square. */
void position_pass(Position *after, const Position *before);

/* All the squares that `color` attacks when `occupied` blocks its sliders. */
Bitboard position_attacks(const Position *position, Color color, Bitboard occupied);

bool position_en_passant_is_legal(const Position *position, Square from, Square target);

static inline void position_advance(Position *position, Move move)
{
    const Position before = *position;

    position_play(position, &before, move);
}

static inline Bitboard position_occupied(const Position *position)
{
    return position->by_color[WHITE] | position->by_color[BLACK];
}

static inline Bitboard position_pieces(const Position *position, Color color, PieceType type)
{
    return position->by_color[color] & position->by_type[type];
}

/* Material as players count it. The king and NO_PIECE_TYPE count nothing. */
static const int PIECE_POINTS[PIECE_TYPE_COUNT + 1] = {1, 3, 3, 5, 9, 0, 0};

/* How much more material `color` has than its opponent, by a table of each type's worth. */
static inline int position_lead(const Position *position, Color color, const int values[PIECE_TYPE_COUNT])
{
    int lead = 0;

    for (PieceType type = PAWN; type < KING; type++)
        lead += values[type] * (bits_count(position_pieces(position, color, type)) -
                                bits_count(position_pieces(position, opponent_of(color), type)));
    return lead;
}

static inline Square position_king(const Position *position, Color color)
{
    return bits_first(position_pieces(position, color, KING));
}

static inline Bitboard position_diagonal_sliders(const Position *position)
{
    return position->by_type[BISHOP] | position->by_type[QUEEN];
}

static inline Bitboard position_straight_sliders(const Position *position)
{
    return position->by_type[ROOK] | position->by_type[QUEEN];
}

/* All the squares that one side's knights, bishops, rooks or queens attack. */
ALWAYS_INLINE Bitboard position_type_attacks(const Position *position, Color color, PieceType type)
{
    Bitboard attacks = 0;

    for (Bitboard pieces = position_pieces(position, color, type); pieces;)
        attacks |= piece_attacks(piece_of(WHITE, type), bits_pop(&pieces), position_occupied(position));
    return attacks;
}

static inline bool position_in_check(const Position *position)
{
    return position->checkers != 0;
}

/* The pieces of both sides that attack a square. */
static inline Bitboard position_attackers(const Position *position, Square square, Bitboard occupied)
{
    return (pawn_attacks(WHITE, square) & position_pieces(position, BLACK, PAWN)) |
           (pawn_attacks(BLACK, square) & position_pieces(position, WHITE, PAWN)) |
           (knight_attacks(square) & position->by_type[KNIGHT]) |
           (king_attacks(square) & position->by_type[KING]) |
           (bishop_attacks(square, occupied) & position_diagonal_sliders(position)) |
           (rook_attacks(square, occupied) & position_straight_sliders(position));
}

static inline bool position_is_attacked(const Position *position, Square square, Color by, Bitboard occupied)
{
    return (position_attackers(position, square, occupied) & position->by_color[by]) != 0;
}

static inline Piece position_mover(const Position *position, Move move)
{
    return position->board[move_from(move)];
}

/* NO_PIECE_TYPE if the move captures nothing. */
static inline PieceType position_victim(const Position *position, Move move)
{
    if (move_kind(move) == MOVE_EN_PASSANT)
        return PAWN;
    return move_kind(move) == MOVE_CASTLING ? NO_PIECE_TYPE : piece_type(position->board[move_to(move)]);
}

static inline bool position_is_capture(const Position *position, Move move)
{
    return position_victim(position, move) != NO_PIECE_TYPE;
}

/* Captures and promotions to a queen; every other move is quiet. */
static inline bool position_is_noisy(const Position *position, Move move)
{
    return position_is_capture(position, move) || move_kind(move) == MOVE_PROMOTE_QUEEN;
}
