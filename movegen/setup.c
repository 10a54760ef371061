/* Setting up a position, and refusing an impossible one. */
#include <string.h>

#include "movegen/checks.h"
#include "movegen/zobrist.h"

static const char *const SIDE_NAMES[COLOR_COUNT] = {"White", "Black"};

void movegen_init(void)
{
    attacks_init();
    zobrist_init();
}

void position_clear(Position *position)
{
    *position = (Position){.side = WHITE, .en_passant = NO_SQUARE, .move_number = 1};
    memset(position->board, NO_PIECE, sizeof position->board);
}

void position_put(Position *position, Piece piece, Square square)
{
    position->board[square] = piece;
    position->by_type[piece_type(piece)] |= square_bit(square);
    position->by_color[piece_color(piece)] |= square_bit(square);
}

/* At most one rook on each side of a king that is still on its back rank. */
static Bitboard possible_castling_rooks(const Position *position, Color color)
{
    const Bitboard king = position_pieces(position, color, KING) & back_rank_bits(color);
    const Bitboard rooks =
        position->castling_rooks & position_pieces(position, color, ROOK) & back_rank_bits(color);
    const Bitboard west = rooks & (king - 1);
    const Bitboard east = rooks & ~west;

    if (king == 0)
        return 0;
    return (west ? square_bit(bits_first(west)) : 0) | (east ? square_bit(bits_last(east)) : 0);
}

static bool en_passant_is_possible(const Position *position)
{
    const Color us = position->side;
    const Square target = position->en_passant;

    return target != NO_SQUARE && square_rank(target) == rank_relative(us, RANK_6) &&
           position->board[en_passant_victim(target)] == piece_of(opponent_of(us), PAWN) &&
           position->board[target] == NO_PIECE && position->board[target + pawn_step(us)] == NO_PIECE &&
           can_capture_en_passant(position, target);
}

static void compute_keys(Position *position)
{
    position->pawn_key = position->piece_keys[WHITE] = position->piece_keys[BLACK] = 0;
    for (Bitboard squares = position_occupied(position); squares;) {
        const Square square = bits_pop(&squares);
        const Piece piece = position->board[square];
        Key *key =
            piece_type(piece) == PAWN ? &position->pawn_key : &position->piece_keys[piece_color(piece)];

        *key ^= zobrist.piece[piece][square];
    }
    position->key = position->pawn_key ^ position->piece_keys[WHITE] ^ position->piece_keys[BLACK] ^
                    zobrist.en_passant[position->en_passant] ^
                    (position->side == BLACK ? zobrist.black_to_move : 0);
    for (Bitboard rooks = position->castling_rooks; rooks;)
        position->key ^= zobrist.castling_rook[bits_pop(&rooks)];
}

void position_refresh(Position *position)
{
    position->castling_rooks =
        possible_castling_rooks(position, WHITE) | possible_castling_rooks(position, BLACK);
    if (!en_passant_is_possible(position))
        position->en_passant = NO_SQUARE;
    compute_keys(position);
    find_checks_and_pins(position, position->side);
}

static bool check_army(const Position *position, Color color, Error *error)
{
    const int kings = bits_count(position_pieces(position, color, KING));
    const int pawns = bits_count(position_pieces(position, color, PAWN));
    const int pieces = bits_count(position->by_color[color]);

    if (kings == 0)
        return FAIL(error, "%s has no king", SIDE_NAMES[color]);
    if (kings > 1)
        return FAIL(error, "%s has %d kings", SIDE_NAMES[color], kings);
    if (pawns > 8)
        return FAIL(error, "%s has %d pawns, and can have at most 8", SIDE_NAMES[color], pawns);
    if (pieces > MAX_PIECES_A_SIDE)
        return FAIL(error, "%s has %d pieces, and can have at most %d", SIDE_NAMES[color], pieces,
                    MAX_PIECES_A_SIDE);
    return true;
}

bool position_check_pieces(const Position *position, Error *error)
{
    const Bitboard stranded = position->by_type[PAWN] & (rank_bits(RANK_1) | rank_bits(RANK_8));

    if (!check_army(position, WHITE, error) || !check_army(position, BLACK, error))
        return false;
    if (stranded)
        return FAIL(error, "a pawn stands on %c%c, and none can be on the first or last rank",
                    'a' + square_file(bits_first(stranded)), '1' + square_rank(bits_first(stranded)));
    return true;
}

bool position_finish(Position *position, Error *error)
{
    const Color us = position->side;
    const Color them = opponent_of(us);

    if (!position_check_pieces(position, error))
        return false;
    position_refresh(position);
    if (square_distance(position_king(position, us), position_king(position, them)) == 1)
        return FAIL(error, "the kings stand next to each other");
    if (position_is_attacked(position, position_king(position, them), us, position_occupied(position)))
        return FAIL(error, "%s is in check, but it is %s's move", SIDE_NAMES[them], SIDE_NAMES[us]);
    if (bits_count(position->checkers) > 2)
        return FAIL(error, "%s is in check from %d pieces, and no move gives more than two checks",
                    SIDE_NAMES[us], bits_count(position->checkers));
    return true;
}

static void put_for_both_sides(Position *position, PieceType type, Square square)
{
    position_put(position, piece_of(WHITE, type), square);
    position_put(position, piece_of(BLACK, type), square_relative(BLACK, square));
}

static void put_on_free_square(Position *position, PieceType type, int free_squares_to_skip)
{
    Bitboard free_squares = rank_bits(RANK_1) & ~position_occupied(position);

    while (free_squares_to_skip-- > 0)
        bits_pop(&free_squares);
    put_for_both_sides(position, type, bits_first(free_squares));
}

/* The number's digits, in bases 4, 4, 6 and 10, place the bishops, the queen and the pair of knights. */
void position_start(Position *position, int start_number)
{
    static const int KNIGHT_PAIRS[10][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                            {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
    const int *knights = KNIGHT_PAIRS[start_number / 96];

    position_clear(position);
    put_for_both_sides(position, BISHOP, (Square)(start_number % 4 * 2 + 1));
    put_for_both_sides(position, BISHOP, (Square)(start_number / 4 % 4 * 2));
    put_on_free_square(position, QUEEN, start_number / 16 % 6);
    put_on_free_square(position, KNIGHT, knights[1]);
    put_on_free_square(position, KNIGHT, knights[0]);
    put_on_free_square(position, ROOK, 0);
    put_on_free_square(position, KING, 0);
    put_on_free_square(position, ROOK, 0);
    for (Square square = A2; square <= H2; square++)
        put_for_both_sides(position, PAWN, square);
    position->castling_rooks = position->by_type[ROOK];
    position_refresh(position);
}
