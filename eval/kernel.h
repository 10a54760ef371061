/* The network's inner loops, once for each instruction set. All give exactly the same results: sums wrap
 * around in 16 or 32 bits. Every pointer is aligned to a cache line. */
#pragma once

#include "eval/threat_inputs.h"

typedef struct {
    const int16_t *added;
    const int16_t *removed;
} PieceRowPair;

typedef struct {
    const ThreatWeights *added;
    const ThreatWeights *removed;
} ThreatRowPair;

/* In pairs, so that each kind needs one loop, and the threat rows' biases cancel. */
typedef struct {
    int piece_count;
    int threat_count;
    PieceRowPair pieces[2 * MAX_PIECES_A_SIDE];
    ThreatRowPair threats[MAX_THREATS];
} RowChanges;

/* `out` may be `in`. */
typedef struct {
    const char *name;
    bool (*runs_here)(void);
    void (*update)(int16_t *out, const int16_t *in, const RowChanges *rows, size_t width,
                   size_t threat_width);

    /* The sum of each weight times the square of its clipped unit, over both halves. */
    int32_t (*output)(const int16_t *mover, const int16_t *waiter, const int16_t *weights, size_t width);
} Kernel;

extern const Kernel KERNEL_PLAIN;
extern const Kernel KERNEL_NEON;
extern const Kernel KERNEL_SIMD128;
extern const Kernel KERNEL_SSE2;
extern const Kernel KERNEL_AVX2;
extern const Kernel KERNEL_AVX512;

/* Those that were compiled for this kind of processor; ends with NULL. */
extern const Kernel *const KERNELS[];

/* KERNEL's, for code that a portable program shares between CPU levels. */
const char *kernel_name(void);

/* The one that this build plays with. -DKERNEL=KERNEL_PLAIN chooses another. */
#ifndef KERNEL
#if defined(__AVX512BW__)
#define KERNEL KERNEL_AVX512
#elif defined(__AVX2__)
#define KERNEL KERNEL_AVX2
#elif defined(__x86_64__)
#define KERNEL KERNEL_SSE2
#elif defined(__aarch64__)
#define KERNEL KERNEL_NEON
#elif defined(__wasm_simd128__)
#define KERNEL KERNEL_SIMD128
#else
#define KERNEL KERNEL_PLAIN
#endif
#endif
