#include "book/builtin.h"

EMBED_FILE(builtin_book, "book/builtin.bin");
