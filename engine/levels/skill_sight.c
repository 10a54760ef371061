#include "engine/levels/skill_sight.h"

#include "movegen/see.h"
#include "sys/numbers.h"
#include "sys/rng.h"

/* Obscurity is the chance, in per cent, that a player of carelessness 100 overlooks a move. */
// clang-format off
static const int OWN_CAPTURE_OBSCURITY[KING]   = {35, 18, 18, 15,  5}; /* by victim */
static const int REPLY_CAPTURE_OBSCURITY[KING] = {55, 32, 32, 28, 12};
// clang-format on

enum {
    RECAPTURE_OBSCURITY = 4,
    OWN_MATE_OBSCURITY = 8,
    OWN_PROMOTION_OBSCURITY = 5,
    OWN_ESCAPE_OBSCURITY = 10,
    OWN_CENTRE_OBSCURITY = 10,
    OWN_CHECK_OBSCURITY = 35,
    OWN_QUIET_OBSCURITY = 55,
    UNDERPROMOTION_OBSCURITY = 1000,
    REPLY_PROMOTION_OBSCURITY = 25,
    REPLY_CHECK_OBSCURITY = 55,
    REPLY_QUIET_OBSCURITY = 80,
    MOST_OFTEN_MISSED = 70, /* per cent */
    LONG_MOVE = 4,          /* squares */
    LONG_PERCENT = 150,
    BACKWARD_PERCENT = 160,
    ADJACENT_PERCENT = 40,
    JUST_MOVED_PERCENT = 50
};

enum {
    LIKES_CAPTURE = 25,
    LIKES_CHECK = 25,
    LIKES_CASTLING = 35,
    LIKES_DEVELOPING = 25,
    LIKES_CENTRE_PAWN = 15,
    LIKES_TAKING_CENTRE = 70,
    LIKES_PAWN_RACE = 25,
    DISLIKES_KNIGHT_ON_RIM = 20,
    DISLIKES_RETREAT = 20,
    DISLIKES_EARLY_WING_PAWN = 35,
    DISLIKES_GOING_HOME = 30,
    DISLIKES_TAKING_BACK = 60,
    DISLIKES_EARLY_QUEEN_MOVE = 25,
    DISLIKES_BLOCKING_CENTRE = 25,
    DISLIKES_EARLY_ROOK_MOVE = 50,
    DISLIKES_KING_WALK = 90,
    FIRST_MOVES = 6,
    REMEMBERED_PLIES = 12,
    MIDDLEGAME_PIECES = 4 /* of the opponent's, the king included, that make a king stay at home */
};

static Move move_played(const GameRecord *record, int plies_ago)
{
    return record->length >= plies_ago ? record->played[record->length - plies_ago].move : NO_MOVE;
}

static bool goes_backward(const Position *position, Move move)
{
    return square_rank(square_relative(position->side, move_to(move))) <
           square_rank(square_relative(position->side, move_from(move)));
}

/* The first thing that anyone is taught. */
static bool takes_centre(const Position *position, Move move)
{
    const File file = square_file(move_to(move));

    return position->move_number <= FIRST_MOVES && piece_type(position_mover(position, move)) == PAWN &&
           (file == FILE_D || file == FILE_E) && square_distance(move_from(move), move_to(move)) == 2;
}

static int with_geometry(const Position *position, Move move, int obscurity)
{
    const int distance = square_distance(move_from(move), move_destination(move));

    if (distance == 1 && position_is_capture(position, move))
        return obscurity * ADJACENT_PERCENT / 100;
    if (distance >= LONG_MOVE)
        obscurity = obscurity * LONG_PERCENT / 100;
    return goes_backward(position, move) ? obscurity * BACKWARD_PERCENT / 100 : obscurity;
}

static bool gives_check(const Position *position, Move move)
{
    Position after;

    position_play_unkeyed(&after, position, move);
    return position_in_check(&after);
}

static bool gives_mate(const Position *position, Move move)
{
    Position after;

    position_play_unkeyed(&after, position, move);
    return position_in_check(&after) && moves_count(&after) == 0;
}

static bool is_recapture(const GameRecord *record, Move move)
{
    const Move last = move_played(record, 1);

    return last != NO_MOVE && move_to(last) == move_to(move) && record->position.halfmove_clock == 0;
}

