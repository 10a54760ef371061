/* Any attack is half a capture here, and any check half a win. So the terms are mostly about how soon each
 * piece can give check, and what it could take. */
#include "games/bidding/evaluate.h"

#include "games/bidding/board.h"
#include "sys/numbers.h"

enum { MEN_A_STAGE = 4, STAGES = 8, LONGEST_RUN_OF_CHECKS = 3 };

/* Each term has two weights: for a full board, and for an empty one. A guess is for one of the STAGES. */
#define TERMS(X)                                                                                             \
    X(PAWNS, "pawns", 1, 60)                                                                                 \
    X(MINORS, "knights, bishops", 2, 180)                                                                    \
    X(ROOKS, "rooks", 1, 240)                                                                                \
    X(QUEENS, "queens", 1, 450)                                                                              \
    X(ARMY, "an army of 0 to 5 pieces", 6, 0)                                                                \
    X(BARE_KING, "a bare king", 1, 0)                                                                        \
    X(MOBILITY, "safe squares, knight to queen", 4, 0)                                                       \
    X(KING_DISTANCE, "1 to 6 steps from the enemy king, knight to queen", 4 * 6, 0)                          \
    X(ADVANCE, "on the first to fifth rank, knight to queen", 4 * 5, 0)                                      \
    X(SAFE_CHECK, "can check and not be taken, pawn to queen", 5, 150)                                       \
    X(RASH_CHECK, "can check but be taken, pawn to queen", 5, 80)                                            \
    X(CHECK_THAT_TAKES, "can check by taking a pawn, or a piece", 2, 0)                                      \
    X(SAFE_CHECK_IN_TWO, "two safe moves from a check, knight to queen", 4, 50)                              \
    X(CHECK_IN_TWO, "two moves from a check, the last one safe, knight to queen", 4, 30)                     \
    X(RASH_CHECK_IN_TWO, "two moves from a check, the last one unsafe, knight to queen", 4, 20)              \
    X(CHECKERS, "0 to 2 pieces with a safe check, by 0 to 2 with another", 3 * 3, 0)                         \
    X(APPROACHERS, "no check yet, and 0 to 3 pieces two moves from one", 4, 0)                               \
    X(CHECK_ON_CAGED_KING, "a safe check on a king with 0 to 2 flights", 3, 0)                               \
    X(DISCOVERY, "can uncover a check", 1, 100)                                                              \
    X(PIN, "pins a pawn, or a piece, to the king", 2, 0)                                                     \
    X(ATTACKS_LOOSE, "attacks an unguarded pawn to queen", 5, 40)                                            \
    X(ATTACKS_DEARER, "attacks a guarded pawn to queen with something cheaper", 5, 30)                       \
    X(ATTACKS_GUARDED, "attacks any other pawn to queen", 5, 10)                                             \
    X(BEST_PRIZE, "the best loose or dearer target, pawn to queen", 5, 0)                                    \
    X(FORK, "two such targets that are not pawns", 1, 0)                                                     \
    X(QUEEN_HUNT, "a lesser piece can attack the queen safely", 1, 0)                                        \
    X(KING_ZONE, "squares attacked beside the enemy king", 1, 0)                                             \
    X(FLIGHTS, "0 to 4 flights for the king", 5, 0)                                                          \
    X(KING_RANK, "the king on the first to fourth rank", 4, 0)                                               \
    X(KING_FILE, "the king 0 to 3 files from the edge", 4, 0)                                                \
    X(KING_EXPOSURE, "unguarded squares to check from, knight to rook", 3, 0)                                \
    X(BLOCKED_PAWN, "a blocked pawn, second to seventh rank", 6, 0)                                          \
    X(OPPOSED_PAWN, "a pawn with something further up its file, likewise", 6, 0)                             \
    X(GUARDED_RUNNER, "a pawn with an empty but guarded way, likewise", 6, 0)                                \
    X(FREE_RUNNER, "a pawn with a free way, likewise", 6, 0)

#define AS_INDEX(name, words, count, guess) name, name##_LAST = (name) + (count)-1,
#define AS_GROUP(name, words, count, guess) {words, 2 * (count), guess},

typedef enum { TERMS(AS_INDEX) TERM_COUNT } Term;
_Static_assert(2 * TERM_COUNT <= MAX_WEIGHTS, "too many weights to tune");

const WeightGroup BIDDING_WEIGHT_GROUPS[] = {TERMS(AS_GROUP){NULL, 0, 0}};

const Weight BIDDING_WEIGHTS[MAX_WEIGHTS] = {
#include "games/bidding/weights.inc"
};

