/* The input is a client's side of a conversation. It is followed by `quit`, which stops every search. */
#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "sys/text_buffer.h"
#include "uci/uci.h"

/* These may rightly run for hours, take all the memory or touch any file. */
static bool asks_too_much(const char *text)
{
    static const char *const WORDS[] = {"perft", "bench", "genfens", "hash", "threads", "file", "path"};

    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strcasestr(text, WORDS[i]) != NULL)
            return true;
    }
    return false;
}

static void converse(const TextBuffer *script)
{
    char *output = NULL;
    size_t size;
    const UciSetup setup = {.input = fmemopen(script->data, script->length, "r"),
                            .output = open_memstream(&output, &size),
                            .clock = clock_now};
    Error error;
    const bool ran = uci_run(&setup, &error);

    fclose(setup.input);
    fclose(setup.output);
    assert(ran && (size == 0 || output[size - 1] == '\n'));
    free(output);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    TextBuffer script = {0};

    text_buffer_add(&script, "%s\nquit\n", text);
    if (!asks_too_much(text))
        converse(&script);
    text_buffer_free(&script);
    free(text);
    return 0;
}
