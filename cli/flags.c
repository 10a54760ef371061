#include "cli/flags.h"

#include "engine/engine.h"
#include "sys/numbers.h"
#include "sys/rng.h"

const Flag FLAG_JSON = {"json", FLAG_IS_SWITCH, .help = "Write JSON, one object a line"};
const Flag FLAG_THREADS = {"threads", FLAG_IS_INTEGER, "N", "Threads to use", "1", 1, MAX_THREADS};
const Flag FLAG_HASH = {"hash", FLAG_IS_INTEGER, "MB", "Size of the hash table", "16", 1, MAX_HASH_MB};
const Flag FLAG_SEED = {"seed", FLAG_IS_INTEGER, "N", "Repeat the same random choices; otherwise they vary",
                        .max = INT64_MAX};

uint64_t flags_seed(const Arguments *arguments)
{
    return flag_given(arguments, &FLAG_SEED) ? (uint64_t)flag_integer(arguments, &FLAG_SEED)
                                             : rng_fresh_seed();
}

bool flags_read_depth(const Arguments *arguments, int least, int most, int *depth, Error *error)
{
    int64_t value;

    if (!parse_integer(arguments->operands[0], &value) || value < least || value > most)
        return FAIL(error, "the depth must be a whole number from %d to %d, not '%.60s'", least, most,
                    arguments->operands[0]);
    *depth = (int)value;
    return true;
}
