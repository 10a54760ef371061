/* Luft's own search as the player. */
#include <stdlib.h>

#include "engine/engine.h"
#include "train/player.h"

enum { HASH_MEGABYTES = 2 };

typedef struct {
    Player player;
    Engine *engine;
    SearchLimits limits;
} SelfPlayer;

static bool self_label(Player *player, const GameRecord *record, Label *label, Error *error)
{
    SelfPlayer *self = (SelfPlayer *)player;
    const Line *line = engine_search(self->engine, record, &self->limits, NULL).lines;

    if (line->length == 0)
        return FAIL(error, "there is no move to play");
    label->move = line->moves[0];
    label->score = (int16_t)(score_is_win(line->score)    ? LABEL_MATE
                             : score_is_loss(line->score) ? -LABEL_MATE
                                                          : line->score);
    return true;
}

static void self_destroy(Player *player)
{
    engine_destroy(((SelfPlayer *)player)->engine);
    free(player);
}

Player *self_player_create(const PlayerSettings *settings, Error *error)
{
    SelfPlayer *self = malloc(sizeof *self);

    if (self == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *self = (SelfPlayer){
        {self_label, self_destroy}, engine_create(HASH_MEGABYTES, 1, error), search_limits_none()};
    if (self->engine == NULL) {
        free(self);
        return NULL;
    }
    self->limits.depth = settings->depth > 0 ? settings->depth : NO_LIMIT;
    self->limits.nodes = settings->nodes > 0 ? settings->nodes : NO_LIMIT;
    return &self->player;
}
