#include "eval/accumulators.h"

#include <string.h>

#include "eval/kernel.h"

static int16_t *layer_at(Accumulators *accumulators, int ply, Color color)
{
    return accumulators->stacked + (size_t)(ply * COLOR_COUNT + color) * accumulators->network->shape.width;
}

static int cache_slot(Perspective perspective)
{
    return (perspective.king_bucket * 2 + (perspective.square_flip & 1)) * COLOR_COUNT + perspective.color;
}

void accumulators_bind(Accumulators *accumulators, const Network *network)
{
    const size_t width = network->shape.width;

    accumulators->network = network;
    memset(accumulators->cache_entries, 0, sizeof accumulators->cache_entries);
    for (size_t slot = 0; slot < (size_t)COLOR_COUNT * 2 * network->shape.king_buckets; slot++)
        memcpy(accumulators->cached + slot * width, network->hidden_biases, width * sizeof(int16_t));
}

static void list_rows(RowList *list, const Network *network, Perspective perspective, Piece piece,
                      Bitboard squares)
{
    while (squares)
        list->rows[list->count++] =
            network_row(network, feature_index(perspective, piece, bits_pop(&squares)));
}

static void refresh(Accumulators *accumulators, const Position *position, Perspective perspective)
{
    const Network *network = accumulators->network;
    const size_t width = network->shape.width;
    AccumulatorCacheEntry *board = &accumulators->cache_entries[cache_slot(perspective)];
    int16_t *layer = accumulators->cached + (size_t)cache_slot(perspective) * width;
    RowList added;
    RowList removed;

    added.count = removed.count = 0;
    for (Piece piece = WHITE_PAWN; piece < NO_PIECE; piece++) {
        const Bitboard then = board->by_type[piece_type(piece)] & board->by_color[piece_color(piece)];
        const Bitboard now = position_pieces(position, piece_color(piece), piece_type(piece));

        list_rows(&added, network, perspective, piece, now & ~then);
        list_rows(&removed, network, perspective, piece, then & ~now);
    }
    KERNEL.add_remove_many(layer, layer, &added, &removed, width);
    memcpy(board->by_type, position->by_type, sizeof board->by_type);
    memcpy(board->by_color, position->by_color, sizeof board->by_color);
    memcpy(layer_at(accumulators, accumulators->ply, perspective.color), layer, width * sizeof *layer);
    accumulators->changes[accumulators->ply].current[perspective.color] = true;
}

void accumulators_start(Accumulators *accumulators, const Position *root)
{
    accumulators->ply = 0;
    for (Color color = WHITE; color <= BLACK; color++)
        refresh(accumulators, root,
                perspective_of(&accumulators->network->shape, color, position_king(root, color)));
}

void accumulators_push(Accumulators *accumulators, const Position *before, Move move)
{
    const NetworkShape *shape = &accumulators->network->shape;
    const Color us = before->side;
    PlyChange *change = &accumulators->changes[++accumulators->ply];

    *change = (PlyChange){
        .move = move, .mover = position_mover(before, move), .victim = before->board[move_to(move)]};
    if (piece_type(change->mover) == KING)
        change->changes_perspective[us] = cache_slot(perspective_of(shape, us, move_from(move))) !=
                                          cache_slot(perspective_of(shape, us, move_destination(move)));
}

ALWAYS_INLINE const int16_t *row_for(const Network *network, Perspective perspective, Piece piece,
                                     Square square)
{
    return network_row(network, feature_index(perspective, piece, square));
}

ALWAYS_INLINE void apply_change(Accumulators *accumulators, int ply, Perspective view)
{
    const Network *network = accumulators->network;
    const size_t width = network->shape.width;
    PlyChange *change = &accumulators->changes[ply];
    const Move move = change->move;
    const Square from = move_from(move);
    const Square to = move_to(move);
    const Color us = piece_color(change->mover);
    const Piece arriving = move_is_promotion(move) ? piece_of(us, move_promotion(move)) : change->mover;
    const int16_t *arrival = row_for(network, view, arriving, move_destination(move));
    const int16_t *departure = row_for(network, view, change->mover, from);
    const int16_t *in = layer_at(accumulators, ply - 1, view.color);
    int16_t *out = layer_at(accumulators, ply, view.color);

    if (move_kind(move) == MOVE_CASTLING) {
        KERNEL.add_remove(out, in, arrival, departure, width);
        KERNEL.add_remove(out, out,
                          row_for(network, view, piece_of(us, ROOK), castling_rook_target(from, to)),
                          row_for(network, view, piece_of(us, ROOK), to), width);
    } else if (move_kind(move) == MOVE_EN_PASSANT) {
        KERNEL.add_remove_two(out, in, arrival, departure,
                              row_for(network, view, piece_of(opponent_of(us), PAWN), en_passant_victim(to)),
                              width);
    } else if (change->victim != NO_PIECE) {
        KERNEL.add_remove_two(out, in, arrival, departure, row_for(network, view, change->victim, to), width);
    } else {
        KERNEL.add_remove(out, in, arrival, departure, width);
    }
    change->current[view.color] = true;
}

ALWAYS_INLINE void catch_up(Accumulators *accumulators, const Position *position, Color color)
{
    const Perspective perspective =
        perspective_of(&accumulators->network->shape, color, position_king(position, color));
    int ply = accumulators->ply;

    for (; !accumulators->changes[ply].current[color]; ply--) {
        if (accumulators->changes[ply].changes_perspective[color]) {
            refresh(accumulators, position, perspective);
            return;
        }
    }
    while (ply < accumulators->ply)
        apply_change(accumulators, ++ply, perspective);
}

Score accumulators_score(Accumulators *accumulators, const Position *position)
{
    const Network *network = accumulators->network;
    const size_t width = network->shape.width;
    const size_t bucket = (size_t)output_bucket(bits_count(position_occupied(position)));

    catch_up(accumulators, position, WHITE);
    catch_up(accumulators, position, BLACK);

    const int64_t squares =
        KERNEL.output(layer_at(accumulators, accumulators->ply, position->side),
                      layer_at(accumulators, accumulators->ply, opponent_of(position->side)),
                      network->output_weights + bucket * 2 * width, width);
    const int64_t logit = squares + network->output_biases[bucket];
    return (Score)(logit * CENTIPAWNS_A_LOGIT / (HIDDEN_SCALE * HIDDEN_SCALE * OUTPUT_SCALE));
}
