#include "coach/reasons.h"

#include "coach/defence.h"
#include "coach/ideas/ideas.h"
#include "coach/material.h"
#include "coach/motifs.h"
#include "coach/tale.h"
#include "notation/names.h"
#include "notation/san.h"
#include "sys/numbers.h"

/* Beside a gain of this size, a threat that the move also meets is not worth a word. */
enum { OVERSHADOWING_POINTS = 2, WINNING_SCORE = 200 };

static bool mates(const Forecast *forecast, Reason *reason)
{
    const Position *before = &forecast->boards[0];
    const Position *after = &forecast->boards[1];
    const Sentence king = phrase_piece(after, position_king(after, after->side));
    const Move move = forecast->moves[0];
    const int last = forecast->length - 1;

    if (is_checkmate(after))
        return reason_give(reason, REASON_MATE, "It is checkmate!",
                           "The %s %s the %s, which has no escape: checkmate.",
                           phrase_pieces(after, after->checkers).text,
                           bits_several(after->checkers) ? "attack" : "attacks", king.text);
    if (!score_is_mate(forecast->score) || forecast->score < 0)
        return false;

    const bool shown =
        score_mating_in(forecast->length) == forecast->score && is_checkmate(&forecast->boards[last + 1]);
    reason_give(reason, REASON_MATE, "It starts a checkmate that cannot be stopped.",
                "The %s %s %s to force mate in %s%d against the %s",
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
    return reason_give(reason, REASON_PROMOTION, "A pawn gets to the end of the board.",
                       "The pawn on %s %s a %s on %s.", square_name(pawn),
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

    Reason motif;
    const int ply = motif_find_sequel(forecast, gain, &motif);
    if (ply > 0)
        sentence_add(why, " After %s, %s.", forecast_phrase(forecast, 0, ply + 1).text, motif.why.text);
}

static void add_winnings(const Forecast *forecast, const Gain *gain, Reasons *reasons)
{
    const Square prize = gain_prize(forecast, gain);
    Reason winnings = {.kind = REASON_WINS_MATERIAL};
    Reason motif;

    sentence_set(&winnings.plain, "It wins the %s.", phrase_piece(forecast->boards, prize).text);
    if (!motif_find(forecast, gain, 0, &motif)) {
        describe_winnings(forecast, gain, &winnings.why);
        reasons_append(reasons, &winnings);
        return;
    }
    sentence_capitalise(&motif.why);
    sentence_add(&motif.why, ".");
    if (motif.kind == REASON_WINS_MATERIAL) {
        winnings.why = motif.why;
    } else {
        const Square mover = move_to(forecast->moves[0]);
        const Sentence plain = motif.plain;

        sentence_set(&motif.plain, "It is %s.", plain.text);
        if (motif.kind == REASON_FORK)
            reason_point(&motif, ARROW_ATTACK, mover,
                         attacks_from(&forecast->boards[1], mover) &
                             forecast->boards[1].by_color[forecast->boards[1].side] &
                             (~forecast->boards[1].by_type[PAWN] | square_bit(prize)));
        reasons_append(reasons, &motif);
    }
    sentence_join(&winnings.why, "That wins");
    sentence_add(&winnings.why, " %s.", gain_phrase(forecast, gain).text);
    reasons_append(reasons, &winnings);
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
        reasons_append(reasons, &reason);
    return gains ? gain.points : 0;
}

/* In a named ending many moves are equal to the search, but a player wants the one from the books. */
static bool names_textbook_move(const Probe *probe, const Forecast *chosen, Reason *reason)
{
    enum { NAMED_ENDING_MEN = 5, AS_GOOD = 40 };
    const Position *position = chosen->boards;
    Forecast forecast;
    MoveList moves;
    Sentence opening;

    moves_legal(position, &moves);
    for (int i = 0; i < moves.count && bits_count(position_occupied(position)) == NAMED_ENDING_MEN; i++) {
        const Line guess = {.score = chosen->score, .length = 1, .moves = {moves.moves[i]}};

        forecast_play(&forecast, position, &guess);

        const CloseUp step = step_of(probe, &forecast, NULL);
        if (!step.is_safe || !(idea_philidor(&step, reason) || idea_lucena(&step, reason)))
            continue;

        const Line line = probe_move(probe, position, step.move);
        if (line.length > 0 && line.score >= min_int(chosen->score - AS_GOOD, WINNING_SCORE)) {
            sentence_set(&opening, "The textbook move is %s, which", san_of(position, step.move).text);
            idea_frame(reason, opening.text, "");
            reason->plain = (Sentence){""};
            return true;
        }
    }
    return false;
}

static void add_ideas(const Probe *probe, const Forecast *forecast, Reasons *reasons)
{
    const bool has_met_threat = reasons->count > 0;
    const Threat pending =
        has_met_threat ? (Threat){0} : threat_against(probe, forecast->boards, forecast->score);
    const CloseUp step = step_of(probe, forecast, &pending);
    Reason reason;

    if (!idea_philidor(&step, &reason) && !idea_lucena(&step, &reason) &&
        names_textbook_move(probe, forecast, &reason)) {
        Reason own;

        reason_give(&own, REASON_IMPROVES,
                    forecast->score > WINNING_SCORE ? "It keeps the win." : "It keeps the draw.",
                    "The %s goes to %s.", phrase_piece(step.before, step.from).text, square_name(step.to));
        reasons_append(reasons, &reason);
        reasons_append(reasons, &own);
        return;
    }
    ideas_add(&step, has_met_threat ? 1 : 2, reasons);
    if (reasons->count > 0)
        return;
    if (forecast->score >= WINNING_SCORE && tale_of_long_win(forecast, 2, &reason)) {
        reason.kind = reason.kind == REASON_KING_ATTACK ? reason.kind : REASON_OUTLOOK;
        idea_frame(&reason, "It leads to", "With it you can");
    } else {
        reason_give(&reason, REASON_IMPROVES, "It keeps everything safe.",
                    "The %s goes to %s. The search prefers it, for no reason that is simple to name.",
                    phrase_piece(step.before, step.from).text, square_name(step.to));
    }
    reasons_append(reasons, &reason);
}

void reasons_find(const Probe *probe, const Position *position, const Line *line, Reasons *reasons)
{
    Forecast forecast;
    Reason reason;

    reasons->count = 0;
    if (line->length == 0)
        return;
    forecast_play(&forecast, position, line);
    if (mates(&forecast, &reason)) {
        reasons_append(reasons, &reason);
        if (promotes(&forecast, NULL, &reason))
            reasons_append(reasons, &reason);
        return;
    }

    const bool is_forced = defence_is_forced(&forecast, &reason);
    if (is_forced)
        reasons_append(reasons, &reason);

    const int points = add_tactics(&forecast, reasons);
    if (points < OVERSHADOWING_POINTS && defence_meets_threat(&forecast, &reason))
        reasons_append(reasons, &reason);
    if (reasons->count == 0 || (points == 0 && !is_forced))
        add_ideas(probe, &forecast, reasons);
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
    reasons_append(reasons, &lookup);
    for (int i = 0; i < found.count; i++) {
        if (found.items[i].kind != REASON_MATE && found.items[i].kind != REASON_IMPROVES &&
            found.items[i].kind != REASON_OUTLOOK)
            reasons_append(reasons, &found.items[i]);
    }
}

Sentence reasons_nudge(const Position *position, Move move)
{
    Sentence nudge;

    sentence_set(&nudge, "Look at your %s.", phrase_piece(position, move_from(move)).text);
    return nudge;
}
