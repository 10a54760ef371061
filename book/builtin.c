#include "book/builtin.h"

#include "sys/embed.h"

EMBED_FILE(BUILTIN_BOOK, "book/builtin.bin");
