#include "eval/embedded.h"

#if defined(__APPLE__)
#define READ_ONLY_SECTION ".const_data"
#define SYMBOL(name) "_" #name
#elif defined(_WIN32)
#define READ_ONLY_SECTION ".section .rdata, \"dr\""
#define SYMBOL(name) #name
#else
#define READ_ONLY_SECTION ".section .rodata"
#define SYMBOL(name) #name
#endif

// clang-format off
__asm__(READ_ONLY_SECTION "\n"
        ".globl " SYMBOL(luft_embedded_network) "\n"
        ".globl " SYMBOL(luft_embedded_network_size) "\n"
        ".balign 64\n"
        SYMBOL(luft_embedded_network) ":\n"
        ".incbin \"" EVALFILE "\"\n"
        "1:\n"
        ".balign 4\n"
        SYMBOL(luft_embedded_network_size) ":\n"
        ".long 1b - " SYMBOL(luft_embedded_network) "\n"
        ".text\n");
// clang-format on
