/* The routes by which people come, sign in and leave. */
#pragma once

#include "server/call.h"

bool route_new_guest(Call *call);
bool route_new_account(Call *call);
bool route_sign_in(Call *call);
bool route_sign_out(Call *call);
bool route_me(Call *call);
bool route_change_password(Call *call);
bool route_delete_me(Call *call);

/* The caller, as the field `player`. */
void accounts_write_player(Call *call);
