#include "train/openings.h"

#include <stdlib.h>
#include <string.h>

#include "notation/fen.h"
#include "notation/words.h"
#include "sys/files.h"

bool openings_add(Openings *openings, const Position *position, Error *error)
{
    if (openings->count == openings->capacity) {
        const int capacity = openings->capacity * 2 + 1024;
        Position *grown = realloc(openings->positions, (size_t)capacity * sizeof *grown);

        if (grown == NULL)
            return FAIL(error, "not enough memory for the openings");
        openings->positions = grown;
        openings->capacity = capacity;
    }
    openings->positions[openings->count++] = *position;
    return true;
}

bool openings_add_file(Openings *openings, const char *path, Error *error)
{
    Bytes bytes;
    if (!file_read_all(path, 1 << 30, &bytes, error))
        return false;
    for (char *line = strtok((char *)bytes.data, "\r\n"); line != NULL; line = strtok(NULL, "\r\n")) {
        Position position;
        const char *cursor = line;
        if (!fen_read(&cursor, DIALECT_STANDARD, &position, error) ||
            !openings_add(openings, &position, error))
            return false;
    }
    free(bytes.data);
    return true;
}

void openings_free(Openings *openings)
{
    free(openings->positions);
    *openings = (Openings){0};
}
