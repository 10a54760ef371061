#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);

    for (Dialect dialect = DIALECT_STANDARD; dialect <= DIALECT_CHESS960; dialect++) {
        Position position;
        Error error;

        if (fen_parse(text, dialect, &position, &error))
            fuzz_check_position(&position);
        else
            fuzz_check_error(&error);
    }
    free(text);
    return 0;
}