typedef struct {
    Bitboard by_type[PIECE_TYPE_COUNT];
    Bitboard all;
    Bitboard twice;
} Cover;

/* A position, seen for one side after the other. */
typedef struct {
    const Position *position;
    Bitboard occupied;
    Bitboard attacks[SQUARE_COUNT]; /* of the piece on each square, pawns aside */
    Cover cover[COLOR_COUNT];
    Tally tally;
    int full; /* the shares of a term's two weights, negative for Black */
    int empty;
} Survey;

/* How many pieces are how near to giving check. */
typedef struct {
    int safe;
    int rash;
    int approaching;
    Bitboard squares;
} Checks;

ALWAYS_INLINE void add(Survey *survey, int term, int count)
{
    tally_add(&survey->tally, 2 * term, count * survey->full);
    tally_add(&survey->tally, 2 * term + 1, count * survey->empty);
}

ALWAYS_INLINE void cover_with(Cover *cover, PieceType type, Bitboard attacks)
{
    cover->by_type[type] |= attacks;
    cover->twice |= cover->all & attacks;
    cover->all |= attacks;
}

ALWAYS_INLINE void find_cover(Survey *survey, Color us)
{
    const Position *position = survey->position;
    Cover *cover = &survey->cover[us];

    *cover = (Cover){0};
    cover_with(cover, PAWN, bits_pawn_attacks(us, position_pieces(position, us, PAWN)));
    for (Bitboard pieces = position->by_color[us] & ~position->by_type[PAWN]; pieces;) {
        const Square square = bits_pop(&pieces);

        survey->attacks[square] = piece_attacks(position->board[square], square, survey->occupied);
        cover_with(cover, piece_type(position->board[square]), survey->attacks[square]);
    }
}

/* Where a piece of ours cannot be taken. The enemy king alone is no guard against one with support. */
ALWAYS_INLINE Bitboard safe_squares(const Survey *survey, Color us)
{
    const Cover *theirs = &survey->cover[opponent_of(us)];
    const Bitboard supported = theirs->by_type[KING] & ~theirs->twice & survey->cover[us].twice;

    return (~theirs->all | supported) & ~survey->position->by_color[us];
}

ALWAYS_INLINE int count_flights(const Survey *survey, Color us)
{
    return bits_count(survey->cover[us].by_type[KING] & ~survey->position->by_color[us] &
                      ~survey->cover[opponent_of(us)].all);
}

ALWAYS_INLINE Bitboard attacks_from_any(const Survey *survey, Piece piece, Bitboard squares)
{
    Bitboard attacks = 0;

    while (squares)
        attacks |= piece_attacks(piece, bits_pop(&squares), survey->occupied);
    return attacks;
}

ALWAYS_INLINE void add_checks(Survey *survey, PieceType type, Bitboard squares, Bitboard safe, Checks *checks)
{
    add(survey, (squares & safe ? SAFE_CHECK : RASH_CHECK) + type, 1);
    *(squares & safe ? &checks->safe : &checks->rash) += 1;
    checks->squares |= squares;
}

ALWAYS_INLINE void add_pieces(Survey *survey, Color us, PieceType type, Bitboard safe, Checks *checks)
{
    const Position *position = survey->position;
    const Bitboard open = ~position->by_color[us];
    const Square king = position_king(position, opponent_of(us));
    const int kind = type - KNIGHT;
    Bitboard pieces = position_pieces(position, us, type);

    if (!pieces)
        return;

    const Bitboard checking = piece_attacks(piece_of(us, type), king, survey->occupied) & open;
    const Bitboard before_safe_check = attacks_from_any(survey, piece_of(us, type), checking & safe);
    const Bitboard before_rash_check = attacks_from_any(survey, piece_of(us, type), checking & ~safe);
    while (pieces) {
        const Square square = bits_pop(&pieces);
        const Bitboard reach = survey->attacks[square] & open;

        add(survey, PAWNS + type, 1);
        add(survey, MOBILITY + kind, bits_count(reach & safe));
        add(survey, KING_DISTANCE + 6 * kind + min_int(square_distance(square, king), 6) - 1, 1);
        add(survey, ADVANCE + 5 * kind + min_int(rank_relative(us, square_rank(square)), RANK_5), 1);
        if (reach & checking)
            add_checks(survey, type, reach & checking, safe, checks);
        if (reach & checking & safe)
            continue;
        if (reach & before_safe_check)
            add(survey, (reach & before_safe_check & safe ? SAFE_CHECK_IN_TWO : CHECK_IN_TWO) + kind, 1);
        else if (reach & before_rash_check)
            add(survey, RASH_CHECK_IN_TWO + kind, 1);
        checks->approaching += (reach & (before_safe_check | before_rash_check)) != 0;
    }
}

