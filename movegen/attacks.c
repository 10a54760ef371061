#include "movegen/attacks.h"

#include "movegen/magics.h"

typedef struct {
    int files;
    int ranks;
} Step;

/* The sum over all squares of two to the number of relevant blockers. */
enum { BISHOP_ENTRIES = 5248, ROOK_ENTRIES = 102400 };

AttackTables attack_tables;
static Bitboard slider_attacks[BISHOP_ENTRIES + ROOK_ENTRIES];

static const Step BISHOP_STEPS[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const Step ROOK_STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const Step KNIGHT_STEPS[] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

static Bitboard walk(Square square, Step step, Bitboard occupied)
{
    Bitboard reached = 0;
    int file = (int)square_file(square) + step.files;
    int rank = (int)square_rank(square) + step.ranks;

    while (file >= 0 && file < 8 && rank >= 0 && rank < 8 && !(reached & occupied)) {
        reached |= square_bit(square_at((File)file, (Rank)rank));
        file += step.files;
        rank += step.ranks;
    }
    return reached;
}

Bitboard attacks_by_walking(PieceType slider, Square square, Bitboard occupied)
{
    const Step *steps = slider == BISHOP ? BISHOP_STEPS : ROOK_STEPS;
    Bitboard attacks = 0;

    for (int i = 0; i < COUNT_OF(ROOK_STEPS); i++)
        attacks |= walk(square, steps[i], occupied);
    return attacks;
}

/* A piece on the last square of a ray hides nothing, so the edges do not count. */
Bitboard attacks_relevant_blockers(PieceType slider, Square square)
{
    const Bitboard edge_ranks = (rank_bits(RANK_1) | rank_bits(RANK_8)) & ~rank_bits(square_rank(square));
    const Bitboard edge_files = (file_bits(FILE_A) | file_bits(FILE_H)) & ~file_bits(square_file(square));

    return attacks_by_walking(slider, square, 0) & ~(edge_ranks | edge_files);
}

/* Returns the first entry that is still free. */
static Bitboard *build_slider(PieceType slider, Square square, Bitboard *entries)
{
    SliderTable *table = slider == BISHOP ? &attack_tables.bishop[square] : &attack_tables.rook[square];
    Bitboard occupied = 0;

    table->blockers = attacks_relevant_blockers(slider, square);
    table->attacks = entries;
#if !LUFT_USES_PEXT
    table->magic = slider == BISHOP ? BISHOP_MAGICS[square] : ROOK_MAGICS[square];
    table->shift = (uint64_t)(64 - bits_count(table->blockers));
#endif
    do {
        entries[slider_index(table, occupied)] = attacks_by_walking(slider, square, occupied);
        occupied = (occupied - table->blockers) & table->blockers; /* the next subset */
    } while (occupied != 0);
    return entries + (1 << bits_count(table->blockers));
}

static void build_leapers(Square square)
{
    attack_tables.pawn[WHITE][square] = bits_pawn_attacks(WHITE, square_bit(square));
    attack_tables.pawn[BLACK][square] = bits_pawn_attacks(BLACK, square_bit(square));
    attack_tables.king[square] =
        attacks_by_walking(BISHOP, square, ALL_SQUARES) | attacks_by_walking(ROOK, square, ALL_SQUARES);
    for (int i = 0; i < COUNT_OF(KNIGHT_STEPS); i++)
        attack_tables.knight[square] |= walk(square, KNIGHT_STEPS[i], ALL_SQUARES);
}

static void build_lines(Piece slider, Square from)
{
    const Bitboard rays = piece_attacks(slider, from, 0);

    for (Bitboard targets = rays; targets;) {
        const Square to = bits_pop(&targets);
        const Bitboard ends = square_bit(from) | square_bit(to);

        attack_tables.line[from][to] = (rays & piece_attacks(slider, to, 0)) | ends;
        attack_tables.between[from][to] = piece_attacks(slider, from, ends) & piece_attacks(slider, to, ends);
    }
}

void attacks_init(void)
{
    Bitboard *free_entries = slider_attacks;

    for (Square square = A1; square <= H8; square++) {
        build_leapers(square);
        free_entries = build_slider(BISHOP, square, free_entries);
        free_entries = build_slider(ROOK, square, free_entries);
        attack_tables.bishop_rays[square] = bishop_attacks(square, 0);
        attack_tables.rook_rays[square] = rook_attacks(square, 0);
    }
    for (Square square = A1; square <= H8; square++) {
        build_lines(WHITE_BISHOP, square);
        build_lines(WHITE_ROOK, square);
    }
}
