/* The commands of luft-train. Each is in the file of its name. */
#pragma once

#include "sys/args/command.h"

extern const Command GENERATE_COMMAND;
extern const Command TRAIN_COMMAND;
extern const Command FIT_COMMAND;
extern const Command HUMAN_COMMAND;
