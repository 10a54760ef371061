#include "movegen/moves.h"

#include <stddef.h>

#include "movegen/checks.h"

typedef enum { WANT_NOISY = 1, WANT_QUIET = 2, WANT_ALL = WANT_NOISY | WANT_QUIET } Wanted;
typedef enum { LIST_LEGAL, COUNT_LEGAL, LIST_IGNORING_CHECK } Job;

/* Everything here is inlined into one function for each colour, job and stage, so the first three fields
 * are constants and the rest live in registers. */
typedef struct {
    Color us;
    Job job;
    Wanted wanted;
    const Position *position;
    Square king;
    Bitboard occupied;
    Bitboard enemies;
    Bitboard pinned;
    Bitboard evasions; /* where a piece other than the king must land: anywhere, unless in check */
    Move *moves;
    int count;
} Generator;

ALWAYS_INLINE void add_move(Generator *generator, Square from, Square to, MoveKind kind)
{
    if (generator->job != COUNT_LEGAL)
        generator->moves[generator->count] = move_of(from, to, kind);
    generator->count++;
}

ALWAYS_INLINE void add_piece_moves(Generator *generator, Square from, Bitboard targets)
{
    if (generator->job == COUNT_LEGAL)
        generator->count += bits_count(targets);
    while (generator->job != COUNT_LEGAL && targets)
        add_move(generator, from, bits_pop(&targets), MOVE_NORMAL);
}

ALWAYS_INLINE void add_pawn_moves(Generator *generator, int step, Bitboard targets)
{
    if (generator->job == COUNT_LEGAL)
        generator->count += bits_count(targets);
    while (generator->job != COUNT_LEGAL && targets) {
        const Square to = bits_pop(&targets);

        add_move(generator, (Square)(to - step), to, MOVE_NORMAL);
    }
}

ALWAYS_INLINE void add_promotions(Generator *generator, int step, Bitboard targets, Wanted underpromotions)
{
    while (targets) {
        const Square to = bits_pop(&targets);
        const Square from = (Square)(to - step);

        if (generator->wanted & WANT_NOISY)
            add_move(generator, from, to, MOVE_PROMOTE_QUEEN);
        if (generator->wanted & underpromotions) {
            add_move(generator, from, to, MOVE_PROMOTE_KNIGHT);
            add_move(generator, from, to, MOVE_PROMOTE_ROOK);
            add_move(generator, from, to, MOVE_PROMOTE_BISHOP);
        }
    }
}

/* Moves all of `pawns` at once, to squares within `allowed`. */
ALWAYS_INLINE void generate_pawn_set(Generator *generator, Bitboard pawns, Bitboard allowed)
{
    const Color us = generator->us;
    const int step = pawn_step(us);
    const Bitboard last_rank = back_rank_bits(opponent_of(us));
    const Bitboard ahead = bits_forward(us, pawns);
    const Bitboard open = ahead & ~generator->occupied;
    const Bitboard singles = open & allowed;
    const Bitboard doubles =
        bits_forward(us, open & rank_bits(rank_relative(us, RANK_3))) & ~generator->occupied & allowed;
    const Bitboard west = bits_west(ahead) & generator->enemies & allowed;
    const Bitboard east = bits_east(ahead) & generator->enemies & allowed;

    if (ahead & last_rank) {
        add_promotions(generator, step, singles & last_rank, WANT_QUIET);
        add_promotions(generator, step - 1, west & last_rank, WANT_NOISY);
        add_promotions(generator, step + 1, east & last_rank, WANT_NOISY);
    }
    if (generator->wanted & WANT_NOISY) {
        add_pawn_moves(generator, step - 1, west & ~last_rank);
        add_pawn_moves(generator, step + 1, east & ~last_rank);
    }
    if (generator->wanted & WANT_QUIET) {
        add_pawn_moves(generator, step, singles & ~last_rank);
        add_pawn_moves(generator, 2 * step, doubles);
    }
}

