/* Ideas of the endgame, and the ways to save a draw. */
#include "coach/ideas/ideas.h"
#include "eval/three_men.h"
#include "sys/numbers.h"

enum { WINNING_SCORE = 150, PERPETUAL_PLIES = 4, TRICK_PLIES = 10, HUNT_PLIES = 8 };

static bool has_only(const Position *position, Color color, PieceType type, int count, int pawns)
{
    return officers_of(position, color) == position_pieces(position, color, type) &&
           bits_count(officers_of(position, color)) == count &&
           bits_count(pawns_of(position, color)) == pawns;
}

static bool is_bare(const Position *position, Color color)
{
    return !bits_several(position->by_color[color]);
}

static int file_gap(Square a, Square b)
{
    return abs((int)square_file(a) - (int)square_file(b));
}

static int rank_gap(Square a, Square b)
{
    return abs((int)square_rank(a) - (int)square_rank(b));
}

static Square their_king(const CloseUp *step)
{
    return position_king(step->after, step->them);
}

/* Exact with three men, where a short search may not see the end. */
static Score verdict(const CloseUp *step)
{
    return three_men_covers(step->after) ? -three_men_score(step->after) : step->forecast->score;
}

bool idea_draws(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;
    const Position *last = &forecast->boards[forecast->length];
    bool checks = forecast->length >= PERPETUAL_PLIES;
    bool repeats = false;

    if (abs(forecast->score) > 1 || material_is_insufficient(step->before))
        return false;
    for (int ply = 0; ply < forecast->length; ply++) {
        repeats |= forecast->boards[ply].key == last->key;
        checks &= ply % 2 == 1 || position_in_check(&forecast->boards[ply + 1]);
    }
    if (checks && repeats)
        return reason_give(idea, REASON_DRAW, "checks again and again, for a draw",
                           "draws by perpetual check");
    if (forecast->length > TRICK_PLIES || bits_count(position_occupied(step->before)) == 3)
        return false;
    if (is_stalemate(last) && last->side == step->us)
        return reason_give(idea, REASON_DRAW, "plays for stalemate, which is a draw",
                           "saves the game by a stalemate trick: %s",
                           forecast_phrase(forecast, 0, NEVER).text);
    return material_is_insufficient(last) && points_ahead(step->before, step->us) <= 0 &&
           reason_give(idea, REASON_DRAW, "leaves too few pieces for a checkmate",
                       "draws by leaving too little material for mate");
}

/* Rook and pawn against rook, with the defending king in front of the pawn. */
bool idea_philidor(const CloseUp *step, Reason *idea)
{
    if (step->type != ROOK || !has_only(step->after, step->us, ROOK, 1, 0) ||
        !has_only(step->after, step->them, ROOK, 1, 1) || step->forecast->score <= -WINNING_SCORE)
        return false;

    const Square pawn = bits_first(pawns_of(step->after, step->them));
    const Square king = position_king(step->after, step->us);
    if (file_gap(king, pawn) > 1 || rank_for(step->us, king) > RANK_2)
        return false;
    if (rank_for(step->them, pawn) <= RANK_5 && rank_for(step->them, their_king(step)) <= RANK_5 &&
        rank_for(step->us, step->to) == RANK_3)
        return reason_give(idea, REASON_ENDGAME, "builds a fence that keeps the other king out",
                           "sets up Philidor's defence: the rook holds its third rank until the pawn steps "
                           "onto it, and then checks from behind");
    return rank_for(step->them, pawn) == RANK_6 && rank_for(step->us, step->to) >= RANK_6 &&
           reason_give(
               idea, REASON_ENDGAME, "goes far away, to check the king from behind",
               "follows Philidor's defence: the pawn has advanced, so the rook checks from behind, where "
               "the king has no shelter");
}

