#include "train/endings.h"

#include <stdlib.h>

#include "book/tablebase.h"
#include "sys/numbers.h"

enum { FEWEST_MEN = 4, MOST_MEN = 12, LARGEST_LEAD = 4, ANY_LEAD_ONE_IN = 6, SMALLEST_WIN = 350 };

/* About as often as each is left on the board in real endings. */
static const PieceType TYPES[] = {PAWN,   PAWN,   PAWN,   PAWN, PAWN, PAWN,
                                  KNIGHT, BISHOP, BISHOP, ROOK, ROOK, QUEEN};

static void put_anywhere(Position *position, Piece piece, Rng *rng)
{
    const Bitboard ends = piece_type(piece) == PAWN ? rank_bits(RANK_1) | rank_bits(RANK_8) : 0;
    Square square;

    do
        square = (Square)rng_below(rng, SQUARE_COUNT);
    while (bits_contain(position_occupied(position) | ends, square));
    position_put(position, piece, square);
}

void ending_at_random(Position *position, Rng *rng)
{
    /* The smaller of two draws, since the fewer the men, the more there is to know exactly. */
    const int men = FEWEST_MEN + min_int(rng_below(rng, MOST_MEN - FEWEST_MEN + 1),
                                         rng_below(rng, MOST_MEN - FEWEST_MEN + 1));
    const bool takes_any_lead = rng_below(rng, ANY_LEAD_ONE_IN) == 0;
    Error illegal;

    do {
        position_clear(position);
        put_anywhere(position, WHITE_KING, rng);
        put_anywhere(position, BLACK_KING, rng);
        for (int placed = COLOR_COUNT; placed < men; placed++)
            put_anywhere(position, piece_of((Color)rng_below(rng, 2), TYPES[rng_below(rng, COUNT_OF(TYPES))]),
                         rng);
    } while ((!takes_any_lead && abs(position_lead(position, WHITE, PIECE_POINTS)) > LARGEST_LEAD) ||
             !position_finish(position, &illegal));
}

int16_t ending_true_label(const Position *position, int16_t label)
{
    switch (tablebase_probe(position)) {
    case TABLEBASE_UNKNOWN:
        return label;
    case TABLEBASE_WIN:
        return (int16_t)max_int(label, SMALLEST_WIN);
    case TABLEBASE_LOSS:
        return (int16_t)min_int(label, -SMALLEST_WIN);
    default:
        return 0;
    }
}
