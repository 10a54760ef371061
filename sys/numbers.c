#include "sys/numbers.h"

#include <math.h>
#include <stdlib.h>

bool parse_integer(const char *text, int64_t *value)
{
    char *end;
    const long long parsed = strtoll(text, &end, 10);

    if (end == text || *end != '\0')
        return false;
    *value = parsed;
    return true;
}

bool parse_real(const char *text, double *value)
{
    char *end;
    const double parsed = strtod(text, &end);

    if (end == text || *end != '\0' || !isfinite(parsed))
        return false;
    *value = parsed;
    return true;
}
