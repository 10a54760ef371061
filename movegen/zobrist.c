#include "movegen/zobrist.h"

#include "sys/rng.h"

ZobristKeys zobrist;

void zobrist_init(void)
{
    Rng rng = rng_seeded(0x4c756674); /* "Luft" */

    for (Square square = A1; square <= H8; square++) {
        for (Piece piece = WHITE_PAWN; piece < NO_PIECE; piece++)
            zobrist.piece[piece][square] = rng_next(&rng);
        zobrist.castling_rook[square] = rng_next(&rng);
        zobrist.en_passant[square] = rng_next(&rng);
    }
    zobrist.black_to_move = rng_next(&rng);
}