ALWAYS_INLINE void generate_pawns(Generator *generator)
{
    const Position *position = generator->position;
    const Bitboard pawns = position_pieces(position, generator->us, PAWN);
    const Square target = position->en_passant;

    generate_pawn_set(generator, pawns & ~generator->pinned, generator->evasions);
    for (Bitboard pinned = pawns & generator->pinned; pinned;) {
        const Square from = bits_pop(&pinned);

        generate_pawn_set(generator, square_bit(from),
                          generator->evasions & line_through(generator->king, from));
    }
    if (!(generator->wanted & WANT_NOISY) || target == NO_SQUARE)
        return;
    for (Bitboard takers = pawns & pawn_attacks(opponent_of(generator->us), target); takers;) {
        const Square from = bits_pop(&takers);

        if (generator->job == LIST_IGNORING_CHECK || position_en_passant_is_legal(position, from, target))
            add_move(generator, from, target, MOVE_EN_PASSANT);
    }
}

/* A queen is generated twice, as a bishop and as a rook. */
ALWAYS_INLINE void generate_sliders(Generator *generator, Piece like, Bitboard sliders, Bitboard targets)
{
    for (Bitboard unpinned = sliders & ~generator->pinned; unpinned;) {
        const Square from = bits_pop(&unpinned);

        add_piece_moves(generator, from, piece_attacks(like, from, generator->occupied) & targets);
    }
    for (Bitboard pinned = sliders & generator->pinned; pinned;) {
        const Square from = bits_pop(&pinned);

        add_piece_moves(generator, from,
                        piece_attacks(like, from, generator->occupied) & targets &
                            line_through(generator->king, from));
    }
}

ALWAYS_INLINE void generate_pieces(Generator *generator, Bitboard targets)
{
    const Position *position = generator->position;
    const Bitboard own = position->by_color[generator->us];

    for (Bitboard knights = own & position->by_type[KNIGHT] & ~generator->pinned; knights;) {
        const Square from = bits_pop(&knights);

        add_piece_moves(generator, from, knight_attacks(from) & targets);
    }
    generate_sliders(generator, WHITE_BISHOP, own & position_diagonal_sliders(position), targets);
    generate_sliders(generator, WHITE_ROOK, own & position_straight_sliders(position), targets);
}

Bitboard castling_king_path(Square king, Square rook)
{
    const Square target = castling_king_target(king, rook);

    return square_bit(king) | squares_between(king, target) | square_bit(target);
}

Bitboard castling_clearance(Square king, Square rook)
{
    const Square rook_target = castling_rook_target(king, rook);
    const Bitboard paths =
        castling_king_path(king, rook) | squares_between(rook, rook_target) | square_bit(rook_target);

    return paths & ~(square_bit(king) | square_bit(rook));
}

/* The rooks with a right to castle and nothing in the way. */
ALWAYS_INLINE Bitboard unobstructed_rooks(const Position *position, Color us, Square king)
{
    const Bitboard occupied = position_occupied(position);
    Bitboard clear = 0;

    for (Bitboard rooks = position->castling_rooks & position->by_color[us]; rooks;) {
        const Square rook = bits_pop(&rooks);

        if (!(squares_between(king, rook) & occupied) && !(castling_clearance(king, rook) & occupied))
            clear |= square_bit(rook);
    }
    return clear;
}

/* In Chess960 the castling rook itself may be all that shields the king's new square. It then also
 * shields the old one, so it is pinned. */
ALWAYS_INLINE bool castling_is_safe(Square king, Square rook, Bitboard danger, Bitboard pinned)
{
    return !(castling_king_path(king, rook) & danger) && !bits_contain(pinned, rook);
}

ALWAYS_INLINE void generate_king(Generator *generator, Bitboard targets)
{
    const Square king = generator->king;
    const Bitboard steps = king_attacks(king) & targets;
    Bitboard rooks =
        generator->wanted & WANT_QUIET ? unobstructed_rooks(generator->position, generator->us, king) : 0;
    Bitboard danger = 0;

    if (!(steps | rooks))
        return;
    /* Sliders see through the king, which cannot hide behind itself. */
    if (generator->job != LIST_IGNORING_CHECK)
        danger = attacks_of_side(generator->position, opponent_of(generator->us),
                                 generator->occupied ^ square_bit(king));
    add_piece_moves(generator, king, steps & ~danger);
    while (rooks) {
        const Square rook = bits_pop(&rooks);

        if (castling_is_safe(king, rook, danger, generator->pinned))
            add_move(generator, king, rook, MOVE_CASTLING);
    }
}

