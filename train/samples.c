#include "train/samples.h"

#include <math.h>
#include <sys/stat.h>

#include "sys/memory.h"
#include "sys/rng.h"

enum { HELD_OUT_ONE_IN = 128 };

Sample sample_of(const Position *position, int16_t score, GameResult result)
{
    const Color us = position->side;
    const Bitboard occupied = position_occupied(position);
    Sample sample = {
        .occupied = us == WHITE ? occupied : __builtin_bswap64(occupied),
        .kings = {square_relative(us, position_king(position, us)),
                  square_relative(us, position_king(position, opponent_of(us)))},
        .score = score,
        .half_points = (uint8_t)(us == WHITE ? result : WHITE_WON - result),
    };
    int index = 0;

    for (Bitboard squares = sample.occupied; squares; index++)
        sample.pieces[index / 2] |=
            (uint8_t)((position->board[square_relative(us, bits_pop(&squares))] ^ us) << (index % 2 * 4));
    return sample;
}

void sample_features(const Sample *sample, const NetworkShape *shape, Features *features)
{
    const Perspective mover = perspective_of(shape, WHITE, sample->kings[WHITE]);
    const Perspective waiter = perspective_of(shape, BLACK, sample->kings[BLACK]);
    int count = 0;

    for (Bitboard squares = sample->occupied; squares; count++) {
        const Square square = bits_pop(&squares);
        const Piece piece = (Piece)(sample->pieces[count / 2] >> (count % 2 * 4) & 15);

        features->indices[0][count] = (uint16_t)feature_index(mover, piece, square);
        features->indices[1][count] = (uint16_t)feature_index(waiter, piece, square);
    }
    features->count = count;
}

float sample_target(const Sample *sample, float result_weight)
{
    const float by_score = 1 / (1 + expf((float)-sample->score / CENTIPAWNS_A_LOGIT));

    return by_score + result_weight * ((float)sample->half_points / 2 - by_score);
}

/* Each step permutes the numbers below a power of two; a result that is too large goes round again. */
size_t shuffled_index(size_t index, size_t count, uint64_t key)
{
    const int bits = 64 - __builtin_clzll(count | 1);
    const uint64_t mask = ((uint64_t)1 << bits) - 1;

    do {
        for (int round = 0; round < 3; round++) {
            index = (index + (key >> (16 * round))) * 0x9e3779b97f4a7c15U & mask;
            index ^= index >> (bits / 2 + 1);
        }
    } while (index >= count);
    return index;
}

static void add_game(void *context, const RecordedGame *game)
{
    Dataset *dataset = context;
    /* Chosen by the game itself, so that it stays held out when more files are added. */
    Samples *samples =
        rng_mix(game->start.key) % HELD_OUT_ONE_IN == 0 ? &dataset->held_out : &dataset->training;
    Position position = game->start;

    for (int ply = 0; ply < game->length; ply++) {
        if (label_is_trainable(&position, game->labels[ply]) && samples->count < samples->capacity)
            samples->items[samples->count++] = sample_of(&position, game->labels[ply].score, game->result);
        position_advance(&position, game->labels[ply].move);
    }
    dataset->games++;
}

/* Pages that are never written cost nothing, so the room can be generous. */
static bool reserve(Samples *samples, size_t capacity, Error *error)
{
    samples->capacity = capacity;
    samples->items = memory_allocate_large(capacity * sizeof(Sample));
    return samples->items != NULL || FAIL(error, "not enough memory for up to %zu positions", capacity);
}

bool dataset_load(Dataset *dataset, char *const paths[], int path_count, Error *error)
{
    size_t most_positions = MAX_RECORDED_PLIES;
    struct stat status;

    *dataset = (Dataset){0};
    for (int i = 0; i < path_count; i++)
        most_positions += stat(paths[i], &status) == 0 ? (size_t)status.st_size / sizeof(Label) : 0;
    if (!reserve(&dataset->training, most_positions, error) ||
        !reserve(&dataset->held_out, most_positions, error))
        return false;
    for (int i = 0; i < path_count; i++) {
        if (!games_file_visit(paths[i], add_game, dataset, error))
            return false;
    }
    return dataset->training.count > 0 || FAIL(error, "the files hold no positions to train on");
}

void dataset_free(Dataset *dataset)
{
    memory_free_large(dataset->training.items, dataset->training.capacity * sizeof(Sample));
    memory_free_large(dataset->held_out.items, dataset->held_out.capacity * sizeof(Sample));
}