/* Rook and pawn against rook, with the pawn on the seventh rank and the defending king cut off. */
bool idea_lucena(const CloseUp *step, Reason *idea)
{
    if (!has_only(step->before, step->us, ROOK, 1, 1) || !has_only(step->before, step->them, ROOK, 1, 0) ||
        step->forecast->score < WINNING_SCORE || step->type == PAWN || step->captures)
        return false;

    const Square pawn = bits_first(pawns_of(step->before, step->us));
    const Square king = position_king(step->before, step->us);
    const Square rook = bits_first(officers_of(step->before, step->us));
    const bool is_shut_in = king == promotion_square(step->us, pawn);
    const bool has_bridge = rank_for(step->us, rook) == RANK_4;
    const char *plain = NULL;
    const char *how = NULL;
    if (rank_for(step->us, pawn) != RANK_7 || square_file(pawn) == FILE_A || square_file(pawn) == FILE_H ||
        file_gap(their_king(step), pawn) < 2)
        return false;
    if (step->type == ROOK && is_shut_in && position_in_check(step->after) &&
        file_gap(their_king(step), pawn) == 2 && square_file(step->to) == square_file(their_king(step))) {
        plain = "pushes the other king further from the pawn";
        how = "the check drives the king a file further off, and then the rook builds a bridge";
    } else if (step->type == ROOK && is_shut_in && !has_bridge && rank_for(step->us, step->to) == RANK_4 &&
               file_gap(their_king(step), pawn) > 2) {
        plain = "gets the rook ready to block the checks";
        how = "the rook builds a bridge on the fourth rank, to block the checks later";
    } else if (step->type == KING && has_bridge && rank_for(step->us, step->to) < rank_for(step->us, king) &&
               rank_for(step->us, step->to) >= RANK_5 && file_gap(step->to, pawn) <= 1) {
        plain = "walks the king towards the rook";
        how = "the king walks out towards the bridge";
    } else if (step->type == ROOK && has_bridge && position_in_check(step->before)) {
        plain = "blocks the check, and the pawn will queen";
        how = "the bridge blocks the check, and the pawn will queen";
    }
    return how != NULL && reason_give(idea, REASON_ENDGAME, plain, "follows Lucena's win: %s", how);
}

/* The squares to which a bare king could ever walk if the other side's rooks and queens stood still. */
static int box_size(const Position *position, Color color)
{
    const Bitboard king = position_pieces(position, color, KING);
    Bitboard fence = 0;
    Bitboard box = king;

    for (Bitboard pieces = officers_of(position, opponent_of(color)); pieces;) {
        const Square square = bits_pop(&pieces);

        fence |= file_bits(square_file(square)) | rank_bits(square_rank(square));
    }
    for (Bitboard old = 0; old != box;) {
        old = box;
        box |= bits_west(box) | bits_east(box);
        box = ((box | box << 8 | box >> 8) & ~fence) | king;
    }
    return bits_count(box);
}

/* Whether the two rooks stand on neighbouring lines, the one that moved on the king's. */
static bool climbs_ladder(const CloseUp *step)
{
    const Square partner = bits_first(officers_of(step->after, step->us) & ~square_bit(step->to));
    const Square king = their_king(step);

    return (rank_gap(step->to, king) == 0 && rank_gap(partner, king) == 1 && file_gap(partner, king) > 1) ||
           (file_gap(step->to, king) == 0 && file_gap(partner, king) == 1 && rank_gap(partner, king) > 1);
}

/* The mates with a queen, a rook or two rooks against a bare king. */
bool idea_mating_net(const CloseUp *step, Reason *idea)
{
    const bool has_two_rooks = has_only(step->before, step->us, ROOK, 2, 0);
    const bool has_rook = has_only(step->before, step->us, ROOK, 1, 0);
    const Square king = position_king(step->before, step->us);

    if (!is_bare(step->before, step->them) || verdict(step) < WINNING_SCORE ||
        !(has_two_rooks || has_rook || has_only(step->before, step->us, QUEEN, 1, 0)))
        return false;
    if (step->type == KING)
        return !has_two_rooks &&
               file_gap(step->to, their_king(step)) + rank_gap(step->to, their_king(step)) <
                   file_gap(king, their_king(step)) + rank_gap(king, their_king(step)) &&
               reason_give(idea, REASON_ENDGAME, "walks the king up to help",
                           "brings the king up, since the %s cannot mate alone", has_rook ? "rook" : "queen");
    if (position_in_check(step->after) && has_two_rooks)
        return climbs_ladder(step) &&
               reason_give(idea, REASON_ENDGAME, "checks with one rook while the other is a fence",
                           "climbs the ladder: one rook fences the king in while the other checks");
    if (position_in_check(step->after))
        return has_rook && square_distance(king, their_king(step)) == 2 &&
               (file_gap(king, their_king(step)) == 0 || rank_gap(king, their_king(step)) == 0) &&
               !bits_contain(line_through(king, their_king(step)), step->to) &&
               reason_give(idea, REASON_ENDGAME,
                           "checks while the kings face each other, so it must step back",
                           "checks while the kings face each other, so the king must give up a line");

    const int size = box_size(step->after, step->them);
    return size < box_size(step->before, step->them) &&
           reason_give(idea, REASON_ENDGAME, "makes the king's box smaller",
                       "shrinks the king's box to %d squares%s", size,
                       step->type == QUEEN && bits_contain(knight_attacks(step->to), their_king(step))
                           ? ", from a knight's move away"
                           : "");
}

