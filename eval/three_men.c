/* Retrograde analysis, with White as the side that has the third man. All 64 squares of the bare king are
 * worked on at once, as a bitboard. */
#include "eval/three_men.h"

#include <stdatomic.h>

#include "movegen/moves.h"

enum { DRAWN = 0, LONGEST_MATE_PLIES = 56 };

typedef enum { UNSOLVED, BEING_SOLVED, SOLVED } Readiness;

/* One more than the plies to mate, or DRAWN: by the side to move, White's king, its man and Black's king. */
typedef uint8_t Distances[COLOR_COUNT][SQUARE_COUNT][SQUARE_COUNT][SQUARE_COUNT];

typedef struct {
    Distances distances;
    _Atomic Readiness readiness;
} SolvedEnding;

/* For each square of White's king and man, the squares of Black's king on which it is known to be lost. */
typedef struct {
    PieceType type;
    SolvedEnding *ending;
    Bitboard lost[COLOR_COUNT][SQUARE_COUNT][SQUARE_COUNT];
} Analysis;

/* The pawn's, the rook's and the queen's. */
static SolvedEnding endings[3];

static const SolvedEnding *solved(PieceType type);

static Bitboard king_steps_from(Bitboard squares)
{
    const Bitboard beside = bits_west(squares) | bits_east(squares);

    return beside | bits_forward(WHITE, beside | squares) | bits_forward(BLACK, beside | squares);
}

static Bitboard room_for_bare_king(Square king, Square man)
{
    return ~(king_attacks(king) | square_bit(king) | square_bit(man));
}

static Bitboard attacks_of_man(const Analysis *analysis, Square king, Square man)
{
    return piece_attacks(piece_of(WHITE, analysis->type), man, square_bit(king));
}

/* Every move leads to a loss, or it is mate. Taking the man is always a way out. */
static Bitboard lost_with_black_to_move(const Analysis *analysis, Square king, Square man)
{
    const Bitboard attacked = attacks_of_man(analysis, king, man);
    const Bitboard flights = ~(king_attacks(king) | square_bit(king) | attacked);

    return room_for_bare_king(king, man) & (attacked | king_steps_from(flights)) &
           ~king_steps_from(flights & ~analysis->lost[WHITE][king][man]);
}

static Bitboard lost_after_promotion(Square king, Square queen, int plies)
{
    const uint8_t *by_queen = solved(QUEEN)->distances[BLACK][king][queen];
    const uint8_t *by_rook = solved(ROOK)->distances[BLACK][king][queen];
    Bitboard lost = 0;

    for (Square bare = A1; bare < NO_SQUARE; bare++)
        lost |= (Bitboard)(by_queen[bare] == plies || by_rook[bare] == plies) << bare;
    return lost;
}

static Bitboard targets_of_man(const Analysis *analysis, Square king, Square man)
{
    if (analysis->type != PAWN)
        return attacks_of_man(analysis, king, man) & ~square_bit(king);

    const Bitboard step = bits_forward(WHITE, square_bit(man)) & ~square_bit(king);
    return step | (bits_forward(WHITE, step & rank_bits(RANK_3)) & ~square_bit(king));
}

static Bitboard lost_with_white_to_move(const Analysis *analysis, Square king, Square man, int plies)
{
    Bitboard lost = 0;

    for (Bitboard steps = king_attacks(king) & ~square_bit(man); steps;)
        lost |= analysis->lost[BLACK][bits_pop(&steps)][man];
    for (Bitboard targets = targets_of_man(analysis, king, man); targets;) {
        const Square to = bits_pop(&targets);

        lost |= analysis->type == PAWN && square_rank(to) == RANK_8
                    ? lost_after_promotion(king, to, plies)
                    : analysis->lost[BLACK][king][to] & ~squares_between(man, to);
    }
    return lost & room_for_bare_king(king, man) & ~attacks_of_man(analysis, king, man);
}

/* Finds the mates in exactly `plies`, and returns whether there were any. */
static bool analyse_ply(Analysis *analysis, int plies)
{
    const Color side = plies % 2 == 0 ? BLACK : WHITE;
    const Bitboard places = analysis->type == PAWN ? ~(rank_bits(RANK_1) | rank_bits(RANK_8)) : ALL_SQUARES;
    bool found = false;

    for (Square king = A1; king < NO_SQUARE; king++) {
        for (Bitboard men = places & ~square_bit(king); men;) {
            const Square man = bits_pop(&men);
            Bitboard fresh = (side == BLACK ? lost_with_black_to_move(analysis, king, man)
                                            : lost_with_white_to_move(analysis, king, man, plies)) &
                             ~analysis->lost[side][king][man];

            analysis->lost[side][king][man] |= fresh;
            found |= fresh != 0;
            while (fresh)
                analysis->ending->distances[side][king][man][bits_pop(&fresh)] = (uint8_t)(plies + 1);
        }
    }
    return found;
}

static NEVER_INLINE void solve(SolvedEnding *ending, PieceType type)
{
    Analysis analysis = {.type = type, .ending = ending};

    /* A pawn's mates begin with a promotion, so a ply without any is not yet the end. */
    for (int plies = 0; plies <= LONGEST_MATE_PLIES && (analyse_ply(&analysis, plies) || type == PAWN);
         plies++)
        continue;
}

static const SolvedEnding *solved(PieceType type)
{
    SolvedEnding *ending = &endings[type == PAWN ? 0 : type == ROOK ? 1 : 2];
    Readiness expected = UNSOLVED;

    if (ending->readiness == UNSOLVED &&
        atomic_compare_exchange_strong(&ending->readiness, &expected, BEING_SOLVED)) {
        solve(ending, type);
        ending->readiness = SOLVED;
    }
    while (ending->readiness != SOLVED)
        continue;
    return ending;
}

/* The pawn's needs both of the others. */
void three_men_solve_all(void)
{
    solved(PAWN);
}

bool three_men_are_solved(void)
{
    return endings[0].readiness == SOLVED;
}

Score three_men_score(const Position *position)
{
    const Bitboard others = position_occupied(position) & ~position->by_type[KING];

    if (!(others & (position->by_type[PAWN] | position_straight_sliders(position))))
        return SCORE_DRAW;

    const Square man = bits_first(others);
    const Color strong = piece_color(position->board[man]);
    const int distance =
        solved(piece_type(position->board[man]))
            ->distances[position->side != strong][square_relative(strong, position_king(position, strong))]
                       [square_relative(strong, man)]
                       [square_relative(strong, position_king(position, opponent_of(strong)))];
    if (distance == DRAWN)
        return SCORE_DRAW;
    return position->side == strong ? score_mating_in(distance - 1) : score_mated_in(distance - 1);
}

Move three_men_best_move(const Position *position)
{
    Score best_score = -SCORE_INFINITE;
    Move best = NO_MOVE;
    MoveList moves;
    Position after;

    moves_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        position_play(&after, position, moves.moves[i]);

        const Score score = -three_men_score(&after);
        if (score > best_score) {
            best_score = score;
            best = moves.moves[i];
        }
    }
    return best;
}
