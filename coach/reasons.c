#include "coach/reasons.h"

#include <ctype.h>

#include "coach/defence.h"
#include "coach/material.h"
#include "coach/motifs.h"
#include "coach/plans.h"
#include "notation/names.h"
#include "notation/san.h"

/* Beside a gain of this size, a threat that the move also meets is not worth a word. */
enum { OVERSHADOWING_POINTS = 2 };

const char *reason_kind_name(ReasonKind kind)
{
    static const char *const names[] = {
        [REASON_MATE] = "mate",
        [REASON_WINS_MATERIAL] = "wins-material",
        [REASON_FORK] = "fork",
        [REASON_PIN] = "pin",
        [REASON_SKEWER] = "skewer",
        [REASON_DISCOVERED_ATTACK] = "discovered-attack",
        [REASON_PROMOTION] = "promotion",
        [REASON_ESCAPES_ATTACK] = "escapes-attack",
        [REASON_STOPS_THREAT] = "stops-threat",
        [REASON_ONLY_MOVE] = "only-move",
        [REASON_BOOK] = "book",
        [REASON_TABLEBASE] = "tablebase",
        [REASON_DEVELOPS] = "develops",
        [REASON_KING_SAFETY] = "king-safety",
        [REASON_IMPROVES] = "improves",
    };

    return names[kind];
}

static void append(Reasons *reasons, const Reason *reason)
{
    if (reasons->count < MAX_REASONS)
        reasons->items[reasons->count++] = *reason;
}

static bool mates(const Forecast *forecast, Reason *reason)
{
    const Position *before = &forecast->boards[0];
    const Position *after = &forecast->boards[1];
    const Sentence king = phrase_piece(after, position_king(after, after->side));
    const Move move = forecast->moves[0];
    const int last = forecast->length - 1;

    if (is_checkmate(after))
        return GIVE(reason, REASON_MATE, "The %s %s the %s, which has no escape: checkmate.",
                    phrase_pieces(after, after->checkers).text,
                    bits_several(after->checkers) ? "attack" : "attacks", king.text);
    if (!score_is_mate(forecast->score) || forecast->score < 0)
        return false;

    const bool shown =
        score_mating_in(forecast->length) == forecast->score && is_checkmate(&forecast->boards[last + 1]);
    reason->kind = REASON_MATE;
    sentence_set(&reason->why, "The %s %s %s to force mate in %s%d against the %s",
                 piece_type_name(piece_type(position_mover(before, move))),
                 forecast_sacrifices(forecast) ? "is given up on" : "goes to",
                 square_name(move_destination(move)), shown ? "" : "at most ",
                 score_mate_moves(forecast->score), king.text);
    if (shown)
        sentence_add(&reason->why, ", ending with %s",
                     san_of(&forecast->boards[last], forecast->moves[last]).text);
    sentence_add(&reason->why, ".");
    return true;
}

/* A promotion by the first move, or one that the line's gain comes from. */
static bool promotes(const Forecast *forecast, const Gain *gain, Reason *reason)
{
    const Square pawn = move_is_promotion(forecast->moves[0]) ? move_from(forecast->moves[0])
                        : gain != NULL                        ? gain->promoting_pawn
                                                              : NO_SQUARE;

    if (pawn == NO_SQUARE)
        return false;

    const int ply = forecast_piece(forecast, 0, pawn).promotion;
    const Move promotion = forecast->moves[ply];
    return GIVE(reason, REASON_PROMOTION, "The pawn on %s %s a %s on %s.", square_name(pawn),
                ply == 0 ? "becomes" : "goes on to become", piece_type_name(move_promotion(promotion)),
                square_name(move_to(promotion)));
}

static bool is_defended(const Forecast *forecast)
{
    const Position *after = &forecast->boards[1];

    return attackers_of(after, move_to(forecast->moves[0]), after->side) != 0;
}

/* What the first move does in itself, as the start of a sentence. */
static Sentence opening_blow(const Forecast *forecast)
{
    const Position *before = &forecast->boards[0];
    const Position *after = &forecast->boards[1];
    const Move move = forecast->moves[0];
    Position passed;
    Sentence words;

    sentence_set(&words, "The %s ", phrase_piece(before, move_from(move)).text);
    if (position_is_capture(before, move))
        sentence_add(&words, "takes the %s%s", is_defended(forecast) ? "" : "undefended ",
                     phrase_piece(before, victim_square(move)).text);
    else
        sentence_add(&words, "goes to %s", square_name(move_destination(move)));
    if (position_in_check(after)) {
        sentence_add(&words, ", with check");
        return words;
    }
    position_pass(&passed, after);

    const Move mate = mate_in_one(&passed);
    if (mate != NO_MOVE)
        sentence_add(&words, ", threatening %s", san_of(&passed, mate).text);
    return words;
}

