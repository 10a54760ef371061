/* The chance of each roll, and who gets one. Nothing here asks whether an order is allowed. */
#pragma once

#include "games/futchess/attempt.h"

int odds_of_tackle(const Field *field, const Footballer *tackler, const Footballer *carrier);
int odds_of_reactive_tackle(const Field *field, const Footballer *tackler, const Footballer *carrier);
int odds_of_push(const Field *field, const Footballer *pusher, const Footballer *pushed);

/* Both fill in the way and the checks of an attempt whose actor and squares are set, and for a shot
 * `after_dribble`. */
void odds_of_pass(const Field *field, Attempt *attempt);
void odds_of_shot(const Field *field, Attempt *attempt);

/* Fills in the checks for the attempt's way. */
void odds_of_dribble(const Field *field, Attempt *attempt);
