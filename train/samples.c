#include "train/samples.h"

#include <math.h>
#include <string.h>

#include "sys/numbers.h"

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

Sample sample_without_result(const Position *position, int16_t score)
{
    Sample sample = sample_of(position, score, DRAWN);

    sample.half_points = NO_RESULT;
    return sample;
}

bool sample_is_valid(const Sample *sample)
{
    const int men = bits_count(sample->occupied);
    bool valid = men >= COLOR_COUNT && men <= 2 * MAX_PIECES_A_SIDE && sample->half_points <= NO_RESULT &&
                 sample->kings[WHITE] < NO_SQUARE && sample->kings[BLACK] < NO_SQUARE;

    for (size_t i = 0; i < sizeof sample->pieces; i++)
        valid &= max_int(sample->pieces[i] & 15, sample->pieces[i] >> 4) < PIECE_COUNT;
    return valid;
}

static void add_threats(const Position *position, const Perspective views[COLOR_COUNT], size_t first_row,
                        Features *features)
{
    uint16_t inputs[MAX_THREATS];
    ThreatMap map;

    threat_map_fill(&map, position);

    const int count = min_int(threat_map_list(map, position->board, inputs), MAX_SAMPLE_THREATS);
    for (int half = 0; half < COLOR_COUNT; half++) {
        for (int i = 0; i < count; i++)
            features->indices[half][features->men + i] =
                (uint16_t)(first_row + (inputs[i] ^ threat_flip(views[half])));
    }
    features->count += count;
}

void sample_features(const Sample *sample, const NetworkShape *shape, Features *features)
{
    const Perspective views[COLOR_COUNT] = {perspective_of(shape, WHITE, sample->kings[WHITE]),
                                            perspective_of(shape, BLACK, sample->kings[BLACK])};
    /* Only the pieces are filled in. The kings are there whatever a file says. */
    Position position = {.by_type[KING] = square_bit(sample->kings[WHITE]) | square_bit(sample->kings[BLACK]),
                         .by_color = {square_bit(sample->kings[WHITE]), square_bit(sample->kings[BLACK])}};
    int men = 0;

    memset(position.board, NO_PIECE, sizeof position.board);
    for (Bitboard squares = sample->occupied; squares; men++) {
        const Square square = bits_pop(&squares);
        const Piece piece = (Piece)(sample->pieces[men / 2] >> (men % 2 * 4) & 15);

        features->indices[0][men] = (uint16_t)feature_index(views[0], piece, square);
        features->indices[1][men] = (uint16_t)feature_index(views[1], piece, square);
        position.board[square] = piece;
        position.by_type[piece_type(piece)] |= square_bit(square);
        position.by_color[piece_color(piece)] |= square_bit(square);
    }
    features->men = features->count = men;
    if (shape->threat_width > 0)
        add_threats(&position, views, bias_row_of(shape) + 1, features);
}

float sample_target(const Sample *sample, float result_weight)
{
    const float by_score = 1 / (1 + expf((float)-sample->score / CENTIPAWNS_A_LOGIT));

    if (sample->half_points == NO_RESULT)
        return by_score;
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
