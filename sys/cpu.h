/* What an x86-64 processor can do, in the steps for which `make dist` compiles Luft. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Each can run the code of those before it. */
typedef enum {
    CPU_SSE2,   /* every x86-64 */
    CPU_POPCNT, /* with SSE4.1 */
    CPU_AVX2,   /* with BMI1, BMI2 and FMA */
    CPU_PEXT,   /* the same, where PEXT is fast */
    CPU_AVX512, /* F and BW */
    CPU_LEVEL_COUNT
} CpuLevel;

/* The answers to CPUID and XGETBV that matter. */
typedef struct {
    bool is_amd;                /* or Hygon, which builds AMD's design */
    uint32_t signature;         /* leaf 1, EAX */
    uint32_t features;          /* leaf 1, ECX */
    uint32_t extended_features; /* leaf 7, EBX */
    uint32_t saved_registers;   /* XCR0: what the operating system keeps when it switches threads */
} CpuFacts;

/* All zero on other architectures. */
CpuFacts cpu_facts(void);

CpuLevel cpu_level(CpuFacts facts);
