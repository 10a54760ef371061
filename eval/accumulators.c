#include "eval/accumulators.h"

#include <string.h>

#include "sys/numbers.h"

/* Rows are added and removed in pairs, and this makes up the shorter list. */
static const CACHE_ALIGNED int16_t NO_PIECE_ROW[MAX_WIDTH];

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
    threat_table_fill(&accumulators->threat_table);
    for (size_t slot = 0; slot < (size_t)COLOR_COUNT * 2 * network->shape.king_buckets; slot++) {
        accumulators->cache_entries[slot] = (AccumulatorCacheEntry){0};
        memcpy(accumulators->cached + slot * width, network->hidden_biases, width * sizeof(int16_t));
    }
}

ALWAYS_INLINE const int16_t *row_for(const Network *network, Perspective perspective, Piece piece,
                                     Square square)
{
    return network_row(network, feature_index(perspective, piece, square));
}

static void pair_piece_rows(const Network *network, Perspective perspective, const Position *before,
                            const Position *after, RowChanges *rows)
{
    Bitboard changed = before->by_color[WHITE] ^ after->by_color[WHITE];
    int added = 0;
    int removed = 0;

    for (PieceType type = PAWN; type <= KING; type++)
        changed |= before->by_type[type] ^ after->by_type[type];
    rows->piece_count = max_int(bits_count(changed & position_occupied(after)),
                                bits_count(changed & position_occupied(before)));
    for (int i = 0; i < rows->piece_count; i++)
        rows->pieces[i] = (PieceRowPair){NO_PIECE_ROW, NO_PIECE_ROW};
    for (Bitboard squares = changed & position_occupied(after); squares;) {
        const Square square = bits_pop(&squares);

        rows->pieces[added++].added = row_for(network, perspective, after->board[square], square);
    }
    for (Bitboard squares = changed & position_occupied(before); squares;) {
        const Square square = bits_pop(&squares);

        rows->pieces[removed++].removed = row_for(network, perspective, before->board[square], square);
    }
}

ALWAYS_INLINE void find_threats(const Network *network, AccumulatorPly *ply)
{
    if (network->shape.threat_width > 0 && !ply->current[WHITE] && !ply->current[BLACK])
        threat_map_fill(&ply->threats, ply->position);
}

static void refresh(Accumulators *accumulators, Perspective perspective)
{
    const Network *network = accumulators->network;
    const size_t width = network->shape.width;
    AccumulatorPly *ply = &accumulators->plies[accumulators->ply];
    AccumulatorCacheEntry *entry = &accumulators->cache_entries[cache_slot(perspective)];
    int16_t *layer = accumulators->cached + (size_t)cache_slot(perspective) * width;
    RowChanges rows;

    find_threats(network, ply);
    pair_threat_rows(network, &accumulators->threat_table, (ThreatBoard){&entry->position, &entry->threats},
                     (ThreatBoard){ply->position, &ply->threats}, &perspective, 1, &rows);
    pair_piece_rows(network, perspective, &entry->position, ply->position, &rows);
    KERNEL.update(layer, layer, &rows, width, network->shape.threat_width);
    *entry = (AccumulatorCacheEntry){*ply->position, ply->threats};
    memcpy(layer_at(accumulators, accumulators->ply, perspective.color), layer, width * sizeof *layer);
    ply->current[perspective.color] = true;
}

void accumulators_start(Accumulators *accumulators, const Position *root)
{
    accumulators->ply = 0;
    accumulators->plies[0] = (AccumulatorPly){.position = root};
    for (Color color = WHITE; color <= BLACK; color++)
        refresh(accumulators,
                perspective_of(&accumulators->network->shape, color, position_king(root, color)));
}

void accumulators_push(Accumulators *accumulators, const Position *before, Move move)
{
    const NetworkShape *shape = &accumulators->network->shape;
    const Color us = before->side;
    AccumulatorPly *ply = &accumulators->plies[++accumulators->ply];

    ply[-1].position = before;
    ply->move = move;
    ply->current[WHITE] = ply->current[BLACK] = false;
    ply->changes_perspective[WHITE] = ply->changes_perspective[BLACK] = false;
    if (piece_type(position_mover(before, move)) == KING)
        ply->changes_perspective[us] = cache_slot(perspective_of(shape, us, move_from(move))) !=
                                       cache_slot(perspective_of(shape, us, move_destination(move)));
}

