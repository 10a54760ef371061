/* The check that stands between a Syzygy file and Fathom. */
#include "tests/fuzz/fuzz.h"

#include "book/tablebase_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"KQvK.rtbw", "KQvK.rtbz", "KPvK.rtbw", "KPvKP.rtbz", "KRRvKNN.rtbw"};
    const char *path = fuzz_file("table", data, size);

    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        TablebaseName name;
        Error error;

        if (tablebase_name_parse(NAMES[i], &name) &&
            !tablebase_file_check(path, &name, &(bool){false}, &error))
            fuzz_check_error(&error);
    }
    return 0;
}
