#include "coach/puzzles/collection.h"

EMBED_FILE(collection_file, "coach/puzzles.epd");
