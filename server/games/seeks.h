/* Quick match. A seek looks for its match whenever its owner asks about it. */
#pragma once

#include "server/call.h"

bool route_new_seek(Call *call);
bool route_seek(Call *call);
bool route_cancel_seek(Call *call);