static void describe_winnings(const Forecast *forecast, const Gain *gain, Sentence *why)
{
    const Position *before = &forecast->boards[0];
    const bool at_once =
        gain->wins[0] && gain->points == points_of_move(before, forecast->moves[0]) && gain->plies <= 2;
    const bool levels = points_ahead(before, before->side) + gain->points == 0;

    sentence_set(why, "%s.", opening_blow(forecast).text);
    if (at_once && levels)
        sentence_add(why, " That levels the material.");
    else if (!at_once || is_defended(forecast))
        sentence_add(why, " In all, the line wins %s.", gain_phrase(forecast, gain).text);
    motif_add_sequel(forecast, gain, why);
}

static void add_winnings(const Forecast *forecast, const Gain *gain, Reasons *reasons)
{
    Reason reason;

    if (motif_find(forecast, gain, 0, &reason)) {
        reason.why.text[0] = (char)toupper((unsigned char)reason.why.text[0]);
        if (reason.kind == REASON_WINS_MATERIAL) {
            sentence_add(&reason.why, ". ");
        } else {
            sentence_add(&reason.why, ".");
            append(reasons, &reason);
            reason.why = (Sentence){""};
        }
        sentence_add(&reason.why, "That wins %s.", gain_phrase(forecast, gain).text);
    } else {
        describe_winnings(forecast, gain, &reason.why);
    }
    reason.kind = REASON_WINS_MATERIAL;
    append(reasons, &reason);
}

/* Returns the points won. */
static int add_tactics(const Forecast *forecast, Reasons *reasons)
{
    Gain gain;
    Reason reason;
    const bool gains = gain_find(forecast, forecast->boards[0].side, &gain);

    if (gains && gain.points_taken > 0)
        add_winnings(forecast, &gain, reasons);
    if (promotes(forecast, gains ? &gain : NULL, &reason))
        append(reasons, &reason);
    return gains ? gain.points : 0;
}

void reasons_find(const Position *position, const Line *line, Reasons *reasons)
{
    Forecast forecast;
    Reason reason;

    reasons->count = 0;
    if (line->length == 0)
        return;
    forecast_play(&forecast, position, line);
    if (mates(&forecast, &reason)) {
        append(reasons, &reason);
        if (promotes(&forecast, NULL, &reason))
            append(reasons, &reason);
        return;
    }
    if (defence_is_forced(&forecast, &reason))
        append(reasons, &reason);

    const int points = add_tactics(&forecast, reasons);
    if (points < OVERSHADOWING_POINTS && defence_meets_threat(&forecast, &reason))
        append(reasons, &reason);
    if (points == 0 && !forecast_sacrifices(&forecast) && plan_follows_principle(&forecast, &reason))
        append(reasons, &reason);
    if (reasons->count == 0) {
        plan_improves(&forecast, &reason);
        append(reasons, &reason);
    }
}

static Reason looked_up(const Position *position, const Line *line, MoveSource source)
{
    const Move move = line->moves[0];
    Reason reason = {.kind = source == SOURCE_BOOK ? REASON_BOOK : REASON_TABLEBASE};
    Sentence step;

    sentence_set(&step, "the %s going to %s", phrase_piece(position, move_from(move)).text,
                 square_name(move_destination(move)));
    if (source == SOURCE_BOOK)
        sentence_set(&reason.why, "The opening book has %s.", step.text);
    else if (score_is_loss(line->score))
        sentence_set(&reason.why, "The endgame tables say that %s loses against best play, even with %s.",
                     color_name(position->side), step.text);
    else
        sentence_set(&reason.why, "The endgame tables say that %s %s.", step.text,
                     score_is_win(line->score) ? "keeps the win" : "holds the draw");
    return reason;
}

void reasons_add_source(const Position *position, const Line *line, MoveSource source, Reasons *reasons)
{
    if (source == SOURCE_SEARCH || reasons->count == 0)
        return;

    const Reasons found = *reasons;
    const Reason lookup = looked_up(position, line, source);
    /* Only mate says more than the lookup, and a mere improvement says less. */
    reasons->count = found.items[0].kind == REASON_MATE;
    append(reasons, &lookup);
    for (int i = 0; i < found.count; i++) {
        if (found.items[i].kind != REASON_MATE && found.items[i].kind != REASON_IMPROVES)
            append(reasons, &found.items[i]);
    }
}

Sentence reasons_nudge(const Position *position, Move move)
{
    Sentence nudge;

    sentence_set(&nudge, "Look at your %s.", phrase_piece(position, move_from(move)).text);
    return nudge;
}