ALWAYS_INLINE Term kind_of_pawn(const Survey *survey, Color us, Square square)
{
    const Bitboard way = squares_between(square, square_at(square_file(square), rank_relative(us, RANK_8)));
    const Bitboard whole_way = way | bits_forward(us, way | square_bit(square));

    if (bits_forward(us, square_bit(square)) & survey->occupied)
        return BLOCKED_PAWN;
    if (whole_way & survey->occupied)
        return OPPOSED_PAWN;
    return whole_way & survey->cover[opponent_of(us)].all ? GUARDED_RUNNER : FREE_RUNNER;
}

ALWAYS_INLINE void add_pawns(Survey *survey, Color us, Bitboard safe, Checks *checks)
{
    const Position *position = survey->position;
    const Color them = opponent_of(us);
    const Square king = position_king(position, them);
    const Bitboard pawns = position_pieces(position, us, PAWN);
    const Bitboard reach = (bits_forward(us, pawns) & ~survey->occupied) |
                           (survey->cover[us].by_type[PAWN] & position->by_color[them]);
    const Bitboard promotions = reach & back_rank_bits(them);
    Bitboard checking = reach & pawn_attacks(them, king);

    if (promotions)
        checking |= promotions & piece_attacks(WHITE_QUEEN, king, survey->occupied);
    if (checking)
        add_checks(survey, PAWN, checking, safe, checks);
    add(survey, PAWNS, bits_count(pawns));
    for (Bitboard rest = pawns; rest;) {
        const Square square = bits_pop(&rest);

        add(survey, kind_of_pawn(survey, us, square) + rank_relative(us, square_rank(square)) - RANK_2, 1);
    }
}

/* Sliders with one piece between them and the enemy king. */
ALWAYS_INLINE void add_lines_to_king(Survey *survey, Color us, Checks *checks)
{
    const Position *position = survey->position;
    const Square king = position_king(position, opponent_of(us));
    Bitboard aligned = position->by_color[us] & ((bishop_rays(king) & position_diagonal_sliders(position)) |
                                                 (rook_rays(king) & position_straight_sliders(position)));

    while (aligned) {
        const Bitboard between = squares_between(king, bits_pop(&aligned)) & survey->occupied;
        const bool is_piece = !(between & position->by_type[PAWN]);

        if (bits_several(between))
            continue;
        if (between & position->by_color[us]) {
            add(survey, DISCOVERY, 1);
            checks->safe += is_piece;
        } else {
            add(survey, PIN + is_piece, 1);
        }
    }
}

/* Only one move is made at a time, so a second way to check is worth less than the first. */
ALWAYS_INLINE void add_attack_on_king(Survey *survey, Color us, const Checks *checks)
{
    const Position *position = survey->position;
    const Color them = opponent_of(us);
    const Bitboard taken = checks->squares & position->by_color[them];
    const int flights = count_flights(survey, them);

    add(survey, CHECKERS + 3 * min_int(checks->safe, 2) + min_int(checks->rash, 2), 1);
    if (checks->safe + checks->rash == 0)
        add(survey, APPROACHERS + min_int(checks->approaching, 3), 1);
    if (checks->safe > 0 && flights <= 2)
        add(survey, CHECK_ON_CAGED_KING + flights, 1);
    if (taken)
        add(survey, CHECK_THAT_TAKES + ((taken & ~position->by_type[PAWN]) != 0), 1);
    add(survey, KING_ZONE, bits_count(survey->cover[us].all & survey->cover[them].by_type[KING]));
}

ALWAYS_INLINE void add_threats(Survey *survey, Color us, Bitboard safe)
{
    const Position *position = survey->position;
    const Cover *ours = &survey->cover[us];
    const Bitboard by_minors = ours->by_type[PAWN] | ours->by_type[KNIGHT] | ours->by_type[BISHOP];
    const Bitboard by_cheaper[KING] = {0, ours->by_type[PAWN], ours->by_type[PAWN], by_minors,
                                       by_minors | ours->by_type[ROOK]};
    Bitboard prizes = 0;
    PieceType best = PAWN;

    for (Bitboard targets = position->by_color[opponent_of(us)] & ~position->by_type[KING] & ours->all;
         targets;) {
        const Square square = bits_pop(&targets);
        const PieceType type = piece_type(position->board[square]);

        if (!bits_contain(safe | by_cheaper[type], square)) {
            add(survey, ATTACKS_GUARDED + type, 1);
            continue;
        }
        add(survey, (bits_contain(safe, square) ? ATTACKS_LOOSE : ATTACKS_DEARER) + type, 1);
        prizes |= square_bit(square);
        best = type > best ? type : best;
    }
    add(survey, BEST_PRIZE + best, prizes != 0);
    add(survey, FORK, bits_several(prizes & ~position->by_type[PAWN]));
}

