#include "train/dataset.h"

#include <sys/stat.h>

#include "sys/memory.h"
#include "sys/rng.h"
#include "train/positions_file.h"

enum { HELD_OUT_ONE_IN = 128 };

/* Chosen by the game itself, so that it stays held out when more files are added. */
static Samples *place_for_game(Dataset *dataset, Key start_key)
{
    dataset->games++;
    return rng_mix(start_key) % HELD_OUT_ONE_IN == 0 ? &dataset->held_out : &dataset->training;
}

/* A file may have grown since the room was reserved. */
static void add_sample(Samples *samples, Sample sample)
{
    if (samples->count < samples->capacity)
        samples->items[samples->count++] = sample;
}

static void add_game(void *context, const RecordedGame *game)
{
    Samples *samples = place_for_game(context, game->start.key);
    Position position = game->start;

    for (int ply = 0; ply < game->length; ply++) {
        if (label_is_trainable(&position, game->labels[ply]))
            add_sample(samples, sample_of(&position, game->labels[ply].score, game->result));
        position_advance(&position, game->labels[ply].move);
    }
}

static void add_group(void *context, const SampleGroup *group)
{
    Samples *samples = place_for_game(context, group->start_key);

    for (uint32_t i = 0; i < group->count; i++)
        add_sample(samples, group->samples[i]);
}

static size_t most_positions_in(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return 0;
    return (size_t)status.st_size / (is_positions_file(path) ? sizeof(Sample) : sizeof(Label));
}

/* Pages that are never written cost nothing, so the room can be generous. */
static bool reserve(Samples *samples, size_t capacity, Error *error)
{
    samples->capacity = capacity;
    samples->items = memory_allocate_large(capacity * sizeof(Sample));
    return samples->items != NULL || FAIL(error, "not enough memory for up to %zu positions", capacity);
}

bool dataset_load(Dataset *dataset, const char *const paths[], int path_count, Error *error)
{
    size_t most_positions = MAX_RECORDED_PLIES;

    *dataset = (Dataset){0};
    for (int i = 0; i < path_count; i++)
        most_positions += most_positions_in(paths[i]);
    if (!reserve(&dataset->training, most_positions, error) ||
        !reserve(&dataset->held_out, most_positions, error))
        return false;
    for (int i = 0; i < path_count; i++) {
        if (is_positions_file(paths[i]) ? !positions_file_visit(paths[i], add_group, dataset, error)
                                        : !games_file_visit(paths[i], add_game, dataset, error))
            return false;
    }
    /* A handful of games may all happen to be held out. */
    if (dataset->training.count == 0)
        *dataset = (Dataset){dataset->held_out, dataset->training, dataset->games};
    return dataset->training.count > 0 || FAIL(error, "the files hold no positions to train on");
}

void dataset_free(Dataset *dataset)
{
    memory_free_large(dataset->training.items, dataset->training.capacity * sizeof(Sample));
    memory_free_large(dataset->held_out.items, dataset->held_out.capacity * sizeof(Sample));
}
