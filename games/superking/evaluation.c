/* The armies are so unlike that no term is shared between the sides. */
#include "games/superking/evaluation.h"

#include "games/superking/exposure.h"
#include "sys/numbers.h"

enum {
    OFFICER_TYPES = 4, /* knight to queen */
    ARMY_TYPES = 5,    /* and the pawn */
    PAWN_RANKS = 6,
    FOLDED_FILES = 4,
    DISTANCES = 7,
    RINGS = 4,
    PAWN_COUNTS = 5,
    FORCES = 14,
    HEAVY_COUNTS = 5,
    HAVEN_COUNTS = 14,
    FLIGHT_COUNTS = 7,
    HUNTING_FORCE = 15 /* the pawns' worth of pieces that Black needs to go after White's king */
};

/* The kings' terms have a set of weights for each of these. */
typedef enum { WHITE_HUNTS, BOTH_HUNT, BLACK_HUNTS, STAGES } Stage;

/* Each term's name, how many weights it has, their first guess, and what they are for. */
// clang-format off
#define TERMS(X) \
    X(BASE,               COLOR_COUNT,               2200, "The side to move") \
    X(WHITE_CHECKED,      1,                            0, "White is in check") \
    X(WHITE_OFFICER,      OFFICER_TYPES,              900, "A White knight, bishop, rook, queen") \
    X(WHITE_PAWNS,        PAWN_COUNTS,                  0, "How many pawns White has") \
    X(WHITE_PAWN_RANK,    PAWN_RANKS,                 250, "A White pawn, by rank") \
    X(WHITE_PAWN_FILE,    FOLDED_FILES,                 0, "... by file, from the edge") \
    X(WHITE_PASSER,       PAWN_RANKS,                   0, "... with no Black pawn to pass, by rank") \
    X(WHITE_PAWN_FREE,    COLOR_COUNT * PAWN_RANKS,     0, "... with its file open ahead, by side to move and rank") \
    X(WHITE_PAWN_BLOCKED, PAWN_RANKS,                   0, "... that cannot move, by rank") \
    X(WHITE_PAWN_ESCORT,  DISTANCES,                    0, "... by distance from White's king") \
    X(WHITE_PAWN_SIEGE,   DISTANCES,                    0, "... by distance from Black's king") \
    X(WHITE_PAWN_LINKED,  1,                            0, "... beside another, or guarded by one") \
    X(WHITE_PAWN_HIT,     COLOR_COUNT * 2,              0, "... attacked, loose or guarded, by side to move") \
    X(BLACK_PAWN_RANK,    STAGES * PAWN_RANKS,       -100, "A Black pawn, by stage and rank") \
    X(BLACK_PAWN_FILE,    FOLDED_FILES,                 0, "... by file, from the edge") \
    X(BLACK_RUNNER,       PAWN_RANKS,                   0, "... that White's king cannot catch, by rank") \
    X(BLACK_PAWN_GUARDED, 1,                            0, "... guarded by another") \
    X(BLACK_KNIGHT_VALUE, 1,                         -250, "A Black knight") \
    X(BLACK_BISHOP_VALUE, 1,                         -250, "A Black bishop") \
    X(BLACK_ROOK_VALUE,   1,                         -450, "A Black rook") \
    X(BLACK_QUEEN_VALUE,  1,                         -900, "A Black queen") \
    X(BLACK_FORCE,        2 * FORCES,                   0, "Black's force in threes, against pawns or none") \
    X(BLACK_HEAVIES,      HEAVY_COUNTS,                 0, "How many rooks and queens Black has") \
    X(BLACK_MOBILITY,     OFFICER_TYPES,                0, "Each square that a Black piece attacks") \
    X(BLACK_COVER,        OFFICER_TYPES,                0, "... within reach of White's king") \
    X(BLACK_UNDEVELOPED,  OFFICER_TYPES,                0, "A Black piece on its back rank") \
    X(BLACK_RANGE,        ARMY_TYPES * DISTANCES,       0, "A Black pawn or piece, by distance from White's king") \
    X(BLACK_LOOSE,        ARMY_TYPES,                   0, "... unguarded") \
    X(KING_PREY,          COLOR_COUNT * ARMY_TYPES,     0, "... that White's king could take, by side to move") \
    X(PAWN_PREY,          COLOR_COUNT * ARMY_TYPES,     0, "... that a White pawn could take, by side to move") \
    X(SEVERAL_PREY,       COLOR_COUNT,                  0, "Two or more could be taken, by side to move") \
    X(WHITE_KING_RANK,    STAGES * 8,                    0, "White's king by rank, in each stage") \
    X(WHITE_KING_FILE,    STAGES * FOLDED_FILES,         0, "... by file, from the edge") \
    X(WHITE_HAVENS,       STAGES * HAVEN_COUNTS,         0, "... by the squares where it could end its turn") \
    X(WHITE_TERRITORY,    STAGES,                       4, "... each square where it could end the turn after") \
    X(KINGS_APART,        STAGES * DISTANCES,            0, "The distance between the kings") \
    X(BLACK_KING_RING,    STAGES * RINGS,                0, "Black's king by distance from the edge") \
    X(BLACK_KING_RANK,    8,                            0, "... by rank") \
    X(BLACK_FLIGHTS,      STAGES * FLIGHT_COUNTS,        0, "... by the squares that it could flee to") \
    X(BLACK_KING_RAIDS,   COLOR_COUNT * 4,              0, "... by the safe squares for a check by White's king")
