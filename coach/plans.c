#include "coach/plans.h"

#include "coach/material.h"
#include "movegen/game_record.h"
#include "notation/names.h"
#include "notation/san.h"

enum {
    OPENING_PIECES = 22, /* with fewer on the board, leaving the first rank is not development */
    ENDGAME_POINTS = 13, /* in enemy pieces, at most, for the king to come out */
    NOTABLE_SQUARES = 2  /* more squares within reach that are worth a mention */
};

typedef struct {
    const Forecast *forecast;
    const Position *before;
    const Position *after;
    Move move;
    Square from;
    Square to;
    Color us;
    PieceType type;
    const char *name; /* of the piece */
} Step;

static Step first_step(const Forecast *forecast)
{
    const Move move = forecast->moves[0];
    const PieceType type = piece_type(position_mover(&forecast->boards[0], move));

    return (Step){.forecast = forecast,
                  .before = &forecast->boards[0],
                  .after = &forecast->boards[1],
                  .move = move,
                  .from = move_from(move),
                  .to = move_destination(move),
                  .us = forecast->boards[0].side,
                  .type = type,
                  .name = piece_type_name(type)};
}

static Bitboard centre(void)
{
    return square_bit(D4) | square_bit(E4) | square_bit(D5) | square_bit(E5);
}

static int distance_from_centre(Square square)
{
    return square_distance(square, square_at(square_file(square) <= FILE_D ? FILE_D : FILE_E,
                                             square_rank(square) <= RANK_4 ? RANK_4 : RANK_5));
}

static int reach(const Position *position, Square square)
{
    return bits_count(attacks_from(position, square) &
                      ~position->by_color[piece_color(position->board[square])]);
}

static bool is_opening(const Step *step)
{
    return bits_count(position_occupied(step->before)) >= OPENING_PIECES;
}

static bool castles(const Step *step, Reason *reason)
{
    if (move_kind(step->move) != MOVE_CASTLING)
        return false;

    const Bitboard shelter = king_attacks(step->to) & position_pieces(step->after, step->us, PAWN);
    return GIVE(reason, REASON_KING_SAFETY, "Castling puts the king on %s%s and brings the rook to %s.",
                square_name(step->to), bits_several(shelter) ? ", behind its pawns," : "",
                square_name(castling_rook_target(step->from, move_to(step->move))));
}

static Bitboard flights_off_back_rank(const Position *position, Color us)
{
    return king_attacks(position_king(position, us)) & ~back_rank_bits(us) & ~position->by_color[us] &
           ~position_attacks(position, opponent_of(us), position_occupied(position));
}

static bool makes_luft(const Step *step, Reason *reason)
{
    const Square king = position_king(step->before, step->us);
    const bool on_wing = square_file(king) <= FILE_C || square_file(king) >= FILE_G;

    return step->type == PAWN && on_wing && bits_contain(back_rank_bits(step->us), king) &&
           (position_straight_sliders(step->after) & step->after->by_color[step->after->side]) &&
           !flights_off_back_rank(step->before, step->us) &&
           bits_contain(flights_off_back_rank(step->after, step->us), step->from) &&
           GIVE(reason, REASON_KING_SAFETY, "It gives the king on %s a way off the back rank, on %s.",
                square_name(king), square_name(step->from));
}

static bool develops_piece(const Step *step, Reason *reason)
{
    const Bitboard home = back_rank_bits(step->us);

    return (step->type == KNIGHT || step->type == BISHOP) && is_opening(step) &&
           bits_contain(home, step->from) &&
           GIVE(reason, REASON_DEVELOPS, "The %s comes into play from %s to %s%s.", step->name,
                square_name(step->from), square_name(step->to),
                attacks_from(step->after, step->to) & centre() ? ", where it bears on the centre" : "");
}

