#include "engine/parameters.h"

#ifdef LUFT_TUNING

#define DEFINE_PARAMETER(name, value, least, most) int name = (value);
#define LIST_PARAMETER(name, value, least, most) {#name, &(name), value, least, most},

SEARCH_PARAMETERS(DEFINE_PARAMETER)

const SearchParameter TUNED_PARAMETERS[] = {SEARCH_PARAMETERS(LIST_PARAMETER){0}};

#else

const SearchParameter TUNED_PARAMETERS[] = {{0}};

#endif
