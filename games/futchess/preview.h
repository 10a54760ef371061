/* An attempt in words, before it is made. */
#pragma once

#include "games/futchess/wording.h"

/* What it is, in a few words: "pass to the winger on h10". */
Sentence preview_title(const Field *field, const Attempt *attempt);

/* The title with the final chance, the path and the cost; then, on a second line, each check. */
Sentence preview_words(const Field *field, const Attempt *attempt);

/* Who has a roll against it, or will follow the player. */
Squad preview_reactors(const Field *field, const Attempt *attempt);

/* Who can run to a pass into space this turn, if it arrives. */
Squad preview_collectors(const Field *field, const Attempt *pass);

/* The chance of the best shot after a dribble that works; 0 if there can be none. */
double preview_shot_after(const Field *field, const Attempt *dribble);