// clang-format on

#define AS_INDEX(name, count, guess, meaning) name, name##_LAST = (name) + (count)-1,
#define AS_GROUP(name, count, guess, meaning) {meaning, count, guess},

enum { TERMS(AS_INDEX) TERM_COUNT };
_Static_assert((int)TERM_COUNT <= (int)MAX_WEIGHTS, "too many terms to tune");

const WeightGroup SUPER_WEIGHT_GROUPS[] = {TERMS(AS_GROUP){NULL, 0, 0}};

const Weight SUPER_WEIGHTS[MAX_WEIGHTS] = {
#include "games/superking/weights.inc"
};

/* What several terms need to know. */
typedef struct {
    const Position *board;
    Square white_king;
    Square black_king;
    Bitboard occupied;
    Bitboard white_pawns;
    Bitboard black_pawns;
    Bitboard steps;         /* where White's king could go in one move */
    Bitboard reach;         /* and in up to two, safely or not */
    Bitboard black_attacks; /* these two are complete after add_black_officers */
    int black_force;
} Survey;

/* The squares, and all that touch them. */
static inline Bitboard spread(Bitboard squares)
{
    const Bitboard row = squares | bits_west(squares) | bits_east(squares);

    return row | bits_forward(WHITE, row) | bits_forward(BLACK, row);
}

static inline Bitboard all_below(Bitboard squares)
{
    squares |= squares >> 8;
    squares |= squares >> 16;
    return (squares | squares >> 32) >> 8;
}

static inline int from_edge(int file_or_rank)
{
    return min_int(file_or_rank, 7 - file_or_rank);
}

static inline Survey survey_of(const Position *board)
{
    Survey survey = {.board = board,
                     .white_king = position_king(board, WHITE),
                     .black_king = position_king(board, BLACK),
                     .occupied = position_occupied(board),
                     .white_pawns = position_pieces(board, WHITE, PAWN),
                     .black_pawns = position_pieces(board, BLACK, PAWN)};
    const Bitboard friends = board->by_color[WHITE] ^ square_bit(survey.white_king);

    survey.steps = king_attacks(survey.white_king) & ~friends;
    survey.reach = spread(survey.steps) & ~friends;
    survey.black_attacks = bits_pawn_attacks(BLACK, survey.black_pawns) | king_attacks(survey.black_king);
    return survey;
}

static inline Stage stage_of(const Survey *survey)
{
    if (survey->black_force < HUNTING_FORCE)
        return WHITE_HUNTS;
    return bits_several(survey->board->by_color[WHITE]) ? BOTH_HUNT : BLACK_HUNTS;
}

ALWAYS_INLINE void add_range(Tally *tally, const Survey *survey, PieceType type, Square square)
{
    tally_add(tally, BLACK_RANGE + type * DISTANCES + square_distance(square, survey->white_king) - 1, 1);
}

