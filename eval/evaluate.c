#include "eval/evaluate.h"

#include "movegen/see.h"
#include "sys/numbers.h"

enum { BARE_KING_BONUS = 900, EDGE_BONUS = 20, BISHOP_CORNER_BONUS = 60, NEARNESS_BONUS = 14 };

static bool has_bishop_pair(Bitboard bishops)
{
    return (bishops & LIGHT_SQUARES) && (bishops & ~LIGHT_SQUARES);
}

/* These three look at the whole board, since the other side has only its king. */
static bool pieces_force_mate(const Position *position)
{
    const Bitboard bishops = position->by_type[BISHOP];
    const Bitboard knights = position->by_type[KNIGHT];

    return position_straight_sliders(position) || has_bishop_pair(bishops) || (bishops && knights) ||
           bits_count(knights) > 2;
}

static int material_on_board(const Position *position)
{
    int material = 0;

    for (PieceType type = PAWN; type < KING; type++)
        material += SEE_VALUES[type] * bits_count(position->by_type[type]);
    return material;
}

static int cornering_bonus(const Position *position, Square bare_king)
{
    const int file = (int)square_file(bare_king);
    const int rank = (int)square_rank(bare_king);
    const Bitboard bishops = position->by_type[BISHOP];

    if (position_straight_sliders(position) || has_bishop_pair(bishops) || !bishops)
        return EDGE_BONUS * (max_int(3 - file, file - 4) + max_int(3 - rank, rank - 4));
    /* Bishop and knight mate only in a corner of the bishop's colour: far from the other long diagonal. */
    return BISHOP_CORNER_BONUS * abs(bishops & LIGHT_SQUARES ? file - rank : file + rank - 7);
}

/* To the network all such positions are simply won, which gives the search nothing to climb. */
static Score drive_bare_king(const Position *position, Color strong)
{
    const Square bare_king = position_king(position, opponent_of(strong));
    const Score score = BARE_KING_BONUS + material_on_board(position) + cornering_bonus(position, bare_king) -
                        NEARNESS_BONUS * square_distance(position_king(position, strong), bare_king);

    return position->side == strong ? score : -score;
}

Score evaluate(Accumulators *accumulators, const Position *position)
{
    const bool white_is_bare = !bits_several(position->by_color[WHITE]);

    if (white_is_bare || !bits_several(position->by_color[BLACK])) {
        if (pieces_force_mate(position))
            return drive_bare_king(position, white_is_bare ? BLACK : WHITE);
        if (!position->by_type[PAWN])
            return SCORE_DRAW;
    }
    return clamp_int(accumulators_score(accumulators, position), -SCORE_LARGEST_ESTIMATE,
                     SCORE_LARGEST_ESTIMATE);
}
