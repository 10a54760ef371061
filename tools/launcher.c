/* The `main` of the portable x86-64 programs. They hold the whole of Luft once for each CPU level, with the
 * level's name before every symbol; tools/make/dist.mk builds them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sys/args/command.h"
#include "sys/cpu.h"

typedef int Main(int argc, char **argv);

Main sse2_main, popcnt_main, avx2_main, pext_main, avx512_main;

static const struct {
    const char *name;
    Main *run;
} LEVELS[CPU_LEVEL_COUNT] = {
    [CPU_SSE2] = {"sse2", sse2_main},       [CPU_POPCNT] = {"popcnt", popcnt_main},
    [CPU_AVX2] = {"avx2", avx2_main},       [CPU_PEXT] = {"pext", pext_main},
    [CPU_AVX512] = {"avx512", avx512_main},
};

int main(int argc, char **argv)
{
    const CpuLevel highest = cpu_level(cpu_facts());
    const char *wanted = getenv("LUFT_CPU");

    if (wanted == NULL || wanted[0] == '\0')
        return LEVELS[highest].run(argc, argv);
    for (CpuLevel level = CPU_SSE2; level <= highest; level++) {
        if (strcmp(wanted, LEVELS[level].name) == 0)
            return LEVELS[level].run(argc, argv);
    }
    fputs("luft: on this processor LUFT_CPU must be one of:", stderr);
    for (CpuLevel level = CPU_SSE2; level <= highest; level++)
        fprintf(stderr, " %s", LEVELS[level].name);
    fputc('\n', stderr);
    return EXIT_BAD_INPUT;
}
