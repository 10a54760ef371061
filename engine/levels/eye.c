#include "engine/levels/eye.h"

#include "movegen/see.h"
#include "sys/numbers.h"

/* One move, with what most of its features need. */
typedef struct {
    const Eye *eye;
    const Position *before;
    const Position *after;
    FeatureList *features;
    Move move;
    Color us;
    PieceType type;
    Square from;
    Square to;
    Bitboard old_reach;
    Bitboard reach;
} Look;

static int sign_index(int value)
{
    return 1 + (value > 0) - (value < 0);
}

int eye_direction(Color mover, Move move)
{
    return sign_index((int)square_rank(square_relative(mover, move_to(move))) -
                      (int)square_rank(square_relative(mover, move_from(move))));
}

static PieceType least_valuable(const Position *position, Bitboard pieces)
{
    PieceType type = PAWN;

    while (type <= KING && !(pieces & position->by_type[type]))
        type++;
    return type;
}

static PieceType most_valuable(const Position *position, Bitboard pieces)
{
    for (int type = QUEEN; type >= PAWN; type--) {
        if (pieces & position->by_type[type])
            return (PieceType)type;
    }
    return NO_PIECE_TYPE;
}

/* Attacked by a lesser piece, or attacked and undefended. */
static Bitboard hanging_pieces(const Position *position, Color color)
{
    const Color enemy = opponent_of(color);
    const Bitboard own = position->by_color[color] & ~position->by_type[KING];
    const Bitboard by_pawns = bits_pawn_attacks(enemy, position_pieces(position, enemy, PAWN));
    const Bitboard by_minors =
        position_type_attacks(position, enemy, KNIGHT) | position_type_attacks(position, enemy, BISHOP);
    const Bitboard by_rooks = position_type_attacks(position, enemy, ROOK);
    const Bitboard attacked = by_pawns | by_minors | by_rooks |
                              position_type_attacks(position, enemy, QUEEN) |
                              king_attacks(position_king(position, enemy));

    return own & ((attacked & ~position_attacks(position, color, position_occupied(position))) |
                  (by_pawns & ~position->by_type[PAWN]) | (by_minors & position_straight_sliders(position)) |
                  (by_rooks & position->by_type[QUEEN]));
}

static int safety_of(const Position *position, Square square)
{
    const Bitboard attackers = position_attackers(position, square, position_occupied(position));
    const Bitboard own = position->by_color[piece_color(position->board[square])];

    return 2 * (int)least_valuable(position, attackers & ~own) + ((attackers & own) != 0);
}

Eye eye_open(const Outlook *outlook)
{
    const Position *position = &outlook->position;

    return (Eye){outlook,
                 {hanging_pieces(position, WHITE), hanging_pieces(position, BLACK)},
                 position_attacks(position, opponent_of(position->side), position_occupied(position))};
}

static void see_last_move(const Outlook *outlook, FeatureList *features)
{
    const Position *position = &outlook->position;
    const Move last = outlook->recent[0];

    if (last == NO_MOVE) {
        features_add(features, FEATURE_LAST_MOVER, 2 * NO_PIECE_TYPE);
        return;
    }

    const Square square = move_destination(last);
    const PieceType type = piece_type(position->board[square]);
    const bool captured = position->halfmove_clock == 0 &&
                          (type != PAWN || square_file(square) != square_file(move_from(last)));
    features_add(features, FEATURE_LAST_MOVER, 2 * (int)type + captured);
    features_add(features, FEATURE_LAST_SQUARE, square_relative(position->side, square));
}

void eye_see_position(const Eye *eye, FeatureList *features)
{
    const Position *position = &eye->outlook->position;
    const Color us = position->side;
    const int move_number = (int)min_int64(position->move_number, 100);
    const Bitboard pieces =
        position_occupied(position) & ~(position->by_type[PAWN] | position->by_type[KING]);

    for (Bitboard men = position_occupied(position); men;) {
        const Square square = bits_pop(&men);

        features_add(features, FEATURE_PIECE_ON_SQUARE,
                     (position->board[square] ^ us) * SQUARE_COUNT + square_relative(us, square));
    }
    features_add(features, FEATURE_MOVE_NUMBER,
                 move_number < 12 ? move_number / 2 : min_int(4 + move_number / 5, SIZES - 1));
    features_add(features, FEATURE_PIECES_LEFT, min_int(bits_count(pieces), SIZES - 1));
    features_add(features, FEATURE_MATERIAL_LEAD,
                 10 + clamp_int(position_lead(position, us, PIECE_POINTS), -10, 10));
    features_add(features, FEATURE_CASTLING_AND_CHECK,
                 4 * position_in_check(position) +
                     2 * ((position->castling_rooks & position->by_color[us]) != 0) +
                     ((position->castling_rooks & ~position->by_color[us]) != 0));
    see_last_move(eye->outlook, features);
}

