#include "train/chain.h"

enum { IN_OLD = 1, IN_NEW = 2, MOST_CHANGED_SQUARES = 14 };

typedef struct {
    const uint16_t *rows;
    int men;
    int count;
} Half;

static Half half_of(const Features *features, int half)
{
    return (Half){features->indices[half], features->men, features->count};
}

static inline void mark(uint8_t *is_active, Half half, uint8_t bit)
{
    for (int i = 0; i < half.count; i++)
        is_active[half.rows[i]] ^= bit;
}

static inline void list_unshared(const uint8_t *is_active, Half half, RowList *list)
{
    int count = 0;

    for (int i = 0; i < half.count; i++) {
        list->rows[count] = half.rows[i];
        count += is_active[half.rows[i]] != (IN_OLD | IN_NEW);
        if (i + 1 == half.men)
            list->pieces = count;
    }
    list->count = count;
}

/* False if starting afresh is cheaper. */
static bool link_to(Chain *chain, Half old, Half new, Link *link)
{
    mark(chain->is_active, old, IN_OLD);
    mark(chain->is_active, new, IN_NEW);
    list_unshared(chain->is_active, new, &link->added);
    list_unshared(chain->is_active, old, &link->removed);
    mark(chain->is_active, old, IN_OLD);
    mark(chain->is_active, new, IN_NEW);
    return link->added.count + link->removed.count < new.count;
}

static void start_afresh(Half half, size_t bias_row, Link *link)
{
    link->parent = NO_LAYER;
    link->removed.pieces = link->removed.count = 0;
    link->added.pieces = half.men + 1;
    link->added.count = half.count + 1;
    link->added.rows[0] = (uint16_t)bias_row;
    for (int i = 0; i < half.count; i++)
        link->added.rows[i + 1] = half.rows[i];
}

void chain_samples(Chain *chain, const NetworkShape *shape, const Sample *samples, int count)
{
    Features features[2];

    for (int i = 0; i < count; i++) {
        const Bitboard before = i > 0 ? samples[i - 1].occupied : ~samples[i].occupied;
        /* A sample is turned to its mover, so the one before may be upside down. */
        const int changed_as_is = bits_count(samples[i].occupied ^ before);
        const int changed_if_turned = bits_count(samples[i].occupied ^ __builtin_bswap64(before));
        const bool is_near =
            i > 0 && (changed_as_is <= MOST_CHANGED_SQUARES || changed_if_turned <= MOST_CHANGED_SQUARES);

        sample_features(&samples[i], shape, &features[i % 2]);
        chain->output_buckets[i] = (uint8_t)output_bucket(features[i % 2].men);
        for (int half = 0; half < COLOR_COUNT; half++) {
            const int old_half = half ^ (changed_if_turned < changed_as_is);
            const Half new = half_of(&features[i % 2], half);
            Link *link = &chain->links[i * COLOR_COUNT + half];

            link->parent = (i - 1) * COLOR_COUNT + old_half;
            if (!is_near || !link_to(chain, half_of(&features[1 - i % 2], old_half), new, link))
                start_afresh(new, bias_row_of(shape), link);
        }
    }
}