/* A single check is met by a capture or a block; a double one only by the king. */
static inline Bitboard evasion_squares(Square king, Bitboard checkers)
{
    if (checkers == 0)
        return ALL_SQUARES;
    return bits_several(checkers) ? 0 : checkers | squares_between(king, bits_first(checkers));
}

ALWAYS_INLINE int generate_for(const Position *position, Color us, Job job, Wanted wanted, Move *moves)
{
    const Square king = position_king(position, us);
    Generator generator = {
        .us = us,
        .job = job,
        .wanted = wanted,
        .position = position,
        .king = king,
        .occupied = position_occupied(position),
        .enemies = position->by_color[opponent_of(us)],
        .pinned = job == LIST_IGNORING_CHECK ? 0 : position->pinned,
        .evasions = job == LIST_IGNORING_CHECK ? ALL_SQUARES : evasion_squares(king, position->checkers),
    };
    const Bitboard targets =
        (wanted & WANT_NOISY ? generator.enemies : 0) | (wanted & WANT_QUIET ? ~generator.occupied : 0);

    generator.moves = moves;
    generate_pawns(&generator);
    generate_pieces(&generator, targets & generator.evasions);
    generate_king(&generator, targets);
    return generator.count;
}

ALWAYS_INLINE int generate(const Position *position, Job job, Wanted wanted, Move *moves)
{
    return position->side == WHITE ? generate_for(position, WHITE, job, wanted, moves)
                                   : generate_for(position, BLACK, job, wanted, moves);
}

void moves_legal(const Position *position, MoveList *list)
{
    list->count = generate(position, LIST_LEGAL, WANT_ALL, list->moves);
}

int moves_noisy(const Position *position, Move *moves)
{
    return generate(position, LIST_LEGAL, WANT_NOISY, moves);
}

int moves_quiet(const Position *position, Move *moves)
{
    return generate(position, LIST_LEGAL, WANT_QUIET, moves);
}

int moves_count(const Position *position)
{
    return generate(position, COUNT_LEGAL, WANT_ALL, NULL);
}

void moves_ignoring_check(const Position *position, MoveList *list)
{
    list->count = generate(position, LIST_IGNORING_CHECK, WANT_ALL, list->moves);
}

static Bitboard pawn_targets(const Position *position, Square from)
{
    const Color us = position->side;
    const Bitboard empty = ~position_occupied(position);
    const Bitboard single = bits_forward(us, square_bit(from)) & empty;

    return single | (bits_forward(us, single & rank_bits(rank_relative(us, RANK_3))) & empty) |
           (pawn_attacks(us, from) & position->by_color[opponent_of(us)]);
}

bool move_is_legal(const Position *position, Move move)
{
    const Color us = position->side;
    const Square from = move_from(move);
    const Square to = move_to(move);
    const Square king = position_king(position, us);
    const Bitboard occupied = position_occupied(position);
    const Piece piece = position->board[from];

    if (!bits_contain(position->by_color[us], from))
        return false;
    /* Special moves are rare enough to ask the generator. */
    if (move_kind(move) != MOVE_NORMAL) {
        MoveList list;

        moves_legal(position, &list);
        return move_list_contains(&list, move);
    }
    if (from == king)
        return bits_contain(king_attacks(from) & ~position->by_color[us], to) &&
               !position_is_attacked(position, to, opponent_of(us), occupied ^ square_bit(from));

    Bitboard targets = piece_type(piece) == PAWN
                           ? pawn_targets(position, from) & ~back_rank_bits(opponent_of(us))
                           : piece_attacks(piece, from, occupied) & ~position->by_color[us];
    if (bits_contain(position->pinned, from))
        targets &= line_through(king, from);
    return bits_contain(targets & evasion_squares(king, position->checkers), to);
}
