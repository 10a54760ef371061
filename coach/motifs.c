#include "coach/motifs.h"

#include "coach/features.h"
#include "coach/material.h"
#include "notation/names.h"
#include "notation/san.h"

/* How many plies a tactic may take to pay, which leaves room for a check or trade in between. A pinned piece
 * cannot run, so a pin has longer. */
enum { TACTIC_PLIES = 4, PIN_PLIES = 6, SEQUEL_PLIES = 4 };

typedef struct {
    const Forecast *forecast;
    const Gain *gain;
    int ply;
    const Position *before;
    const Position *after;
    Square mover; /* where the piece has landed */
    Bitboard ours;
    Bitboard theirs;
} Scene;

static bool is_king(const Scene *scene, Square square)
{
    return piece_type(scene->after->board[square]) == KING;
}

static bool outranks(const Scene *scene, Square a, Square b)
{
    return is_king(scene, a) ||
           (!is_king(scene, b) && points_on(scene->after, a) > points_on(scene->after, b));
}

/* An attack that must be answered. */
static bool threatens(const Scene *scene, Square attacker, Square target)
{
    return outranks(scene, target, attacker) || !attackers_of(scene->after, target, scene->after->side);
}

static PieceFuture future_of(const Scene *scene, Square square)
{
    return forecast_piece(scene->forecast, scene->ply + 1, square);
}

/* Whether the attacker's next move takes the target where it stands, at a profit. */
static bool goes_on_to_win(const Scene *scene, Square attacker, Square target)
{
    const PieceFuture future = future_of(scene, target);

    return future.capture <= scene->ply + TACTIC_PLIES && future.first_move == NEVER &&
           gain_includes(scene->gain, future.capture) &&
           forecast_moves_next_at(scene->forecast, scene->ply + 1, attacker, future.capture);
}

static bool finds_fork(const Scene *scene, Sentence *words)
{
    Bitboard won = 0;
    Bitboard targets = 0;

    for (Bitboard attacked = attacks_from(scene->after, scene->mover) & scene->theirs; attacked;) {
        const Square target = bits_pop(&attacked);

        won |= goes_on_to_win(scene, scene->mover, target) ? square_bit(target) : 0;
        targets |= threatens(scene, scene->mover, target) ? square_bit(target) : 0;
    }
    /* Nobody gives up a piece to save a pawn. */
    if (!(won & scene->after->by_type[PAWN]))
        targets &= ~scene->after->by_type[PAWN];
    /* Nor is a fork that wins a pawn the point of winning more than a piece. */
    if (!won || !(targets & ~won) ||
        (!(won & ~scene->after->by_type[PAWN]) && scene->gain->points_taken > points_of(KNIGHT)))
        return false;
    sentence_set(words, "the %s forks the %s", phrase_piece(scene->after, scene->mover).text,
                 phrase_pieces(scene->after, targets | won).text);
    return true;
}

static bool finds_skewer(const Scene *scene, Sentence *words)
{
    for (Bitboard attacked = attacks_from(scene->after, scene->mover) & scene->theirs; attacked;) {
        const Square front = bits_pop(&attacked);
        const Square back = piece_behind(scene->after, scene->mover, front);

        if (back != NO_SQUARE && !outranks(scene, back, front) && threatens(scene, scene->mover, front) &&
            goes_on_to_win(scene, scene->mover, back)) {
            sentence_set(words, "the %s skewers the %s to the %s behind it",
                         phrase_piece(scene->after, scene->mover).text,
                         phrase_piece(scene->after, front).text, phrase_piece(scene->after, back).text);
            return true;
        }
    }
    return false;
}

/* The pinned piece is lost without leaving the line of the pin, or it leaves and the one behind is lost. */
static bool pin_pays(const Scene *scene, Square pinner, Square front, Square back)
{
    const PieceFuture future = future_of(scene, front);

    if (goes_on_to_win(scene, pinner, back))
        return true;
    return future.capture <= scene->ply + PIN_PLIES && gain_includes(scene->gain, future.capture) &&
           bits_contain(line_through(pinner, front), victim_square(scene->forecast->moves[future.capture]));
}