ALWAYS_INLINE void add_queen_hunt(Survey *survey, Color us, Bitboard safe)
{
    const Bitboard queens = position_pieces(survey->position, opponent_of(us), QUEEN);
    Bitboard posts = 0;

    for (PieceType type = KNIGHT; queens && type != QUEEN; type++)
        posts |= survey->cover[us].by_type[type] &
                 piece_attacks(piece_of(us, type), bits_first(queens), survey->occupied);
    add(survey, QUEEN_HUNT, (posts & safe) != 0);
}

ALWAYS_INLINE void add_own_king(Survey *survey, Color us)
{
    const Square king = position_king(survey->position, us);
    const File file = square_file(king);

    add(survey, FLIGHTS + min_int(count_flights(survey, us), 4), 1);
    add(survey, KING_RANK + min_int(rank_relative(us, square_rank(king)), RANK_4), 1);
    add(survey, KING_FILE + min_int(file, FILE_H - file), 1);
    for (PieceType type = KNIGHT; type != QUEEN; type++)
        add(survey, KING_EXPOSURE + type - KNIGHT,
            bits_count(piece_attacks(piece_of(us, type), king, survey->occupied) & ~survey->cover[us].all));
}

ALWAYS_INLINE void add_side(Survey *survey, Color us)
{
    const Position *position = survey->position;
    const int stage = bits_count(survey->occupied) / MEN_A_STAGE;
    const Bitboard safe = safe_squares(survey, us);
    Checks checks = {0};

    survey->full = us == WHITE ? stage : -stage;
    survey->empty = us == WHITE ? STAGES - stage : stage - STAGES;
    add(survey, ARMY + min_int(bits_count(position->by_color[us] & ~position->by_type[PAWN]) - 1, 5), 1);
    add(survey, BARE_KING, bidding_has_bare_king(position, us));
    add_pawns(survey, us, safe, &checks);
    add_pieces(survey, us, KNIGHT, safe, &checks);
    add_pieces(survey, us, BISHOP, safe, &checks);
    add_pieces(survey, us, ROOK, safe, &checks);
    add_pieces(survey, us, QUEEN, safe, &checks);
    add_lines_to_king(survey, us, &checks);
    add_attack_on_king(survey, us, &checks);
    add_threats(survey, us, safe);
    add_queen_hunt(survey, us, safe);
    add_own_king(survey, us);
}

ALWAYS_INLINE int sum_terms(const Position *position, Tally tally)
{
    Survey survey;

    survey.position = position;
    survey.occupied = position_occupied(position);
    survey.tally = tally;
    find_cover(&survey, WHITE);
    find_cover(&survey, BLACK);
    add_side(&survey, WHITE);
    add_side(&survey, BLACK);
    return survey.tally.sum;
}

void bidding_count_terms(const Position *position, int counts[MAX_WEIGHTS])
{
    sum_terms(position, (Tally){BIDDING_WEIGHTS, counts, 0});
}

/* A bare king can give no check, and so cannot win. */
static double value_of_quiet(const Position *position, const Weight *weights)
{
    const double value = chance_of_sum(sum_terms(position, (Tally){weights, NULL, 0}), BIDDING_SCALE);

    return fmin(fmax(value, bidding_has_bare_king(position, BLACK) ? 0.5 : 0),
                bidding_has_bare_king(position, WHITE) ? 0.5 : 1);
}

/* Half the time the king is taken; otherwise its side finds the best way out, if there is one. */
static double value_through_checks(const Position *position, const Weight *weights, int checks_left,
                                   int64_t *nodes)
{
    const Color us = position->side;
    double best = 0;
    MoveList list;

    ++*nodes;
    if (!position_in_check(position))
        return value_of_quiet(position, weights);
    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        Position after;

        position_play_unkeyed(&after, position, list.moves[i]);
        best = fmax(best, checks_left == 0
                              ? 0.5
                              : value_for(us, value_through_checks(&after, weights, checks_left - 1, nodes)));
    }
    return value_for(us, best / 2);
}

double bidding_evaluate(const Position *position, const Weight *weights, int64_t *nodes)
{
    return value_through_checks(position, weights, LONGEST_RUN_OF_CHECKS, nodes);
}
