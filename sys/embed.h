/* Puts a file's bytes into the program, from the symbol NAME up to NAME_END. The path is from the project's
 * root, and the Makefile must know that the object depends on it. */
#pragma once

#if defined(__APPLE__)
#define EMBED_SECTION ".const_data"
#define EMBED_SYMBOL(name) "_" #name
#elif defined(_WIN32)
#define EMBED_SECTION ".section .rdata, \"dr\""
#define EMBED_SYMBOL(name) #name
#else
#define EMBED_SECTION ".section .rodata"
#define EMBED_SYMBOL(name) #name
#endif

#define EMBED_LABEL(name) ".globl " EMBED_SYMBOL(name) "\n" EMBED_SYMBOL(name) ":\n"

#define EMBED_FILE(name, path)                                                                               \
    __asm__(EMBED_SECTION "\n.balign 64\n" EMBED_LABEL(name) ".incbin \"" path "\"\n" EMBED_LABEL(           \
        name##_END) ".byte 0\n.text")