static int own_obscurity(const GameRecord *record, Move move)
{
    const Position *position = &record->position;
    const bool escapes = position_is_attacked(position, move_from(move), opponent_of(position->side),
                                              position_occupied(position));

    if (position_is_capture(position, move))
        return with_geometry(position, move,
                             is_recapture(record, move)
                                 ? RECAPTURE_OBSCURITY
                                 : OWN_CAPTURE_OBSCURITY[position_victim(position, move)]);
    if (move_is_promotion(move))
        return OWN_PROMOTION_OBSCURITY;
    if (takes_centre(position, move))
        return OWN_CENTRE_OBSCURITY;
    if (escapes)
        return OWN_ESCAPE_OBSCURITY;
    return with_geometry(position, move,
                         gives_check(position, move) ? OWN_CHECK_OBSCURITY : OWN_QUIET_OBSCURITY);
}

/* Nobody puts a piece in the way of a pawn or king unawares, or attacks a piece without seeing that it
 * attacks back. */
static bool is_unmissable(const Position *after, Move reply)
{
    const Square target = move_to(reply);
    const PieceType taker = piece_type(position_mover(after, reply));

    return taker == PAWN || taker == KING ||
           bits_contain(piece_attacks(after->board[target], target, position_occupied(after)),
                        move_from(reply));
}

/* The eye follows the last two moves: the piece that has just been put down, and what the opponent's last
 * move attacks. */
static int reply_obscurity(const GameRecord *record, Move reply)
{
    const Position *after = &record->position;
    const Move threat = move_played(record, 2);

    if (move_is_promotion(reply))
        return REPLY_PROMOTION_OBSCURITY;
    if (!position_is_capture(after, reply))
        return with_geometry(after, reply,
                             gives_check(after, reply) ? REPLY_CHECK_OBSCURITY : REPLY_QUIET_OBSCURITY);

    const int obscurity = with_geometry(after, reply, REPLY_CAPTURE_OBSCURITY[position_victim(after, reply)]);
    if (move_to(reply) == move_to(move_played(record, 1)))
        return is_unmissable(after, reply) ? 0 : obscurity * JUST_MOVED_PERCENT / 100;
    return threat != NO_MOVE && move_from(reply) == move_to(threat) ? obscurity * JUST_MOVED_PERCENT / 100
                                                                    : obscurity;
}

static bool is_overlooked(Sight sight, Move move, int obscurity)
{
    Rng rng = rng_seeded(sight.seed + (uint64_t)move_squares(move));

    return rng_below(&rng, 100 * 100) < obscurity * sight.carelessness;
}

/* Even the most careless player sees some ordinary moves. Without them it would think that either side was
 * forced to capture. */
static int sometimes_seen(Sight sight, int obscurity)
{
    return min_int(obscurity, MOST_OFTEN_MISSED * 100 / max_int(1, sight.carelessness));
}

static bool overlooks_reply(Sight sight, const GameRecord *after, Move reply)
{
    const Position *position = &after->position;
    const int obscurity = reply_obscurity(after, reply);
    const bool is_ordinary = !position_is_noisy(position, reply) && !gives_check(position, reply);

    return !position_in_check(position) &&
           is_overlooked(sight, reply, is_ordinary ? sometimes_seen(sight, obscurity) : obscurity);
}

static bool overlooks_own(Sight sight, const GameRecord *record, Move move)
{
    const Position *position = &record->position;

    if (gives_mate(position, move))
        return is_overlooked(sight, move, OWN_MATE_OBSCURITY);
    if (move_is_promotion(move) && move_promotion(move) != QUEEN)
        return is_overlooked(sight, move, UNDERPROMOTION_OBSCURITY);
    return !position_in_check(position) &&
           is_overlooked(sight, move, sometimes_seen(sight, own_obscurity(record, move)));
}

void sight_narrow_moves(Sight sight, const GameRecord *record, MoveList *moves)
{
    int kept = 0;

    for (int i = 0; i < moves->count; i++) {
        if (!overlooks_own(sight, record, moves->moves[i]))
            moves->moves[kept++] = moves->moves[i];
    }
    /* Whoever sees no move at all looks again. */
    moves->count = kept > 0 ? kept : moves->count;
}

