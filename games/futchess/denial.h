/* Why an order is refused. */
#pragma once

#include "games/futchess/wording.h"

/* For scripts, such as "offside". */
const char *denial_code(Ruling ruling);

/* `attempt` is as attempt_prepare left it. */
Sentence denial_words(const Field *field, const Attempt *attempt, Ruling ruling);