static void see_path(const Look *look)
{
    const int outward = abs(2 * (int)square_file(look->to) - 7) - abs(2 * (int)square_file(look->from) - 7);
    const int heading = eye_direction(look->us, look->move) * 3 + sign_index(outward);

    features_add(look->features, FEATURE_FROM,
                 look->type * SQUARE_COUNT + square_relative(look->us, look->from));
    features_add(look->features, FEATURE_TO, look->type * SQUARE_COUNT + square_relative(look->us, look->to));
    features_add(look->features, FEATURE_STRIDE,
                 (look->type * 9 + heading) * 5 + min_int(square_distance(look->from, look->to), 4));
    if (move_kind(look->move) != MOVE_NORMAL)
        features_add(look->features, FEATURE_KIND, (int)move_kind(look->move));
}

static void see_exchange(const Look *look)
{
    static const int GAINS[] = {-700, -350, -150, -50, 50, 150, 350, 700};
    const PieceType victim = position_victim(look->before, look->move);
    const Bitboard checkers = look->after->checkers;
    int step = COUNT_OF(GAINS) / 2;

    while (step < COUNT_OF(GAINS) && see_at_least(look->before, look->move, GAINS[step]))
        step++;
    while (step > 0 && step <= COUNT_OF(GAINS) / 2 &&
           !see_at_least(look->before, look->move, GAINS[step - 1]))
        step--;
    features_add(look->features, FEATURE_EXCHANGE, 2 * step + (victim != NO_PIECE_TYPE));
    features_add(look->features, FEATURE_SAFETY_BEFORE,
                 look->type * SAFETIES + safety_of(look->before, look->from));
    features_add(look->features, FEATURE_SAFETY_AFTER,
                 look->type * SAFETIES + safety_of(look->after, look->to));
    if (victim != NO_PIECE_TYPE)
        features_add(look->features, FEATURE_VICTIM,
                     (look->type * VICTIMS + victim) * 2 +
                         bits_contain(look->eye->attacked_by_them, look->to));
    if (checkers)
        features_add(look->features, FEATURE_CHECK,
                     look->type * 4 + 2 * (moves_count(look->after) == 0) +
                         (checkers != square_bit(look->to)));
}

/* A pin, a skewer, or at least the look of one. */
static void see_lining_up(const Look *look, Bitboard targets)
{
    const Bitboard theirs = look->after->by_color[opponent_of(look->us)];
    const Bitboard occupied = position_occupied(look->after) & ~targets;
    const Bitboard behind = piece_attacks(look->after->board[look->to], look->to, occupied) & ~look->reach &
                            theirs & ~look->after->by_type[PAWN];

    if (behind) {
        const Square back = bits_first(behind);
        const Square front = bits_first(squares_between(look->to, back) & targets);

        features_add(look->features, FEATURE_LINES_UP,
                     piece_type(look->after->board[front]) * PIECE_TYPE_COUNT +
                         piece_type(look->after->board[back]));
    }
}

static void see_threats(const Look *look)
{
    const Color them = opponent_of(look->us);
    const Bitboard targets = look->reach & look->after->by_color[them];
    const Bitboard loose = hanging_pieces(look->after, them);
    const Bitboard new_targets = loose & ~look->eye->hanging[them];
    const Bitboard newly_defended = look->reach & ~look->old_reach & look->after->by_color[look->us];

    for (PieceType type = PAWN; type < KING; type++) {
        const Bitboard attacked = targets & look->after->by_type[type];

        if (attacked)
            features_add(look->features, FEATURE_ATTACKS,
                         (look->type * PIECE_TYPE_COUNT + type) * 2 + ((attacked & loose) != 0));
    }
    if (new_targets)
        features_add(look->features, FEATURE_NEW_TARGETS,
                     (most_valuable(look->after, new_targets) * 3 + min_int(bits_count(new_targets), 2)) * 2 +
                         ((new_targets & ~targets) != 0));
    if (newly_defended & look->eye->attacked_by_them)
        features_add(look->features, FEATURE_DEFENDS,
                     look->type * 2 + ((newly_defended & look->eye->hanging[look->us]) != 0));
    features_add(
        look->features, FEATURE_LEFT_HANGING,
        most_valuable(look->before, look->eye->hanging[look->us]) * VICTIMS +
            most_valuable(look->after, hanging_pieces(look->after, look->us) & ~square_bit(look->to)));
    see_lining_up(look, targets);
}

