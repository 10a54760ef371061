/* The named openings: an ECO code, the moves and the name, with a bar between. Families are spelt as on
 * lichess. */
#pragma once

extern const char *const OPENING_ROWS[];
extern const int OPENING_ROW_COUNT;
