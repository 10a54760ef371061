/* Reads one typed move of Super King, and says why if it is not allowed. */
#pragma once

#include "coach/refusal.h"
#include "games/superking/record.h"

/* Unless the verdict is SAN_READ, `refusal` says why not. It does not ask whether the game is drawn. */
SanVerdict super_read_move(const SuperRecord *record, const char *text, Move *move, Refusal *refusal);