static void see_placement(const Look *look)
{
    const Color them = opponent_of(look->us);
    const Square their_king = position_king(look->after, them);
    const int distance = square_distance(look->to, their_king);
    const Bitboard near_king = king_attacks(their_king);
    const Bitboard own = look->after->by_color[look->us];
    const Bitboard on_file =
        file_bits(square_file(look->to)) & look->after->by_type[PAWN] & ~square_bit(look->to);
    const int freedom = bits_count(look->reach & ~own) - bits_count(look->old_reach & ~own);

    features_add(look->features, FEATURE_MOBILITY, look->type * 9 + 4 + clamp_int(freedom / 2, -4, 4));
    features_add(look->features, FEATURE_NEAR_THEIR_KING,
                 (look->type * 8 + distance) * 3 +
                     sign_index(distance - square_distance(look->from, their_king)));
    features_add(look->features, FEATURE_NEAR_OUR_KING,
                 look->type * 8 + square_distance(look->to, position_king(look->before, look->us)));
    features_add(look->features, FEATURE_KING_PRESSURE,
                 3 * min_int(bits_count(look->reach & near_king), 2) +
                     min_int(bits_count(look->old_reach & near_king), 2));
    features_add(look->features, FEATURE_FILE_OF_PAWNS,
                 (look->type * 4 + 2 * ((on_file & own) != 0) + ((on_file & ~own) != 0)) * 2 +
                     (square_file(look->from) == square_file(look->to)));
}

static void see_passed_pawn(const Look *look)
{
    Bitboard ahead = 0;

    for (Bitboard step = square_bit(look->to); (step = bits_forward(look->us, step)) != 0;)
        ahead |= step | bits_east(step) | bits_west(step);
    if (!(ahead & position_pieces(look->after, opponent_of(look->us), PAWN)))
        features_add(look->features, FEATURE_PASSED_PAWN,
                     (int)square_rank(square_relative(look->us, look->to)));
}

static void see_answer(const Look *look, Move last)
{
    const Square square = move_destination(last);
    const Bitboard its_reach =
        piece_attacks(look->before->board[square], square, position_occupied(look->before));

    features_add(look->features, FEATURE_NEAR_LAST_MOVE,
                 8 * square_distance(look->to, square) + square_distance(look->from, square));
    features_add(look->features, FEATURE_ANSWERS_LAST_MOVE,
                 look->type * 8 + 4 * bits_contain(its_reach, look->from) +
                     2 * bits_contain(look->reach, square) +
                     ((its_reach & look->reach & look->after->by_color[look->us]) != 0));
}

/* People carry on with what they were doing, and dislike taking a move back. */
static void see_plan(const Look *look, const Move recent[REMEMBERED_MOVES])
{
    const Square last = move_destination(recent[1]);

    for (int turn = 0; turn < 2; turn++) {
        const Move earlier = recent[2 * turn + 1];

        if (earlier != NO_MOVE && move_destination(earlier) == look->from)
            features_add(look->features, FEATURE_MOVED_BEFORE,
                         (turn * PIECE_TYPE_COUNT + look->type) * 2 + (move_from(earlier) == look->to));
    }

    const bool is_supported =
        look->before->board[last] != NO_PIECE &&
        bits_contain(piece_attacks(look->before->board[last], last, position_occupied(look->before)),
                     look->to);
    const bool was_made_room_for =
        bits_contain(squares_between(look->from, look->to) | square_bit(look->to), move_from(recent[1]));
    features_add(look->features, FEATURE_NEAR_OWN_LAST_MOVE,
                 4 * square_distance(look->to, last) + 2 * is_supported + was_made_room_for);
}

void eye_see_move(const Eye *eye, Move move, const Position *after, FeatureList *features)
{
    const Position *before = &eye->outlook->position;
    const Move *recent = eye->outlook->recent;
    const Piece mover = position_mover(before, move);
    const Square to = move_destination(move);
    const Look look = {.eye = eye,
                       .before = before,
                       .after = after,
                       .features = features,
                       .move = move,
                       .us = before->side,
                       .type = piece_type(mover),
                       .from = move_from(move),
                       .to = to,
                       .old_reach = piece_attacks(mover, move_from(move), position_occupied(before)),
                       .reach = piece_attacks(after->board[to], to, position_occupied(after))};

    see_path(&look);
    see_exchange(&look);
    see_threats(&look);
    see_placement(&look);
    if (look.type == PAWN)
        see_passed_pawn(&look);
    if (recent[0] != NO_MOVE)
        see_answer(&look, recent[0]);
    if (recent[1] != NO_MOVE)
        see_plan(&look, recent);
}