void sight_narrow_replies(Sight sight, const GameRecord *after, MoveList *continuation)
{
    int kept = 0;

    for (int i = 0; i < continuation->count; i++) {
        if (!overlooks_reply(sight, after, continuation->moves[i]))
            continuation->moves[kept++] = continuation->moves[i];
    }
    continuation->count = kept > 0 ? kept : continuation->count;
}

static bool is_middlegame(const Position *position)
{
    return bits_count(position->by_color[opponent_of(position->side)] & ~position->by_type[PAWN]) >=
           MIDDLEGAME_PIECES;
}

static int instinct_for_pawn(const Position *position, Move move)
{
    const File file = square_file(move_to(move));

    if (file == FILE_D || file == FILE_E)
        return takes_centre(position, move) ? LIKES_TAKING_CENTRE : LIKES_CENTRE_PAWN;
    return file != FILE_C && position->move_number <= FIRST_MOVES ? -DISLIKES_EARLY_WING_PAWN : 0;
}

static bool blocks_centre_pawn(const Position *position, Move move)
{
    const Bitboard unmoved = position_pieces(position, position->side, PAWN) &
                             bits_forward(position->side, back_rank_bits(position->side)) &
                             (file_bits(FILE_D) | file_bits(FILE_E));

    return bits_contain(bits_forward(position->side, unmoved), move_to(move));
}

static int instinct_for_piece(const Position *position, Move move)
{
    const Bitboard home = back_rank_bits(position->side);
    const Bitboard rim = file_bits(FILE_A) | file_bits(FILE_H);
    const PieceType type = piece_type(position_mover(position, move));

    if (!is_middlegame(position))
        return type == PAWN ? LIKES_PAWN_RACE : 0;
    if (type == KING)
        return -DISLIKES_KING_WALK;
    if (bits_contain(position->castling_rooks, move_from(move)))
        return -DISLIKES_EARLY_ROOK_MOVE;
    if (goes_backward(position, move))
        return -DISLIKES_RETREAT - DISLIKES_GOING_HOME * bits_contain(home, move_to(move));
    if (type == PAWN)
        return instinct_for_pawn(position, move);
    if (blocks_centre_pawn(position, move))
        return -DISLIKES_BLOCKING_CENTRE;
    if (type == QUEEN && position->move_number <= FIRST_MOVES)
        return -DISLIKES_EARLY_QUEEN_MOVE;
    if (type == KNIGHT && bits_contain(rim, move_to(move)))
        return -DISLIKES_KNIGHT_ON_RIM;
    return (type == KNIGHT || type == BISHOP) && bits_contain(home, move_from(move)) ? LIKES_DEVELOPING : 0;
}

/* Whether the piece would go back to where it stood before its last move, if that was recent. */
static bool takes_back(const GameRecord *record, Move move)
{
    for (int plies_ago = 2; plies_ago <= min_int(REMEMBERED_PLIES, record->length); plies_ago += 2) {
        const Move earlier = move_played(record, plies_ago);

        if (move_to(earlier) == move_from(move))
            return move_from(earlier) == move_to(move);
    }
    return false;
}

int sight_instinct(const GameRecord *record, Move move)
{
    const Position *position = &record->position;

    if (move_kind(move) == MOVE_CASTLING)
        return LIKES_CASTLING;
    if (position_is_capture(position, move))
        return LIKES_CAPTURE;
    if (takes_back(record, move))
        return -DISLIKES_TAKING_BACK;
    return instinct_for_piece(position, move) + LIKES_CHECK * gives_check(position, move);
}

static Score material_taken(const Position *position, Move move)
{
    return SEE_VALUES[position_victim(position, move)] +
           (move_is_promotion(move) ? SEE_VALUES[move_promotion(move)] - SEE_VALUES[PAWN] : 0);
}

Score sight_material(const Position *before, Move move, const Position *after, const MoveList *continuation)
{
    Score worst = 0;

    for (int i = 0; i < continuation->count; i++) {
        const Move reply = continuation->moves[i];
        const Score taken = material_taken(after, reply);

        if (taken > worst)
            worst = see_at_least(after, reply, taken)
                        ? taken
                        : max_int(worst, taken - SEE_VALUES[piece_type(position_mover(after, reply))]);
    }
    return material_taken(before, move) - worst;
}

bool sight_is_lopsided(const Position *position)
{
    return abs(position_lead(position, WHITE, SEE_VALUES)) >= SEE_VALUES[KNIGHT];
}
