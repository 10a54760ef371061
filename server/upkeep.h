/* Clears what has expired, a little at a time so that no game waits for it. */
#pragma once

#include "server/referee.h"

void upkeep_run(Referee *referee);
