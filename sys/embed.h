/* Files that are part of the program. The path is from the project's root, and the Makefile must know that
 * the object depends on it, and compile that object without link-time optimisation. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Aligned to a cache line, and followed by a zero byte. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Embedded;

#ifdef __wasm__

/* A page downloads only the files that it needs. One that has not come yet is empty. */
Embedded embedded_downloaded(const char *path);

#define EMBED_FILE(function, path)                                                                           \
    Embedded function(void)                                                                                  \
    {                                                                                                        \
        return embedded_downloaded(path);                                                                    \
    }                                                                                                        \
    Embedded function(void)

#else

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

/* Defines `Embedded function(void)`. */
#define EMBED_FILE(function, path)                                                                           \
    extern const uint8_t function##_start[], function##_end[];                                               \
    Embedded function(void)                                                                                  \
    {                                                                                                        \
        return (Embedded){function##_start, (size_t)(function##_end - function##_start)};                    \
    }                                                                                                        \
    __asm__(EMBED_SECTION "\n.balign 64\n" EMBED_LABEL(                                                      \
        function##_start) ".incbin \"" path "\"\n" EMBED_LABEL(function##_end) ".byte 0\n.text")

#endif
