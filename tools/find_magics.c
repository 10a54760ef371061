/* Prints movegen/magics.h. `make magics` runs it; the seed is fixed, so the result never changes. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "movegen/attacks.h"
#include "sys/rng.h"

enum { MOST_SUBSETS = 1 << 12 };

/* Two sets of blockers may share an index only if they give the same attacks. */
static bool is_magic(uint64_t candidate, PieceType slider, Square square)
{
    const Bitboard blockers = attacks_relevant_blockers(slider, square);
    Bitboard seen[MOST_SUBSETS];
    Bitboard occupied = 0;

    if (bits_count(blockers * candidate >> 56) < 6)
        return false;
    memset(seen, 0, sizeof seen[0] << bits_count(blockers));
    do {
        const Bitboard attacks = attacks_by_walking(slider, square, occupied);
        Bitboard *entry = &seen[occupied * candidate >> (64 - bits_count(blockers))];

        if (*entry != 0 && *entry != attacks)
            return false;
        *entry = attacks;
        occupied = (occupied - blockers) & blockers;
    } while (occupied != 0);
    return true;
}

/* Numbers with few bits set are far more likely to work. */
static uint64_t sparse_number(Rng *rng)
{
    uint64_t number = UINT64_MAX;

    for (int i = 0; i < 3; i++)
        number &= rng_next(rng);
    return number;
}

static void print_magics(const char *name, PieceType slider, Rng *rng)
{
    printf("\nstatic const uint64_t %s[64] = {", name);
    for (Square square = A1; square <= H8; square++) {
        uint64_t candidate = sparse_number(rng);

        while (!is_magic(candidate, slider, square))
            candidate = sparse_number(rng);
        printf("%s0x%016" PRIx64 "U,", square % 5 == 0 ? "\n    " : " ", candidate);
    }
    printf("\n};\n");
}

int main(void)
{
    Rng rng = rng_seeded(1);

    printf("/* Written by tools/find_magics.c. */\n#pragma once\n\n#include <stdint.h>\n");
    print_magics("BISHOP_MAGICS", BISHOP, &rng);
    print_magics("ROOK_MAGICS", ROOK, &rng);
    return 0;
}
