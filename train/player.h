/* Whoever plays and scores the training games. */
#pragma once

#include "movegen/game_record.h"
#include "train/games_file.h"

typedef struct {
    const char *teacher; /* a UCI engine's command, or NULL for Luft's own search */
    int depth;           /* 0 for no limit */
    int64_t nodes;       /* likewise */
} PlayerSettings;

typedef struct Player Player;

struct Player {
    bool (*label)(Player *player, const GameRecord *record, Label *label, Error *error);
    void (*destroy)(Player *player);
};

Player *self_player_create(const PlayerSettings *settings, Error *error);
