#include "sys/rng.h"

#include <time.h>
#include <unistd.h>

#ifdef __wasm__
#define getpid() 0
#endif

#include "sys/clock.h"

uint64_t rng_fresh_seed(void)
{
    return rng_mix((uint64_t)clock_microseconds()) ^ rng_mix((uint64_t)time(NULL) << 22 ^ (uint64_t)getpid());
}
