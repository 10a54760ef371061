#include "sys/cpu.h"

enum {
    HAS_SSE3 = 1 << 0,
    HAS_SSSE3 = 1 << 9,
    HAS_FMA = 1 << 12,
    HAS_SSE41 = 1 << 19,
    HAS_SSE42 = 1 << 20,
    HAS_POPCNT = 1 << 23,
    HAS_XGETBV = 1 << 27,
    HAS_AVX = 1 << 28
};
enum {
    HAS_BMI1 = 1 << 3,
    HAS_AVX2 = 1 << 5,
    HAS_BMI2 = 1 << 8,
    HAS_AVX512F = 1 << 16,
    HAS_AVX512BW = 1 << 30
};
enum { SAVES_AVX = 0x06, SAVES_AVX512 = 0xe6 };
enum { AMD_ZEN_3_FAMILY = 0x19 };

#ifdef __x86_64__

#include <cpuid.h>

CpuFacts cpu_facts(void)
{
    enum { HYGON_EBX = 0x6f677948 };
    CpuFacts facts = {0};
    unsigned vendor = 0;
    unsigned unused;

    __get_cpuid(0, &unused, &vendor, &unused, &unused);
    facts.is_amd = vendor == signature_AMD_ebx || vendor == HYGON_EBX;
    __get_cpuid(1, &facts.signature, &unused, &facts.features, &unused);
    __get_cpuid_count(7, 0, &unused, &facts.extended_features, &unused, &unused);
    if (facts.features & HAS_XGETBV)
        __asm__ volatile("xgetbv" : "=a"(facts.saved_registers), "=d"(unused) : "c"(0));
    return facts;
}

#else

CpuFacts cpu_facts(void)
{
    return (CpuFacts){0};
}

#endif

static bool has_all(uint32_t bits, uint32_t wanted)
{
    return (bits & wanted) == wanted;
}

static bool has_slow_pext(CpuFacts facts)
{
    const uint32_t family = (facts.signature >> 8 & 0xf) + (facts.signature >> 20 & 0xff);

    return facts.is_amd && family < AMD_ZEN_3_FAMILY;
}

CpuLevel cpu_level(CpuFacts facts)
{
    if (!has_all(facts.features, HAS_SSE3 | HAS_SSSE3 | HAS_SSE41 | HAS_POPCNT))
        return CPU_SSE2;
    if (!has_all(facts.features, HAS_SSE42 | HAS_AVX | HAS_FMA) ||
        !has_all(facts.saved_registers, SAVES_AVX) ||
        !has_all(facts.extended_features, HAS_AVX2 | HAS_BMI1 | HAS_BMI2))
        return CPU_POPCNT;
    if (has_slow_pext(facts))
        return CPU_AVX2;
    if (!has_all(facts.extended_features, HAS_AVX512F | HAS_AVX512BW) ||
        !has_all(facts.saved_registers, SAVES_AVX512))
        return CPU_PEXT;
    return CPU_AVX512;
}
