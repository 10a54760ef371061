/* `luft play --history`. */
#pragma once

#include "cli/store/store.h"

bool play_history_print(Store *store, bool as_json, Error *error);