/* The same as pair_piece_rows, but the move says where to look. */
ALWAYS_INLINE void pair_moved_rows(const Network *network, Perspective view, const AccumulatorPly *ply,
                                   RowChanges *rows)
{
    const Piece *before = ply[-1].position->board;
    const Square from = move_from(ply->move);
    const Square to = move_to(ply->move);

    if (move_kind(ply->move) == MOVE_CASTLING || move_kind(ply->move) == MOVE_EN_PASSANT) {
        pair_piece_rows(network, view, ply[-1].position, ply->position, rows);
        return;
    }
    rows->piece_count = 1 + (before[to] != NO_PIECE);
    rows->pieces[0] = (PieceRowPair){row_for(network, view, ply->position->board[to], to),
                                     row_for(network, view, before[from], from)};
    if (before[to] != NO_PIECE)
        rows->pieces[1] = (PieceRowPair){NO_PIECE_ROW, row_for(network, view, before[to], to)};
}

/* Brings a ply's layers up to date from those of the ply before, for the sides that are `wanted`. */
ALWAYS_INLINE void apply_move(Accumulators *accumulators, int index, const Perspective views[COLOR_COUNT],
                              const bool wanted[COLOR_COUNT])
{
    const Network *network = accumulators->network;
    AccumulatorPly *ply = &accumulators->plies[index];
    RowChanges rows[COLOR_COUNT];

    for (Color color = WHITE; color <= BLACK; color++)
        pair_moved_rows(network, views[color], ply, &rows[color]);
    find_threats(network, ply);
    pair_threat_rows(network, &accumulators->threat_table, (ThreatBoard){ply[-1].position, &ply[-1].threats},
                     (ThreatBoard){ply->position, &ply->threats}, views, COLOR_COUNT, rows);
    for (Color color = WHITE; color <= BLACK; color++) {
        if (!wanted[color])
            continue;
        KERNEL.update(layer_at(accumulators, index, color), layer_at(accumulators, index - 1, color),
                      &rows[color], network->shape.width, network->shape.threat_width);
        ply->current[color] = true;
    }
}

/* The last ply whose layer is current. If the king has changed its perspective since, the cache is nearer. */
ALWAYS_INLINE int last_current_ply(Accumulators *accumulators, Perspective perspective)
{
    int ply = accumulators->ply;

    for (; !accumulators->plies[ply].current[perspective.color]; ply--) {
        if (accumulators->plies[ply].changes_perspective[perspective.color]) {
            refresh(accumulators, perspective);
            return accumulators->ply;
        }
    }
    return ply;
}

ALWAYS_INLINE void catch_up(Accumulators *accumulators, const Position *position)
{
    const NetworkShape *shape = &accumulators->network->shape;
    const Perspective views[COLOR_COUNT] = {perspective_of(shape, WHITE, position_king(position, WHITE)),
                                            perspective_of(shape, BLACK, position_king(position, BLACK))};

    accumulators->plies[accumulators->ply].position = position;

    const int white = last_current_ply(accumulators, views[WHITE]);
    const int black = last_current_ply(accumulators, views[BLACK]);
    for (int ply = min_int(white, black) + 1; ply <= accumulators->ply; ply++)
        apply_move(accumulators, ply, views, (const bool[]){ply > white, ply > black});
}

Score accumulators_score(Accumulators *accumulators, const Position *position)
{
    const Network *network = accumulators->network;
    const size_t width = network->shape.width;
    const size_t bucket = (size_t)output_bucket(bits_count(position_occupied(position)));

    catch_up(accumulators, position);

    const int64_t squares =
        KERNEL.output(layer_at(accumulators, accumulators->ply, position->side),
                      layer_at(accumulators, accumulators->ply, opponent_of(position->side)),
                      network->output_weights + bucket * 2 * width, width);
    const int64_t logit = squares + network->output_biases[bucket];
    return (Score)(logit * CENTIPAWNS_A_LOGIT / (HIDDEN_SCALE * HIDDEN_SCALE * OUTPUT_SCALE));
}
