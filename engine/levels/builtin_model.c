#include "engine/levels/builtin_model.h"

EMBED_FILE(builtin_human_model, "engine/levels/human.model");
