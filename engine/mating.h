/* Quiescence looks only at captures, and would stop one move short of many a mate. */
#pragma once

#include "engine/frame.h"

/* A quiet move of a piece that mates by its own check, or NO_MOVE. The frame's threats must be set. */
Move quiet_mate_in_one(const Frame *frame);
