/* A piece of ours can change the number of their replies in three ways: by standing in the way of one, by
 * standing in the way of our own attack on their king's squares, or by attacking those squares itself.
 * Their knights never care, since a capture counts the same as a move to an empty square. */
#include "perft/influence.h"

#include "movegen/moves.h"

typedef struct {
    const Position *position;
    Color them;
    Square king; /* theirs */
    Bitboard ours;
    Bitboard theirs;
    Bitboard walls; /* what is sure to stop a ray: any other piece may be the one that was lifted */
} Scene;

static Bitboard pawn_paths(const Scene *scene)
{
    const Color them = scene->them;
    const Bitboard ahead = bits_forward(them, position_pieces(scene->position, them, PAWN));
    const Bitboard halfway = ahead & rank_bits(rank_relative(them, RANK_3)) & ~scene->walls;

    return ahead | bits_west(ahead) | bits_east(ahead) | bits_forward(them, halfway);
}

/* A piece at the edge of the board cuts no ray short, and taking it is one move like any other. */
static Bitboard slider_paths(const Scene *scene)
{
    Bitboard paths = 0;

    for (Bitboard sliders = scene->theirs & position_diagonal_sliders(scene->position); sliders;) {
        const Square from = bits_pop(&sliders);

        paths |= bishop_attacks(from, scene->walls) & bishop_blockers(from);
    }
    for (Bitboard sliders = scene->theirs & position_straight_sliders(scene->position); sliders;) {
        const Square from = bits_pop(&sliders);

        paths |= rook_attacks(from, scene->walls) & rook_blockers(from);
    }
    return paths;
}

typedef struct {
    Bitboard must_be_empty;
    Bitboard must_be_safe;
} KingPaths;

/* What their king needs for its steps and for castling. Its own square is left to the tests for check. */
static KingPaths king_paths(const Scene *scene)
{
    KingPaths paths = {.must_be_safe = king_attacks(scene->king) & ~scene->theirs};

    for (Bitboard rooks = scene->position->castling_rooks & scene->theirs; rooks;) {
        const Square rook = bits_pop(&rooks);

        if (squares_between(scene->king, rook) & scene->theirs)
            continue;
        paths.must_be_empty |= castling_clearance(scene->king, rook);
        paths.must_be_safe |= castling_king_path(scene->king, rook) & ~square_bit(scene->king);
    }
    return paths;
}

/* The squares on which a piece would screen their king from a check or a pin by one of `sliders`, or screen
 * a square of `zone` from its attack. */
ALWAYS_INLINE Bitboard screens(const Scene *scene, Piece like, Bitboard sliders, Bitboard zone)
{
    Bitboard squares = 0;

    while (sliders) {
        const Square from = bits_pop(&sliders);
        const Bitboard rays = like == WHITE_BISHOP ? bishop_rays(from) : rook_rays(from);
        Bitboard targets =
            (piece_attacks(like, from, scene->theirs) & zone) | (rays & square_bit(scene->king));

        while (targets)
            squares |= squares_between(from, bits_pop(&targets));
    }
    return squares;
}

/* From where a slider checks their king, or pins a piece to it. */
ALWAYS_INLINE Bitboard checks_and_pins(const Scene *scene, Piece like)
{
    const Bitboard shields = piece_attacks(like, scene->king, scene->walls) & scene->theirs;

    return piece_attacks(like, scene->king, scene->walls ^ shields);
}

/* A double step to one of these squares may give them a capture en passant. */
static Bitboard beside_their_pawns(const Scene *scene)
{
    const Bitboard pawns =
        position_pieces(scene->position, scene->them, PAWN) & rank_bits(rank_relative(scene->them, RANK_5));

    return bits_west(pawns) | bits_east(pawns);
}

Influence influence_on_replies(const Position *position)
{
    const Color us = position->side;
    const Color them = opponent_of(us);
    const Scene scene = {
        .position = position,
        .them = them,
        .king = position_king(position, them),
        .ours = position->by_color[us],
        .theirs = position->by_color[them],
        .walls = position->by_color[them] | position_pieces(position, us, PAWN),
    };
    const KingPaths paths = king_paths(&scene);
    const Bitboard zone = paths.must_be_safe;
    const Bitboard in_the_way =
        scene.theirs | pawn_paths(&scene) | slider_paths(&scene) | paths.must_be_empty |
        screens(&scene, WHITE_BISHOP, scene.ours & position_diagonal_sliders(position), zone) |
        screens(&scene, WHITE_ROOK, scene.ours & position_straight_sliders(position), zone);

    /* Attacks are mutual: a piece attacks a square from wherever the same piece on that square would. */
    const Bitboard pawn = bits_pawn_attacks(them, zone | square_bit(scene.king));
    Bitboard knight = knight_attacks(scene.king);
    Bitboard bishop = checks_and_pins(&scene, WHITE_BISHOP);
    Bitboard rook = checks_and_pins(&scene, WHITE_ROOK);
    Bitboard king = 0;

    for (Bitboard squares = zone; squares;) {
        const Square square = bits_pop(&squares);

        knight |= knight_attacks(square);
        bishop |= bishop_attacks(square, scene.walls);
        rook |= rook_attacks(square, scene.walls);
        king |= king_attacks(square);
    }
    return (Influence){{
        [PAWN] = in_the_way | pawn | beside_their_pawns(&scene),
        [KNIGHT] = in_the_way | knight,
        [BISHOP] = in_the_way | bishop,
        [ROOK] = in_the_way | rook,
        [QUEEN] = in_the_way | bishop | rook,
        [KING] = in_the_way | king,
    }};
}