/* Whether a piece that is pinned to its king would otherwise take the mover, and that is why it is safe. */
static bool pin_shields_mover(const Scene *scene, Square front, Square back)
{
    return is_king(scene, back) && bits_contain(attacks_from(scene->after, front), scene->mover) &&
           !bits_contain(line_through(front, back), scene->mover) &&
           future_of(scene, scene->mover).capture > scene->ply + 1;
}

static bool finds_pin_by(const Scene *scene, Square pinner, Square front, Sentence *words)
{
    const Square back = piece_behind(scene->after, pinner, front);

    if (back == NO_SQUARE || !outranks(scene, back, front) || !threatens(scene, pinner, back))
        return false;

    const Sentence mover = phrase_piece(scene->after, scene->mover);
    const bool pays = pin_pays(scene, pinner, front, back);
    sentence_set(words, "the %s pins the %s to the %s", phrase_piece(scene->after, pinner).text,
                 phrase_piece(scene->after, front).text, phrase_piece(scene->after, back).text);
    if (pinner == scene->mover)
        return pays;
    const bool piles_up = bits_contain(attacks_from(scene->after, scene->mover), front);
    const bool is_won = piles_up && piece_type(scene->after->board[front]) != PAWN &&
                        gain_prize(scene->forecast, scene->gain) == front;
    if (!is_won && pin_shields_mover(scene, front, back))
        sentence_add(words, ", so it cannot take the %s", mover.text);
    else if (piles_up && (pays || is_won))
        sentence_add(words, ", and now the %s attacks it too", mover.text);
    else
        return false;
    return true;
}

static bool finds_pin(const Scene *scene, Sentence *words)
{
    for (Bitboard pinners = scene->ours; pinners;) {
        const Square pinner = bits_pop(&pinners);

        for (Bitboard fronts = attacks_from(scene->after, pinner) & scene->theirs; fronts;) {
            if (finds_pin_by(scene, pinner, bits_pop(&fronts), words))
                return true;
        }
    }
    return false;
}

/* While the opponent sees to the uncovered attack, the mover keeps what it took or takes something. */
static bool mover_profits(const Scene *scene)
{
    const PieceFuture future = future_of(scene, scene->mover);

    return (gain_includes(scene->gain, scene->ply) && future.capture > scene->ply + 1 &&
            attackers_of(scene->after, scene->mover, scene->after->side)) ||
           (future.first_move == scene->ply + 2 && gain_includes(scene->gain, future.first_move));
}

static bool finds_discovery(const Scene *scene, Sentence *words)
{
    for (Bitboard sliders = scene->ours ^ square_bit(scene->mover); sliders;) {
        const Square slider = bits_pop(&sliders);
        const Bitboard uncovered =
            attacks_from(scene->after, slider) & ~attacks_from(scene->before, slider) & scene->theirs;

        if (!uncovered)
            continue;

        const Square target = bits_first(uncovered);
        if ((goes_on_to_win(scene, slider, target) &&
             points_on(scene->after, target) * 2 >= scene->gain->points_taken) ||
            (outranks(scene, target, slider) && mover_profits(scene))) {
            sentence_set(words, "by moving to %s the %s uncovers an attack by the %s on the %s",
                         square_name(scene->mover),
                         piece_type_name(piece_type(scene->after->board[scene->mover])),
                         phrase_piece(scene->after, slider).text, phrase_piece(scene->after, target).text);
            return true;
        }
    }
    return false;
}

/* The piece that our next move takes at a profit, if it is there already; otherwise NO_SQUARE. */
static Square next_prize(const Scene *scene)
{
    if (!gain_includes(scene->gain, scene->ply + 2))
        return NO_SQUARE;

    const Square prize = victim_square(scene->forecast->moves[scene->ply + 2]);
    return bits_contain(scene->theirs, prize) && future_of(scene, prize).capture == scene->ply + 2
               ? prize
               : NO_SQUARE;
}

