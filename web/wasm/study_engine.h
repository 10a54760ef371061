#pragma once

#include "engine/engine.h"

/* The worker's one engine, whose table lasts from call to call. NULL if it cannot be made. */
Engine *study_engine(Error *error);
