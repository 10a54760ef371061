#include "games/superking/exposure.h"

#include "games/superking/rules.h"

/* What White faces. The board says only what kind each of White's pieces is. */
typedef struct {
    const Position *board;
    Bitboard white;
    Bitboard black;
    Square king; /* Black's */
    Square en_passant;
} Scene;

static Bitboard white_pieces(const Scene *scene, PieceType type)
{
    return scene->white & scene->board->by_type[type];
}

static Bitboard targets_of(const Scene *scene, Square from)
{
    const Piece piece = scene->board->board[from];
    const Bitboard occupied = scene->white | scene->black;

    return piece == WHITE_PAWN ? white_pawn_targets(square_bit(from), occupied, scene->black)
                               : piece_attacks(piece, from, occupied) & ~scene->white;
}

/* Every piece but a pawn attacks the king from the squares that it would attack from the king's. */
static bool piece_reaches(const Scene *scene)
{
    const Bitboard occupied = scene->white | scene->black;

    for (Bitboard pieces = scene->white & ~scene->board->by_type[PAWN]; pieces;) {
        const Square from = bits_pop(&pieces);
        const Bitboard posts = piece_attacks(scene->board->board[from], scene->king, occupied);

        if ((targets_of(scene, from) | square_bit(from)) & posts)
            return true;
    }
    return false;
}

static bool pawn_reaches(const Scene *scene)
{
    const Bitboard pawns = white_pieces(scene, PAWN);

    return ((pawns | white_pawn_targets(pawns, scene->white | scene->black, scene->black)) &
            pawn_attacks(BLACK, scene->king)) != 0;
}

/* A new queen may strike back through the square that the pawn left. */
static bool promotion_reaches(const Scene *scene)
{
    for (Bitboard pawns = white_pieces(scene, PAWN) & rank_bits(RANK_7); pawns;) {
        const Square from = bits_pop(&pawns);
        const Bitboard occupied = (scene->white | scene->black) ^ square_bit(from);

        if (targets_of(scene, from) &
            (piece_attacks(WHITE_QUEEN, scene->king, occupied) | knight_attacks(scene->king)))
            return true;
    }
    return false;
}

static Bitboard aligned_sliders(const Scene *scene)
{
    return scene->white & ((bishop_rays(scene->king) & position_diagonal_sliders(scene->board)) |
                           (rook_rays(scene->king) & position_straight_sliders(scene->board)));
}

static bool discovery_reaches(const Scene *scene)
{
    for (Bitboard sliders = aligned_sliders(scene); sliders;) {
        const Square slider = bits_pop(&sliders);
        const Bitboard blockers = squares_between(scene->king, slider) & (scene->white | scene->black);

        if ((blockers & scene->white) && !bits_several(blockers) &&
            (targets_of(scene, bits_first(blockers)) & ~line_through(scene->king, slider)))
            return true;
    }
    return false;
}

static bool en_passant_reaches(const Scene *scene)
{
    const Square target = scene->en_passant;

    if (target == NO_SQUARE)
        return false;
    for (Bitboard takers = white_pieces(scene, PAWN) & pawn_attacks(BLACK, target); takers;) {
        const Bitboard occupied = (scene->white | scene->black) ^ square_bit(bits_pop(&takers)) ^
                                  square_bit(en_passant_victim(target)) ^ square_bit(target);

        if (bits_contain(pawn_attacks(WHITE, target), scene->king))
            return true;
        for (Bitboard sliders = aligned_sliders(scene); sliders;) {
            if (!(squares_between(scene->king, bits_pop(&sliders)) & occupied))
                return true;
        }
    }
    return false;
}

static bool is_exposed(const Scene *scene)
{
    return pawn_reaches(scene) || piece_reaches(scene) || promotion_reaches(scene) ||
           discovery_reaches(scene) || en_passant_reaches(scene);
}

static Scene scene_of(const Position *board)
{
    return (Scene){board, board->by_color[WHITE], board->by_color[BLACK], position_king(board, BLACK),
                   board->side == WHITE ? board->en_passant : NO_SQUARE};
}

bool king_is_exposed(const Position *board)
{
    const Scene scene = scene_of(board);

    return is_exposed(&scene);
}

bool move_exposes_king(const Position *board, Move move)
{
    const Square from = move_from(move);
    const Square to = move_to(move);
    Scene scene = scene_of(board);

    scene.black ^= square_bit(from) | square_bit(move_destination(move));
    if (move_kind(move) == MOVE_CASTLING)
        scene.black ^= square_bit(to) | square_bit(castling_rook_target(from, to));
    scene.white &= ~square_bit(move_kind(move) == MOVE_EN_PASSANT ? en_passant_victim(to) : to);
    if (from == scene.king)
        scene.king = move_destination(move);
    if (is_double_step(board, move))
        scene.en_passant = en_passant_victim(to);
    return is_exposed(&scene);
}
