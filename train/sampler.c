#include "train/sampler.h"

#include <stdlib.h>

#include "train/endings.h"
#include "train/labeller.h"
#include "train/playout.h"

/* A game's move costs as much as ten labels, so each is the start of a few playouts. A network learns a game
 * by heart if it gives many more, and for the same reason a playout gives only two positions for each leg. */
enum {
    PLAYOUTS_A_VISIT = 2,
    PLAYOUT_LEGS = 6,
    SHORTEST_LEG = 2,
    LONGEST_LEG = 5,
    KEPT_A_LEG = 2,
    LEG_END_ITSELF_ONE_IN = 2,
    GAME_POSITIONS_AN_ENDING = 90
};

struct Sampler {
    Labeller labeller;
    Engine *judge;
    int waiting_count;
    Position waiting[LABEL_BATCH];
    SampleGroup group;

    /* Of the game in hand. */
    Rng *rng;
    RecordFile *file;
    int64_t kept;
};

Sampler *sampler_create(const char *labeller, Error *error)
{
    Sampler *sampler = calloc(1, sizeof *sampler);

    if (sampler == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    sampler->judge = engine_create(1, 1, error);
    if (sampler->judge != NULL && labeller_start(&sampler->labeller, labeller, error))
        return sampler;
    sampler_destroy(sampler);
    return NULL;
}

void sampler_destroy(Sampler *sampler)
{
    if (sampler == NULL)
        return;
    labeller_finish(&sampler->labeller);
    engine_destroy(sampler->judge);
    free(sampler);
}

static bool write_group(Sampler *sampler, Error *error)
{
    const bool written =
        sampler->group.count == 0 || record_file_append(sampler->file, &sampler->group, error);

    sampler->group.count = 0;
    return written;
}

static bool label_waiting(Sampler *sampler, Error *error)
{
    SampleGroup *group = &sampler->group;
    const int count = sampler->waiting_count;
    int16_t scores[LABEL_BATCH];

    sampler->waiting_count = 0;
    if (count > 0 && !labeller_score(&sampler->labeller, sampler->waiting, count, scores, error))
        return false;
    for (int i = 0; i < count; i++)
        group->samples[group->count++] =
            sample_without_result(&sampler->waiting[i], ending_true_label(&sampler->waiting[i], scores[i]));
    return group->count + LABEL_BATCH <= MAX_GROUP_SAMPLES || write_group(sampler, error);
}

static bool keep(Sampler *sampler, const Position *position, Error *error)
{
    Position *kept = &sampler->waiting[sampler->waiting_count++];

    *kept = *position;
    kept->halfmove_clock = 0; /* the network does not see it, so the label must not depend on it */
    sampler->kept++;
    return sampler->waiting_count < LABEL_BATCH || label_waiting(sampler, error);
}

/* Most positions that a search evaluates come after a move that nobody would play. */
static bool keep_near(Sampler *sampler, const Position *position, Error *error)
{
    int wanted = KEPT_A_LEG;
    MoveList left;
    Position after;

    if (rng_below(sampler->rng, LEG_END_ITSELF_ONE_IN) == 0) {
        wanted--;
        if (!keep(sampler, position, error))
            return false;
    }
    for (moves_legal(position, &left); left.count > 0 && wanted > 0;) {
        position_play(&after, position, take_random_move(&left, sampler->rng));
        if (!position_is_quiet(&after))
            continue;
        wanted--;
        if (!keep(sampler, &after, error))
            return false;
    }
    return true;
}

static bool sample_playout(Sampler *sampler, Position position, Error *error)
{
    for (int leg = 0; leg < PLAYOUT_LEGS; leg++) {
        const int plies = SHORTEST_LEG + rng_below(sampler->rng, LONGEST_LEG - SHORTEST_LEG + 1);

        if (!playout_run(sampler->judge, &position, plies, sampler->rng) ||
            bits_count(position_occupied(&position)) == COLOR_COUNT)
            break;
        if (!keep_near(sampler, &position, error))
            return false;
        if (!playout_goes_on(sampler->judge, &position, sampler->rng))
            break;
    }
    return true;
}

bool sampler_label_around(Sampler *sampler, const RecordedGame *game, Rng *rng, RecordFile *file,
                          int64_t *added, Error *error)
{
    Position position = game->start;
    bool going = true;

    sampler->rng = rng;
    sampler->file = file;
    sampler->kept = 0;
    sampler->group.start_key = (uint32_t)game->start.key;
    for (int ply = 0; going && ply < game->length; position_advance(&position, game->labels[ply++].move)) {
        for (int left = PLAYOUTS_A_VISIT * playouts_deserved(&position, game->labels[ply].score, rng);
             going && left > 0; left--)
            going = sample_playout(sampler, position, error);
    }
    for (int64_t left = sampler->kept / GAME_POSITIONS_AN_ENDING; going && left > 0; left--) {
        ending_at_random(&position, rng);
        going = sample_playout(sampler, position, error);
    }
    *added += sampler->kept;
    return going && label_waiting(sampler, error) && write_group(sampler, error);
}