bool idea_wrong_bishop(const CloseUp *step, Reason *idea)
{
    const Bitboard pawns = pawns_of(step->after, step->them);

    if (step->type != KING || !pawns || !has_only(step->after, step->them, BISHOP, 1, bits_count(pawns)) ||
        ((pawns & ~file_bits(FILE_A)) && (pawns & ~file_bits(FILE_H))))
        return false;

    const Square corner = promotion_square(step->them, bits_first(pawns));
    return square_distance(step->to, corner) <= 1 &&
           bits_contain(LIGHT_SQUARES, corner) !=
               ((officers_of(step->after, step->them) & LIGHT_SQUARES) != 0) &&
           reason_give(idea, REASON_ENDGAME, "hides in the corner, where the bishop cannot chase it out",
                       "holds the corner at %s, which the wrong-coloured bishop cannot control",
                       square_name(corner));
}

/* The rule of the square, with the pawn to move. */
static bool catches(Square king, Color owner, Square pawn)
{
    return square_distance(king, promotion_square(owner, pawn)) <=
           RANK_8 - max_int((int)rank_for(owner, pawn), RANK_3);
}

bool idea_square_of_pawn(const CloseUp *step, Reason *idea)
{
    if (officers_of(step->after, step->them) || officers_of(step->after, step->us))
        return false;
    if (step->type == PAWN) {
        const int steps = RANK_8 - (int)rank_for(step->us, step->to);

        return bits_contain(passed_pawns(step->after, step->us), step->to) &&
               verdict(step) >= WINNING_SCORE &&
               square_distance(their_king(step), promotion_square(step->us, step->to)) > steps + 1 &&
               reason_give(idea, REASON_ENDGAME, "runs, and the king cannot catch it",
                           "runs the pawn, and the %s is outside its square",
                           phrase_piece(step->after, their_king(step)).text);
    }
    for (Bitboard pawns = passed_pawns(step->after, step->them); pawns;) {
        const Square pawn = bits_pop(&pawns);

        if (catches(step->to, step->them, pawn) && !catches(step->from, step->them, pawn))
            return reason_give(idea, REASON_ENDGAME, "gets near enough to catch the pawn",
                               "steps into the square of the pawn on %s, in time to catch it",
                               square_name(pawn));
    }
    return false;
}

bool idea_key_square(const CloseUp *step, Reason *idea)
{
    if (step->type != KING || !is_bare(step->after, step->them) ||
        !has_only(step->after, step->us, QUEEN, 0, 1) || verdict(step) < WINNING_SCORE)
        return false;

    const Square pawn = bits_first(pawns_of(step->after, step->us));
    const int lead = (int)rank_for(step->us, step->to) - (int)rank_for(step->us, pawn);
    return square_file(pawn) != FILE_A && square_file(pawn) != FILE_H && file_gap(step->to, pawn) <= 1 &&
           (lead == 2 || (lead == 1 && rank_for(step->us, pawn) >= RANK_5)) &&
           reason_give(idea, REASON_ENDGAME, "puts the king in front, to lead the pawn home",
                       "reaches %s, a key square of the pawn on %s, from which the king escorts it home",
                       square_name(step->to), square_name(pawn));
}

bool idea_opposition(const CloseUp *step, Reason *idea)
{
    const int files = file_gap(step->to, their_king(step));
    const int ranks = rank_gap(step->to, their_king(step));

    if (step->type != KING || !is_pawn_ending(step->after) || step->captures || min_int(files, ranks) != 0 ||
        (files + ranks) % 2 != 0 || verdict(step) <= -WINNING_SCORE)
        return false;
    if (files + ranks > 2)
        return !bits_several(step->after->by_type[PAWN]) &&
               reason_give(idea, REASON_ENDGAME, "faces the other king from afar",
                           "takes the distant opposition");
    return reason_give(idea, REASON_ENDGAME, "faces the other king, so that it cannot come forward",
                       "takes the opposition, so the %s cannot come forward",
                       phrase_piece(step->after, their_king(step)).text);
}