static bool finds_lost_guard(const Scene *scene, Sentence *words)
{
    const Square prize = next_prize(scene);
    const Color them = scene->after->side;

    if (prize == NO_SQUARE || attackers_of(scene->after + 1, prize, them) ||
        (gain_includes(scene->gain, scene->ply) &&
         points_on(scene->before, scene->mover) >= points_on(scene->after, prize)))
        return false;

    const Bitboard guards = attackers_of(scene->before, prize, them);
    const Move reply = scene->forecast->moves[scene->ply + 1];
    /* A trade of queens is not about a pawn. */
    if (points_on(scene->before, scene->mover) > 3 * points_on(scene->after, prize))
        return false;
    if (bits_contain(guards, scene->mover))
        sentence_set(words, "it removes the %s, which guards the %s",
                     phrase_piece(scene->before, scene->mover).text, phrase_piece(scene->after, prize).text);
    else if (bits_contain(guards, move_from(reply)) &&
             (move_to(reply) == scene->mover || position_in_check(scene->after)))
        sentence_set(words, "it draws the %s away from guarding the %s",
                     phrase_piece(scene->after, move_from(reply)).text,
                     phrase_piece(scene->after, prize).text);
    else
        return false;
    return true;
}

static bool finds_trap(const Scene *scene, Sentence *words)
{
    const Bitboard pieces = scene->theirs & ~scene->after->by_type[PAWN] & ~scene->after->pinned;

    if (position_in_check(scene->after))
        return false;
    for (Bitboard attacked = attacks_from(scene->after, scene->mover) & pieces; attacked;) {
        const Square target = bits_pop(&attacked);
        const int capture = future_of(scene, target).capture;

        if (capture <= scene->ply + TACTIC_PLIES && gain_includes(scene->gain, capture) &&
            threatens(scene, scene->mover, target) && !has_safe_move(scene->after, target)) {
            sentence_set(words, "the %s attacks the %s, which has no safe square",
                         phrase_piece(scene->after, scene->mover).text,
                         phrase_piece(scene->after, target).text);
            return true;
        }
    }
    return false;
}

/* The first that fits is the one a player would name. */
static const struct {
    ReasonKind kind;
    bool (*finds)(const Scene *scene, Sentence *words);
    const char *plain;
} MOTIFS[] = {
    {REASON_DISCOVERED_ATTACK, finds_discovery,
     "a hidden attack: one piece steps aside, and another attacks"},
    {REASON_FORK, finds_fork, "a fork: one piece attacks two"},
    {REASON_SKEWER, finds_skewer, "a skewer: a big piece must move, and the one behind it falls"},
    {REASON_PIN, finds_pin, "a pin: a piece cannot move without leaving a bigger one open"},
    {REASON_WINS_MATERIAL, finds_lost_guard, "a trick that gets rid of its guard"},
    {REASON_WINS_MATERIAL, finds_trap, "a trap: it has nowhere to go"},
};

bool motif_find(const Forecast *forecast, const Gain *gain, int ply, Reason *motif)
{
    if (ply >= gain->plies || gain->points_taken <= 0 || move_kind(forecast->moves[ply]) == MOVE_CASTLING)
        return false;

    const Position *after = &forecast->boards[ply + 1];
    const Scene scene = {.forecast = forecast,
                         .gain = gain,
                         .ply = ply,
                         .before = &forecast->boards[ply],
                         .after = after,
                         .mover = move_to(forecast->moves[ply]),
                         .ours = after->by_color[gain->winner],
                         .theirs = after->by_color[after->side]};

    for (int i = 0; i < COUNT_OF(MOTIFS); i++) {
        reason_give(motif, MOTIFS[i].kind, MOTIFS[i].plain, "%s", "");
        if (MOTIFS[i].finds(&scene, &motif->why))
            return true;
    }
    return false;
}

/* Counted from a later move, so that a tactic which wins back a sacrifice is found too. */
int motif_find_sequel(const Forecast *forecast, const Gain *gain, Reason *motif)
{
    for (int ply = 2; ply <= SEQUEL_PLIES && ply < gain->plies; ply += 2) {
        const Line rest = line_from_ply(forecast->line, ply);
        Forecast later;
        Gain later_gain;

        forecast_play(&later, &forecast->boards[ply], &rest);
        if (gain_find(&later, gain->winner, &later_gain) && ply + later_gain.plies <= gain->plies + 1 &&
            motif_find(&later, &later_gain, 0, motif) && motif->kind != REASON_WINS_MATERIAL)
            return ply;
    }
    return 0;
}
