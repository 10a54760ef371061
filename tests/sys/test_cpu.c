#include "sys/cpu.h"
#include "tests/support/testing.h"

/* Modelled on these processors. */
static const CpuFacts CORE_2 = {false, 0x10676, 0x0008e3fd, 0, 0};
static const CpuFacts PHENOM_2 = {true, 0x100f42, 0x00802009, 0, 0};
static const CpuFacts SANDY_BRIDGE = {false, 0x206a7, 0x1fbae3ff, 0, 0x07};
static const CpuFacts HASWELL = {false, 0x306c3, 0x7ffafbff, 0x000027ab, 0x07};
static const CpuFacts ZEN_2 = {true, 0x870f10, 0x7ed8320b, 0x219c91a9, 0x07};
static const CpuFacts ZEN_3 = {true, 0xa20f10, 0x7ed8320b, 0x219c97a9, 0x207};
static const CpuFacts SKYLAKE_X = {false, 0x50654, 0x7ffefbff, 0xd39ffffb, 0xff};

static CpuFacts saving(CpuFacts facts, uint32_t registers)
{
    facts.saved_registers = registers;
    return facts;
}

TEST(each_processor_gets_the_highest_level_that_it_runs)
{
    assert_int_equal(cpu_level(CORE_2), CPU_SSE2);
    assert_int_equal(cpu_level(PHENOM_2), CPU_SSE2);
    assert_int_equal(cpu_level(SANDY_BRIDGE), CPU_POPCNT);
    assert_int_equal(cpu_level(HASWELL), CPU_PEXT);
    assert_int_equal(cpu_level(SKYLAKE_X), CPU_AVX512);
}

TEST(amd_uses_pext_from_zen_3_on)
{
    assert_int_equal(cpu_level(ZEN_2), CPU_AVX2);
    assert_int_equal(cpu_level(ZEN_3), CPU_PEXT);
}

TEST(registers_that_the_system_does_not_save_are_not_used)
{
    assert_int_equal(cpu_level(saving(HASWELL, 0x03)), CPU_POPCNT);
    assert_int_equal(cpu_level(saving(SKYLAKE_X, 0x07)), CPU_PEXT);
}
RUN_TESTS(cmocka_unit_test(each_processor_gets_the_highest_level_that_it_runs),
          cmocka_unit_test(amd_uses_pext_from_zen_3_on),
          cmocka_unit_test(registers_that_the_system_does_not_save_are_not_used))
