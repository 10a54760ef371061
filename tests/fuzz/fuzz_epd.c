#include "tests/fuzz/fuzz.h"

#include <assert.h>

#include "notation/epd.h"
#include "notation/file_kind.h"
#include "sys/utf8.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TextReader text = text_reader_of_bytes("input", data, size);
    EpdReader reader = {.text = &text};
    EpdRecord record;
    ReadOutcome outcome;
    Error error;

    file_kind_of(&text);
    while ((outcome = epd_read(&reader, &record, &error)) != READ_END) {
        if (outcome == READ_BAD) {
            fuzz_check_error(&error);
            continue;
        }
        assert(utf8_is_valid(record.id));
        for (int i = 0; i < record.best.count; i++)
            assert(move_is_legal(&record.position, record.best.moves[i]));
    }
    text_reader_close(&text);
    return 0;
}
