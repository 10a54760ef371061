#include "train/player.h"

Player *self_player_create(const PlayerSettings *settings, Error *error)
{
    (void)settings;
    error_set(error, "name a teacher with --engine");
    return NULL;
}