static bool frees_bishop(const Step *step, Reason *reason)
{
    const Bitboard bishops = position_pieces(step->before, step->us, BISHOP) & back_rank_bits(step->us) &
                             pawn_attacks(opponent_of(step->us), step->from);

    return step->type == PAWN && is_opening(step) && bishops &&
           GIVE(reason, REASON_DEVELOPS, "The pawn %s %s and opens a diagonal for the %s.",
                bits_contain(centre(), step->to) ? "takes a place in the centre on" : "goes to",
                square_name(step->to), phrase_pieces(step->after, bishops).text);
}

bool plan_follows_principle(const Forecast *forecast, Reason *reason)
{
    const Step step = first_step(forecast);

    return !position_is_capture(step.before, step.move) &&
           (castles(&step, reason) || makes_luft(&step, reason) || develops_piece(&step, reason) ||
            frees_bishop(&step, reason));
}

static bool draws_by_rule(const Step *step, Sentence *words)
{
    const Forecast *forecast = step->forecast;
    const Position *last = &forecast->boards[forecast->length];
    bool perpetual = forecast->length >= 4;
    bool repeats = false;

    if (forecast->score != SCORE_DRAW || material_is_insufficient(step->before))
        return false;
    for (int ply = 0; ply < forecast->length; ply++) {
        repeats |= forecast->boards[ply].key == last->key;
        perpetual &= ply % 2 == 1 || position_in_check(&forecast->boards[ply + 1]);
    }

    const char *how = repeats && perpetual             ? "perpetual check"
                      : repeats                        ? "repetition"
                      : moves_count(last) == 0         ? "stalemate"
                      : material_is_insufficient(last) ? "lack of mating material"
                                                       : NULL;
    if (how != NULL)
        sentence_set(words, "The %s goes to %s, heading for a draw by %s.", step->name, square_name(step->to),
                     how);
    return how != NULL;
}

static bool sacrifices(const Step *step, Sentence *words)
{
    if (!forecast_sacrifices(step->forecast) || step->forecast->score <= SCORE_DRAW)
        return false;
    sentence_set(words, "The %s is given up on %s. The search sees enough in return, but further on.",
                 step->name, square_name(step->to));
    return true;
}

static bool captures(const Step *step, Sentence *words)
{
    if (!position_is_capture(step->before, step->move))
        return false;

    const Square victim = victim_square(step->move);
    const bool trades = forecast_piece(step->forecast, 0, step->from).capture == 1 &&
                        points_of(step->type) == points_on(step->before, victim);
    sentence_set(words, "The %s %s the %s.", phrase_piece(step->before, step->from).text,
                 trades ? "is traded for" : "takes", phrase_piece(step->before, victim).text);
    return true;
}

static bool makes_threat(const Step *step, Sentence *words)
{
    const Sentence mover = phrase_piece(step->after, step->to);
    Position passed;

    if (position_in_check(step->after)) {
        sentence_set(words, "It checks the %s.",
                     phrase_piece(step->after, position_king(step->after, step->after->side)).text);
        return true;
    }
    position_pass(&passed, step->after);

    const Move mate = mate_in_one(&passed);
    const Grab threat =
        best_grab(&passed, attacks_from(step->after, step->to) & position_occupied(step->after));
    if (mate != NO_MOVE)
        sentence_set(words, "The %s goes to %s, and the threat is %s.", step->name, square_name(step->to),
                     san_of(&passed, mate).text);
    else if (threat.move != NO_MOVE)
        sentence_set(words, "The %s attacks the %s.", mover.text,
                     phrase_piece(&passed, move_to(threat.move)).text);
    return mate != NO_MOVE || threat.move != NO_MOVE;
}

static bool is_passed(const Position *position, Color us, Square pawn)
{
    Bitboard ahead = 0;

    for (Bitboard next = bits_forward(us, square_bit(pawn)); next; next = bits_forward(us, next))
        ahead |= next | bits_west(next) | bits_east(next);
    return !(ahead & position_pieces(position, opponent_of(us), PAWN));
}

