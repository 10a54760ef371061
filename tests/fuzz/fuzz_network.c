#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "eval/evaluate.h"
#include "sys/checksum.h"

/* Where docs/network.md puts them in the file. */
enum { CHECKSUM_AT = 16, SHAPE_AT = 24, WEIGHTS_AT = 64 };

static void parse_and_use(const void *bytes, size_t size)
{
    static Accumulators accumulators;
    Network network;
    Position position;
    Error error;

    if (!network_parse(&network, bytes, size, &error)) {
        fuzz_check_error(&error);
        return;
    }
    position_start(&position, STANDARD_START);
    accumulators_bind(&accumulators, &network);
    accumulators_start(&accumulators, &position);

    const Score score = evaluate(&accumulators, &position);
    assert(!score_is_win(score) && !score_is_loss(score));
    network_free(&network);
}

/* No fuzzer would guess a checksum, so the input also fills a network of the right size: its header first,
 * then its weights from the last one back. */
static void parse_completed(const uint8_t *data, size_t size)
{
    const NetworkShape smallest = {.width = WIDTH_STEP, .king_buckets = 1};
    Network blank;
    Error error;

    if (size < WEIGHTS_AT || !network_create(&blank, &smallest, &error))
        return;

    uint8_t *image = memcpy(blank.image, data, WEIGHTS_AT);
    for (size_t i = WEIGHTS_AT; i < size && i < blank.image_size; i++)
        image[blank.image_size - 1 - (i - WEIGHTS_AT)] = data[i];

    const uint64_t checksum = checksum_of(image + SHAPE_AT, blank.image_size - SHAPE_AT);
    memcpy(image + CHECKSUM_AT, &checksum, sizeof checksum);
    parse_and_use(image, blank.image_size);
    network_free(&blank);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    parse_and_use(data, size);
    parse_completed(data, size);
    return 0;
}
