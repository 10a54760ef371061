/* Tells a file of positions from a file of games by what it holds, since names are often wrong. */
#pragma once

#include "notation/text_reader.h"

typedef enum { FILE_OF_GAMES, FILE_OF_POSITIONS } FileKind;

/* Looks at the first lines of a reader that is still unused, and leaves it so. */
FileKind file_kind_of(TextReader *reader);