static bool advances_pawn(const Step *step, Sentence *words)
{
    const Bitboard supported =
        attacks_from(step->after, step->to) & position_pieces(step->after, step->us, PAWN);
    const Bitboard levered =
        attacks_from(step->after, step->to) & position_pieces(step->after, step->after->side, PAWN);
    const char *to = square_name(step->to);

    if (step->type != PAWN || move_is_promotion(step->move))
        return false;
    if (is_passed(step->after, step->us, step->to))
        sentence_set(words, "The pawn on %s is passed: no enemy pawn stands in its way.", to);
    else if (levered)
        sentence_set(words, "The pawn on %s challenges the %s.", to,
                     phrase_pieces(step->after, levered).text);
    else if (bits_contain(centre(), step->to))
        sentence_set(words, "The pawn on %s takes a place in the centre.", to);
    else if (is_opening(step) && bits_count(attacks_from(step->after, step->to) & centre()) == 1)
        sentence_set(words, "The pawn on %s controls %s, in the centre.", to,
                     square_name(bits_first(attacks_from(step->after, step->to) & centre())));
    else if (supported)
        sentence_set(words, "The pawn on %s supports the %s.", to,
                     phrase_pieces(step->after, supported).text);
    else
        return false;
    return true;
}

static bool places_rook(const Step *step, Sentence *words)
{
    const File file = square_file(step->to);
    const Bitboard pawns = step->after->by_type[PAWN] & file_bits(file);
    const Rank seventh = rank_relative(step->us, RANK_7);
    const Bitboard prey = position_pieces(step->after, step->after->side, PAWN);

    if (step->type != ROOK || !prey)
        return false;
    if (square_rank(step->to) == seventh && square_rank(step->from) != seventh && (prey & rank_bits(seventh)))
        sentence_set(words, "The rook on %s gets in among the pawns on their starting rank.",
                     square_name(step->to));
    else if (file != square_file(step->from) && !(pawns & step->after->by_color[step->us]))
        sentence_set(words, "The rook on %s takes the %sopen %c-file.", square_name(step->to),
                     pawns ? "half-" : "", 'a' + file);
    else
        return false;
    return true;
}

static bool activates_king(const Step *step, Sentence *words)
{
    const Square rival = position_king(step->after, step->after->side);
    const Bitboard enemies = step->after->by_color[step->after->side];
    int danger = 0;

    for (Bitboard pieces = enemies & ~step->after->by_type[PAWN]; pieces;)
        danger += points_on(step->after, bits_pop(&pieces));
    if (step->type != KING || danger > ENDGAME_POINTS)
        return false;
    if (distance_from_centre(step->to) < distance_from_centre(step->from))
        sentence_set(words, "With few pieces left, the king on %s comes nearer the centre.",
                     square_name(step->to));
    else if (!bits_several(enemies) && square_distance(step->to, rival) < square_distance(step->from, rival))
        sentence_set(words, "The king on %s closes in on the king on %s.", square_name(step->to),
                     square_name(rival));
    else
        return false;
    return true;
}

static bool gains_scope(const Step *step, Sentence *words)
{
    const int before = reach(step->before, step->from);
    const int after = reach(step->after, step->to);

    if (step->type == PAWN || step->type == KING || after < before + NOTABLE_SQUARES)
        return false;
    sentence_set(words, "The %s on %s reaches %d squares, against %d from %s.", step->name,
                 square_name(step->to), after, before, square_name(step->from));
    return true;
}

void plan_improves(const Forecast *forecast, Reason *reason)
{
    static bool (*const ideas[])(const Step *step,
                                 Sentence *words) = {draws_by_rule, sacrifices,  captures,       makes_threat,
                                                     advances_pawn, places_rook, activates_king, gains_scope};
    const Step step = first_step(forecast);

    reason->kind = REASON_IMPROVES;
    for (int i = 0; i < COUNT_OF(ideas); i++) {
        if (ideas[i](&step, &reason->why))
            return;
    }
    sentence_set(&reason->why,
                 "The %s goes to %s. The search prefers it, for no reason that is simple to name.",
                 phrase_piece(step.before, step.from).text, square_name(step.to));
}
