#include "coach/mistake.h"

#include <string.h>

#include "coach/material.h"
#include "coach/motifs.h"
#include "coach/whole_line.h"
#include "notation/names.h"
#include "notation/san.h"
#include "sys/numbers.h"

/* The scores at which a side is said to be better, and winning. */
enum { BETTER_SCORE = 60, WINNING_SCORE = 250 };

static MoveText san_at(const Forecast *forecast, int ply)
{
    return san_of(&forecast->boards[ply], forecast->moves[ply]);
}

static bool is_mating(Score score)
{
    return score > 0 && score_is_mate(score);
}

/* Ends a sentence about a gain with the tactic behind it. */
static void add_tactic(const Forecast *forecast, const Gain *gain, Sentence *why)
{
    Reason motif;

    if (motif_find(forecast, gain, gain_first_ply(forecast, gain), &motif)) {
        sentence_add(why, ": %s.", motif.why.text);
        return;
    }
    sentence_add(why, ".");
    motif_add_sequel(forecast, gain, why);
}

static bool allows_mate(const Forecast *played, Sentence *why)
{
    const int moves = -score_mate_moves(played->score);

    if (!is_mating(-played->score) || played->length < 2)
        return false;
    if (moves == 1)
        sentence_set(why, "It allows mate at once, by %s.", san_at(played, 1).text);
    else
        sentence_set(why, "It allows mate in %d, starting with %s.", moves, san_at(played, 1).text);
    return true;
}

static bool draws_at_once(const Forecast *played, Sentence *why)
{
    const Position *after = &played->boards[1];

    if (moves_count(after) == 0 && !position_in_check(after))
        sentence_set(why, "It is stalemate: the %s is not in check, and %s has no move.",
                     phrase_piece(after, position_king(after, after->side)).text, color_name(after->side));
    else if (material_is_insufficient(after))
        sentence_set(why, "It leaves too few pieces for either side to give mate.");
    else
        return false;
    return true;
}

/* A loss of no more than `unavoidable` points is not the move's fault. */
static bool loses_material(const Forecast *played, int unavoidable, Sentence *why)
{
    Gain loss;

    if (!gain_find(played, played->boards[1].side, &loss) || loss.points <= unavoidable)
        return false;
    if (loss.points_taken > 0) {
        sentence_set(why, "It allows %s, which wins %s", san_at(played, 1).text,
                     gain_phrase(played, &loss).text);
        add_tactic(played, &loss, why);
    } else {
        sentence_set(why, "It allows %s, and the pawn on %s goes on to promote.", san_at(played, 1).text,
                     square_name(loss.promoting_pawn));
    }
    return true;
}

/* As in "Black is winning". */
static Sentence standing(Color side, Score score)
{
    Sentence words;

    if (abs(score) < BETTER_SCORE)
        sentence_set(&words, "the game is about level");
    else
        sentence_set(&words, "%s is %s", color_name(score > 0 ? side : opponent_of(side)),
                     abs(score) < WINNING_SCORE ? "better" : "winning");
    return words;
}

/* As in ", which threatens the rook on h1", for the opponent's reply; or nothing. */
static Sentence threat_of_reply(const Forecast *played)
{
    const Position *after = &played->boards[2];
    Sentence words = {""};
    Position passed;

    if (position_in_check(after))
        return words;
    position_pass(&passed, after);

    const Move mate = mate_in_one(&passed);
    const Grab grab = best_grab(&passed, attacks_from(after, move_destination(played->moves[1])) &
                                             after->by_color[after->side]);
    if (mate != NO_MOVE)
        sentence_set(&words, ", which threatens %s", san_of(&passed, mate).text);
    else if (grab.move != NO_MOVE)
        sentence_set(&words, ", which threatens the %s", phrase_piece(after, move_to(grab.move)).text);
    return words;
}

static void describe_outlook(const Forecast *played, Sentence *why)
{
    const Sentence outlook = standing(played->boards[0].side, played->score);

    if (played->length < 2)
        sentence_set(why, "After it %s.", outlook.text);
    else
        sentence_set(why, "After the reply %s%s, %s.", san_at(played, 1).text, threat_of_reply(played).text,
                     outlook.text);
}

