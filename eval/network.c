#include "eval/network.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "eval/embedded.h"
#include "sys/checksum.h"
#include "sys/files.h"
#include "sys/memory.h"
#include "sys/replacement.h"

enum { FORMAT_VERSION = 3, LARGEST_FILE = 128 << 20 };

typedef struct {
    char magic[8];
    uint64_t version;
    uint64_t checksum; /* of everything after it */
    NetworkShape shape;
} Header;

static_assert(sizeof(Header) == CACHE_LINE, "the layout on disk is fixed, and aligns the weights");

static const char MAGIC[8] = {'L', 'U', 'F', 'T', 'N', 'N', 'U', 'E'};

/* Where a network without threat inputs ends. */
static size_t end_of_output_biases(const NetworkShape *shape)
{
    const size_t rows = shape->king_buckets * FEATURES_A_BUCKET + 1 + 2 * OUTPUT_BUCKETS;

    return sizeof(Header) + rows * shape->width * sizeof(int16_t) + OUTPUT_BUCKETS * sizeof(int32_t);
}

static size_t start_of_threat_weights(const NetworkShape *shape)
{
    return (end_of_output_biases(shape) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

static size_t image_size_for(const NetworkShape *shape, uint64_t version)
{
    const size_t inputs = version < FORMAT_VERSION ? THREAT_INPUTS_OF_VERSION_2 : THREAT_INPUTS;

    return shape->threat_width == 0 ? end_of_output_biases(shape)
                                    : start_of_threat_weights(shape) + inputs * shape->threat_width;
}

static size_t memory_size_of(const Network *network)
{
    return network->image_size + (size_t)BLANK_THREAT_ROWS * network->shape.threat_width;
}

static uint64_t image_checksum(const void *image, size_t size)
{
    return checksum_of((const char *)image + offsetof(Header, shape), size - offsetof(Header, shape));
}

bool network_shape_check(const NetworkShape *shape, Error *error)
{
    if (shape->width == 0 || shape->width > MAX_WIDTH || shape->width % WIDTH_STEP != 0)
        return FAIL(error, "the width is %u, and must be a multiple of %d up to %d", (unsigned)shape->width,
                    WIDTH_STEP, MAX_WIDTH);
    if (shape->threat_width > shape->width || shape->threat_width % WIDTH_STEP != 0)
        return FAIL(error, "the threat width is %u, and must be a multiple of %d up to the width",
                    (unsigned)shape->threat_width, WIDTH_STEP);
    for (int i = 0; i < MAX_KING_BUCKETS; i++) {
        if (shape->bucket_of_king[i] >= shape->king_buckets || shape->king_buckets > MAX_KING_BUCKETS)
            return FAIL(error, "the king buckets are not valid");
    }
    return true;
}

bool network_create(Network *network, const NetworkShape *shape, Error *error)
{
    *network = (Network){.shape = *shape, .image_size = image_size_for(shape, FORMAT_VERSION)};
    network->image = memory_allocate_large(memory_size_of(network));
    if (network->image == NULL)
        return FAIL(error, "not enough memory for the network");
    network->feature_weights = (int16_t *)((Header *)network->image + 1);
    network->hidden_biases =
        network->feature_weights + (size_t)shape->king_buckets * FEATURES_A_BUCKET * shape->width;
    network->output_weights = network->hidden_biases + shape->width;
    network->output_biases = (int32_t *)(network->output_weights + (size_t)2 * OUTPUT_BUCKETS * shape->width);
    if (shape->threat_width > 0)
        network->threat_weights = (ThreatWeights *)((char *)network->image + start_of_threat_weights(shape));
    for (size_t i = 0; i < (size_t)(THREAT_INPUTS + BLANK_THREAT_ROWS) * shape->threat_width / 2; i++)
        network->threat_weights[i] = THREAT_WEIGHT_BIAS;
    return true;
}

void network_set_threat_row(const Network *network, unsigned input, const int16_t *weights)
{
    ThreatWeights *row = network_threat_row(network, input);

    for (size_t block = 0; block < network->shape.threat_width; block += WIDTH_STEP) {
        for (size_t unit = block; unit < block + HALF_STEP; unit++)
            *row++ = (ThreatWeights)(weights[unit + HALF_STEP] * 256 + weights[unit] + THREAT_WEIGHT_BIAS);
    }
}

void network_free(Network *network)
{
    memory_free_large(network->image, memory_size_of(network));
    *network = (Network){0};
}

static bool check_image(const void *bytes, size_t size, Header *header, Error *error)
{
    if (size < sizeof MAGIC || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return FAIL(error, "not a Luft network");
    if (size < sizeof *header)
        return FAIL(error, "the network is truncated: it has only %zu bytes", size);
    memcpy(header, bytes, sizeof *header);
    if (header->version < 1 || header->version > FORMAT_VERSION)
        return FAIL(error, "the network has format version %u, and this Luft reads up to version %d",
                    (unsigned)header->version, FORMAT_VERSION);
    if (!network_shape_check(&header->shape, error))
        return false;

    const size_t expected = image_size_for(&header->shape, header->version);
    if (size != expected)
        return FAIL(error, "the network is %s: it has %zu bytes instead of %zu",
                    size < expected ? "truncated" : "too long", size, expected);
    if (header->checksum != image_checksum(bytes, size))
        return FAIL(error, "the network is damaged: its checksum is wrong");
    return true;
}

bool network_parse(Network *network, const void *bytes, size_t size, Error *error)
{
    Header header;

    if (!check_image(bytes, size, &header, error) || !network_create(network, &header.shape, error))
        return false;
    memcpy(network->image, bytes, size);
    /* The kernels multiply an activation by its weight in 16 bits. */
    for (size_t i = 0; i < (size_t)2 * OUTPUT_BUCKETS * header.shape.width; i++) {
        if (abs(network->output_weights[i]) > LARGEST_OUTPUT_WEIGHT) {
            network_free(network);
            return FAIL(error, "the network has an output weight beyond %d", LARGEST_OUTPUT_WEIGHT);
        }
    }
    return true;
}

bool network_load(Network *network, const char *path, Error *error)
{
    Bytes bytes = {0};

    if (path != NULL && !file_read_all(path, LARGEST_FILE, &bytes, error))
        return false;

    const bool parsed = path != NULL
                            ? network_parse(network, bytes.data, bytes.size, error)
                            : network_parse(network, embedded_network().data, embedded_network().size, error);
    free(bytes.data);
    if (!parsed)
        error_add_context(error, "%s", path != NULL ? path : "the EVALFILE that was built in");
    return parsed;
}

bool network_save(Network *network, const char *path, Error *error)
{
    Header *header = network->image;

    /* Without threat inputs the versions are alike, and older programs can then read the file too. */
    *header =
        (Header){.version = network->shape.threat_width > 0 ? FORMAT_VERSION : 1, .shape = network->shape};
    memcpy(header->magic, MAGIC, sizeof MAGIC);
    header->checksum = image_checksum(network->image, network->image_size);
    return file_replace(path, network->image, network->image_size, error);
}

uint64_t network_checksum(const Network *network)
{
    return ((const Header *)network->image)->checksum;
}
