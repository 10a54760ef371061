/* The bytes of human.model, which `luft-train human` learnt. */
#pragma once

#include "sys/embed.h"

Embedded builtin_human_model(void);