ALWAYS_INLINE void add_black_officers(Tally *tally, Survey *survey, PieceType type)
{
    static const int FORCE[] = {[KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9};
    const int officer = type - KNIGHT;

    for (Bitboard pieces = position_pieces(survey->board, BLACK, type); pieces;) {
        const Square square = bits_pop(&pieces);
        const Bitboard attacks =
            piece_attacks(piece_of(BLACK, type), square, survey->occupied ^ square_bit(survey->white_king));

        survey->black_attacks |= attacks;
        survey->black_force += FORCE[type];
        tally_add(tally, BLACK_KNIGHT_VALUE + officer, 1);
        tally_add(tally, BLACK_MOBILITY + officer, bits_count(attacks));
        tally_add(tally, BLACK_COVER + officer, bits_count(attacks & survey->reach));
        tally_add(tally, BLACK_UNDEVELOPED + officer, square_rank(square) == RANK_8);
        add_range(tally, survey, type, square);
    }
}

ALWAYS_INLINE void add_armies(Tally *tally, const Survey *survey)
{
    const Position *board = survey->board;
    const int heavies = bits_count(position_straight_sliders(board) & board->by_color[BLACK]);

    for (Bitboard officers = board->by_color[WHITE] & ~survey->white_pawns & ~board->by_type[KING]; officers;)
        tally_add(tally, WHITE_OFFICER + piece_type(board->board[bits_pop(&officers)]) - KNIGHT, 1);
    tally_add(tally, WHITE_PAWNS + min_int(bits_count(survey->white_pawns), PAWN_COUNTS - 1), 1);
    tally_add(tally,
              BLACK_FORCE + (survey->white_pawns ? 0 : FORCES) + min_int(survey->black_force / 3, FORCES - 1),
              1);
    tally_add(tally, BLACK_HEAVIES + min_int(heavies, HEAVY_COUNTS - 1), 1);
}

ALWAYS_INLINE void add_white_pawns(Tally *tally, const Survey *survey)
{
    const Bitboard all = survey->white_pawns;
    const Bitboard watched =
        all_below(survey->black_pawns | bits_west(survey->black_pawns) | bits_east(survey->black_pawns));
    const Bitboard shut = all_below(survey->board->by_color[BLACK]);
    const Bitboard stuck = bits_forward(BLACK, survey->board->by_color[BLACK]) &
                           ~bits_pawn_attacks(BLACK, survey->board->by_color[BLACK]);
    const Bitboard guarded = bits_pawn_attacks(WHITE, all) | survey->reach | king_attacks(survey->white_king);
    const int hit = WHITE_PAWN_HIT + 2 * survey->board->side;

    for (Bitboard pawns = all; pawns;) {
        const Square square = bits_pop(&pawns);
        const int rank = square_rank(square) - RANK_2;

        tally_add(tally, WHITE_PAWN_RANK + rank, 1);
        tally_add(tally, WHITE_PAWN_FILE + from_edge(square_file(square)), 1);
        tally_add(tally, WHITE_PASSER + rank, !bits_contain(watched, square));
        tally_add(tally, WHITE_PAWN_FREE + survey->board->side * PAWN_RANKS + rank,
                  !bits_contain(shut, square));
        tally_add(tally, WHITE_PAWN_BLOCKED + rank, bits_contain(stuck, square));
        tally_add(tally, WHITE_PAWN_ESCORT + square_distance(square, survey->white_king) - 1, 1);
        tally_add(tally, WHITE_PAWN_SIEGE + square_distance(square, survey->black_king) - 1, 1);
    }
    tally_add(tally, WHITE_PAWN_LINKED,
              bits_count(all & (bits_pawn_attacks(WHITE, all) | bits_west(all) | bits_east(all))));
    tally_add(tally, hit, bits_count(all & survey->black_attacks & ~guarded));
    tally_add(tally, hit + 1, bits_count(all & survey->black_attacks & guarded));
}

ALWAYS_INLINE void add_black_pawns(Tally *tally, const Survey *survey)
{
    const Bitboard all = survey->black_pawns;

    for (Bitboard pawns = all; pawns;) {
        const Square square = bits_pop(&pawns);
        const int rank = RANK_7 - square_rank(square);
        const int turns_to_chase = (int)square_rank(square) - (survey->board->side == BLACK);
        const int chase = square_distance(survey->white_king, square_at(square_file(square), RANK_1));

        tally_add(tally, BLACK_PAWN_RANK + stage_of(survey) * PAWN_RANKS + rank, 1);
        tally_add(tally, BLACK_PAWN_FILE + from_edge(square_file(square)), 1);
        tally_add(tally, BLACK_RUNNER + rank, chase > 2 * turns_to_chase);
        add_range(tally, survey, PAWN, square);
    }
    tally_add(tally, BLACK_PAWN_GUARDED, bits_count(all & bits_pawn_attacks(BLACK, all)));
}

/* A guard does not save a piece next to White's king, which takes it and steps back. */
ALWAYS_INLINE void add_prey(Tally *tally, const Survey *survey)
{
    const Position *board = survey->board;
    const Bitboard army = board->by_color[BLACK] ^ square_bit(survey->black_king);
    const Bitboard of_king = army & (survey->steps | (survey->reach & ~survey->black_attacks));
    const Bitboard posts =
        survey->white_pawns | white_pawn_targets(survey->white_pawns, survey->occupied, army);
    const Bitboard of_pawns = army & bits_pawn_attacks(WHITE, posts);
    const int side = board->side * ARMY_TYPES;

    for (Bitboard loose = army & ~survey->black_attacks; loose;)
        tally_add(tally, BLACK_LOOSE + piece_type(board->board[bits_pop(&loose)]), 1);
    for (Bitboard prey = of_king; prey;)
        tally_add(tally, KING_PREY + side + piece_type(board->board[bits_pop(&prey)]), 1);
    for (Bitboard prey = of_pawns; prey;)
        tally_add(tally, PAWN_PREY + side + piece_type(board->board[bits_pop(&prey)]), 1);
    tally_add(tally, SEVERAL_PREY + board->side, bits_several(of_king | of_pawns));
}

/* Every count up to 6 has its own weight; above that they share. */
static inline int haven_class(int havens)
{
    return min_int(havens <= 6 ? havens : 3 + havens / 2, HAVEN_COUNTS - 1);
}

ALWAYS_INLINE void add_kings(Tally *tally, const Survey *survey)
{
    const Position *board = survey->board;
    const Square white = survey->white_king;
    const Square black = survey->black_king;
    const Stage stage = stage_of(survey);
    const Bitboard havens = survey->reach & ~survey->black_attacks;
    const Bitboard territory = spread(spread(havens)) & ~survey->black_attacks;
    const Bitboard posts = survey->white_pawns |
                           white_pawn_targets(survey->white_pawns, survey->occupied, board->by_color[BLACK]);
    const Bitboard flights =
        king_attacks(black) & ~board->by_color[BLACK] & ~survey->reach & ~bits_pawn_attacks(WHITE, posts);
    const int ring = min_int(from_edge(square_file(black)), from_edge(square_rank(black)));

    tally_add(tally, WHITE_KING_RANK + stage * 8 + square_rank(white), 1);
    tally_add(tally, WHITE_KING_FILE + stage * FOLDED_FILES + from_edge(square_file(white)), 1);
    tally_add(tally, WHITE_HAVENS + stage * HAVEN_COUNTS + haven_class(bits_count(havens)), 1);
    tally_add(tally, WHITE_TERRITORY + stage, bits_count(territory));
    tally_add(tally, KINGS_APART + stage * DISTANCES + square_distance(white, black) - 1, 1);
    tally_add(tally, BLACK_KING_RING + stage * RINGS + ring, 1);
    tally_add(tally, BLACK_KING_RANK + square_rank(black), 1);
    tally_add(tally, BLACK_FLIGHTS + stage * FLIGHT_COUNTS + min_int(bits_count(flights), FLIGHT_COUNTS - 1),
              1);
    tally_add(
        tally,
        BLACK_KING_RAIDS + board->side * 4 + min_int(bits_count(havens & spread(king_attacks(black))), 3), 1);
}

ALWAYS_INLINE void add_terms(Tally *tally, const Position *board)
{
    Survey survey = survey_of(board);

    tally_add(tally, BASE + board->side, 1);
    tally_add(tally, WHITE_CHECKED, board->side == WHITE && position_in_check(board));
    add_black_officers(tally, &survey, KNIGHT);
    add_black_officers(tally, &survey, BISHOP);
    add_black_officers(tally, &survey, ROOK);
    add_black_officers(tally, &survey, QUEEN);
    add_armies(tally, &survey);
    add_white_pawns(tally, &survey);
    add_black_pawns(tally, &survey);
    add_prey(tally, &survey);
    add_kings(tally, &survey);
}

Score super_evaluate(const Position *board, const Weight *weights)
{
    Tally tally = {.weights = weights};

    add_terms(&tally, board);
    return clamp_int(board->side == WHITE ? tally.sum : -tally.sum, -SCORE_LARGEST_ESTIMATE,
                     SCORE_LARGEST_ESTIMATE);
}

int super_count_terms(const Position *board, int counts[MAX_WEIGHTS])
{
    Tally tally = {.weights = SUPER_WEIGHTS};

    tally.counts = counts;
    add_terms(&tally, board);
    return TERM_COUNT;
}