bool idea_cuts_off_king(const CloseUp *step, Reason *idea)
{
    const Bitboard passers = passed_pawns(step->after, step->us);
    const int rook = square_file(step->to);
    const int king = square_file(their_king(step));

    if (step->type != ROOK || !step->is_safe || !passers || rook == (int)square_file(step->from) ||
        verdict(step) < 0 || officer_points(step->after, step->them) > points_of(ROOK) ||
        (file_bits(square_file(step->to)) & step->after->by_type[PAWN]))
        return false;

    const Square pawn = bits_first(passers);
    return (rook - king) * ((int)square_file(pawn) - rook) > 0 &&
           reason_give(idea, REASON_ENDGAME, "builds a fence between the king and the pawn",
                       "cuts the king off from the pawn on %s along the %c-file", square_name(pawn),
                       file_letter(step->to));
}

/* The pawn that the king, which moves first, goes on to take in the line; or NO_SQUARE. */
static Square kings_prey(const CloseUp *step)
{
    const Forecast *forecast = step->forecast;

    for (Bitboard pawns = pawns_of(step->after, step->them); pawns;) {
        const Square pawn = bits_pop(&pawns);
        const PieceFuture future = forecast_piece(forecast, 1, pawn);

        if (future.capture <= HUNT_PLIES && future.first_move == NEVER &&
            type_on(&forecast->boards[future.capture], move_from(forecast->moves[future.capture])) == KING &&
            square_distance(step->to, pawn) < square_distance(step->from, pawn))
            return pawn;
    }
    return NO_SQUARE;
}

bool idea_drives_king(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;

    if (forecast->length < 2 || !position_in_check(step->after) || !is_ending_for(step->after, step->them) ||
        step->captures || step->settled_ply > 1 || move_from(forecast->moves[1]) != their_king(step))
        return false;
    for (Bitboard pawns = dangerous_passers(step->after, step->us); pawns;) {
        const Square pawn = bits_pop(&pawns);

        if (square_distance(their_king(step), pawn) <= 2 && file_gap(move_to(forecast->moves[1]), pawn) > 1 &&
            file_gap(move_to(forecast->moves[1]), pawn) > file_gap(their_king(step), pawn))
            return reason_give(idea, REASON_ENDGAME, "checks the king away from a running pawn",
                               "drives the king away from the passed pawn on %s", square_name(pawn));
    }
    return false;
}

bool idea_king_raids(const CloseUp *step, Reason *idea)
{
    if (step->type != KING || !is_ending_for(step->after, step->us) || step->captures)
        return false;

    const Square prey = kings_prey(step);
    return prey != NO_SQUARE && reason_give(idea, REASON_ENDGAME, "sends the king after a pawn",
                                            "sends the king after the pawn on %s", square_name(prey));
}

bool idea_king_invades(const CloseUp *step, Reason *idea)
{
    const Bitboard near = king_attacks(step->to) & pawns_of(step->after, step->them);

    return step->type == KING && is_ending_for(step->after, step->us) && !step->captures && near &&
           rank_for(step->us, step->to) >= RANK_5 &&
           rank_for(step->us, step->to) > rank_for(step->us, step->from) &&
           reason_give(idea, REASON_ENDGAME, "walks the king in among the pawns",
                       "takes the king into %s's half, next to the %s", color_name(step->them),
                       phrase_pieces(step->after, near).text);
}

static int files_from_centre(Square square)
{
    return square_file(square) <= FILE_D ? file_gap(square, D4) : file_gap(square, E4);
}

bool idea_active_king(const CloseUp *step, Reason *idea)
{
    if (step->type != KING || !is_ending_for(step->after, step->us) || step->captures)
        return false;

    for (Bitboard pawns = dangerous_passers(step->after, step->them); pawns;) {
        const Square pawn = bits_pop(&pawns);
        const Square goal = promotion_square(step->them, pawn);

        if (file_gap(step->to, pawn) < file_gap(step->from, pawn) &&
            square_distance(step->to, goal) < square_distance(step->from, goal))
            return reason_give(idea, REASON_ENDGAME, "brings the king over to stop a pawn",
                               "brings the king over to stop the passed pawn on %s", square_name(pawn));
    }
    const bool comes_across = square_rank(step->to) == square_rank(step->from) &&
                              files_from_centre(step->to) < files_from_centre(step->from) &&
                              !position_in_check(step->before);
    return (distance_from_centre(step->to) < distance_from_centre(step->from) || comes_across) &&
           reason_give(idea, REASON_ENDGAME, "brings the king out, now that it is safe",
                       "brings the king towards the centre, where it belongs in an ending");
}