static int points_won(const Forecast *forecast, Color winner)
{
    Gain gain;

    return gain_find(forecast, winner, &gain) ? gain.points : 0;
}

/* A move that takes the same piece another way has not missed it, whatever it gives back later. */
static int points_not_missed(const Forecast *played, const Forecast *best)
{
    const Position *position = &played->boards[0];
    const Move move = played->moves[0];
    const bool takes_the_same =
        position_is_capture(position, move) && move_to(move) == move_to(best->moves[0]);

    return max_int(points_won(played, position->side),
                   takes_the_same ? points_on(position, move_to(move)) : 0);
}

/* Adds what the best line wins and the played one does not, if anything. */
static bool adds_missed_win(const Forecast *played, const Forecast *best, Sentence *why)
{
    const Color us = best->boards[0].side;
    const char *start = why->text[0] == '\0' ? "It misses" : " It also misses";
    Gain gain;

    if (is_mating(best->score)) {
        sentence_add(why, "%s mate in %d, %s %s.", start, score_mate_moves(best->score),
                     best->score == score_mating_in(1) ? "by" : "starting with", san_at(best, 0).text);
        return true;
    }
    if (!gain_find(best, us, &gain) || gain.points <= points_not_missed(played, best))
        return false;
    /* A pawn is worth a mention only if it is there for the taking, and nothing worse has been said. */
    if (gain.points == 1 && (why->text[0] != '\0' || !position_is_capture(&best->boards[0], best->moves[0])))
        return false;
    if (gain.points_taken > 0) {
        sentence_add(why, "%s %s, which wins %s", start, san_at(best, 0).text, gain_phrase(best, &gain).text);
        add_tactic(best, &gain, why);
    } else {
        sentence_add(why, "%s %s, by which the pawn on %s gets to promote.", start, san_at(best, 0).text,
                     square_name(gain.promoting_pawn));
    }
    return true;
}

static const char *what_it_keeps(Score score)
{
    return score >= WINNING_SCORE  ? "keeps a winning position"
           : score >= BETTER_SCORE ? "keeps the advantage"
           : score > -BETTER_SCORE ? "keeps the balance"
                                   : "limits the damage";
}

/* With no tactic to name, say how the verdict changes, and what the better move is for. */
static void describe_drift(const Forecast *played, const Line *best, Sentence *why)
{
    const Position *position = &played->boards[0];
    const MoveText better = san_of(position, best->moves[0]);
    Reasons reasons;

    if (strcmp(standing(position->side, best->score).text, standing(position->side, played->score).text) ==
        0) {
        sentence_set(why, "It %s. %s was better.",
                     best->score > 0 ? "gives up part of the advantage" : "makes the defence harder",
                     better.text);
    } else {
        describe_outlook(played, why);
        sentence_add(why, " %s %s.", better.text, what_it_keeps(best->score));
    }
    reasons_find(position, best, &reasons);
    if (reasons.items[0].kind != REASON_IMPROVES)
        sentence_add(why, " %s", reasons.items[0].why.text);
}

Sentence mistake_explain(const Position *position, const Line *played, const Line *best)
{
    Forecast actual;
    Forecast better;
    Sentence why = {""};

    forecast_play(&actual, position, played);
    forecast_play(&better, position, best);

    const bool allows = allows_mate(&actual, &why) || draws_at_once(&actual, &why) ||
                        loses_material(&actual, points_won(&better, opponent_of(position->side)), &why);
    if (adds_missed_win(&actual, &better, &why))
        return why;
    if (allows)
        sentence_add(&why, " %s was better.", san_at(&better, 0).text);
    else
        describe_drift(&actual, best, &why);
    return why;
}

void mistake_refute(Engine *engine, const GameRecord *record, Move tried, const SearchLimits *limits,
                    Sentence *why)
{
    SearchLimits one_move = *limits;
    Forecast forecast;

    one_move.line_count = 1;
    one_move.only = (MoveList){1, {tried}};

    const SearchReport report = engine_search(engine, record, &one_move, NULL);
    const Line line = whole_line(engine, record, &report);
    forecast_play(&forecast, &record->position, &line);
    if (!allows_mate(&forecast, why) && !draws_at_once(&forecast, why) && !loses_material(&forecast, 0, why))
        describe_outlook(&forecast, why);
}
