/* Routes about the server itself. */
#pragma once

#include "server/call.h"

bool route_about(Call *call);
bool route_health(Call *call);
bool route_metrics(Call *call);
bool route_test_clock(Call *call);
