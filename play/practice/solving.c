#include "play/practice/solving.h"

#include <string.h>

#include "coach/accuracy.h"
#include "coach/features.h"
#include "coach/reasons.h"
#include "coach/refusal.h"
#include "coach/whole_line.h"
#include "games/chess/board_view.h"
#include "notation/san.h"
#include "sys/numbers.h"

enum { TRY_NODES = 80000, WON_SCORE = 500 };

static const double HARMLESS_LOSS = 0.04;

Solving solving_begin(const Puzzle *puzzle)
{
    return (Solving){.puzzle = *puzzle};
}

static bool is_listed(const Solving *solving, const Position *position, Move move)
{
    const Position after = after_move(position, move);

    for (int i = 0; i < MOST_OTHER_SOLUTIONS && solving->ply == 0; i++) {
        if (solving->puzzle.others[i] == move)
            return true;
    }
    return move == solving->puzzle.moves[solving->ply] || is_checkmate(&after);
}

/* Where the puzzle does not promise one solution, the engine judges another. */
static bool is_as_good(const Solving *solving, const Probe *probe, const Position *position,
                       const Line *tried)
{
    const Puzzle *puzzle = &solving->puzzle;

    if (puzzle->goal == GOAL_MATE)
        return tried->score >= score_mating_in(puzzle->length - solving->ply) &&
               tried->length == SCORE_MATE - tried->score;
    return puzzle->goal == GOAL_IMPROVE && tried->moves[0] != puzzle->mistake &&
           expected_score(probe_move(probe, position, puzzle->moves[solving->ply]).score) -
                   expected_score(tried->score) <
               HARMLESS_LOSS;
}

static void adopt(Solving *solving, const Move *moves, int count)
{
    memcpy(solving->puzzle.moves + solving->ply, moves, (size_t)count * sizeof *moves);
    solving->puzzle.length = solving->ply + count;
}

static void go_on(Solving *solving, const Position *position, PuzzleTry *attempt)
{
    const Position after = after_move(position, attempt->move);

    solving->hint = HINT_NONE;
    sentence_set(&attempt->text, "%s is right!", san_of(position, attempt->move).text);
    if (++solving->ply == solving->puzzle.length) {
        solving->state = SOLVING_SOLVED;
        attempt->verdict = TRY_SOLVED;
        return;
    }
    attempt->verdict = TRY_RIGHT;
    attempt->reply = solving->puzzle.moves[solving->ply++];
    sentence_add(&attempt->text, " %s answers %s. Go on.", color_name(after.side),
                 san_of(&after, attempt->reply).text);
}

static void refute(Solving *solving, const Position *position, const Line *tried, PuzzleTry *attempt)
{
    const bool mate_is_due = solving->puzzle.goal == GOAL_MATE && solving->ply + 1 == solving->puzzle.length;
    const bool was_played = solving->ply == 0 && attempt->move == solving->puzzle.mistake &&
                            solving->puzzle.lesson.text[0] != '\0';

    solving->wrong_tries++;
    attempt->verdict = TRY_WRONG;
    attempt->reply = tried->length > 1 ? tried->moves[1] : NO_MOVE;
    sentence_set(&attempt->text, "%s is %s. %s Try again.", san_of(position, attempt->move).text,
                 was_played    ? "what was played in the game"
                 : mate_is_due ? "not checkmate"
                               : "not the move",
                 mistake_refute(position, tried).text);
}

PuzzleTry solving_try(Solving *solving, Engine *engine, const char *text)
{
    const Position position = puzzle_position_at(&solving->puzzle, solving->ply);
    const GameRecord record = {.start = position, .position = position};
    const Probe probe = {engine, TRY_NODES};
    PuzzleTry attempt = {.verdict = TRY_REFUSED};
    Refusal refusal;

    if (solving->state != SOLVING_GOES_ON)
        return (PuzzleTry){.refusal = refusal_code(REFUSAL_GAME_OVER), .text = {"The puzzle is over."}};

    const SanVerdict read = refusal_read_move(&record, text, &attempt.move, &refusal);
    if (read != SAN_READ)
        return (PuzzleTry){.refusal = read == SAN_NEEDS_PROMOTION ? REFUSAL_NEEDS_PROMOTION
                                                                  : refusal_code(refusal.kind),
                           .text = refusal.why};
    if (!is_listed(solving, &position, attempt.move)) {
        const Line tried = probe_move(&probe, &position, attempt.move);

        if (!is_as_good(solving, &probe, &position, &tried)) {
            refute(solving, &position, &tried, &attempt);
            return attempt;
        }
        adopt(solving, tried.moves, solving->puzzle.goal == GOAL_MATE ? tried.length : 1);
    } else if (attempt.move != solving->puzzle.moves[solving->ply]) {
        adopt(solving, &attempt.move, 1);
    }
    go_on(solving, &position, &attempt);
    return attempt;
}

static const char *idea_of(const Solving *solving, const Position *position)
{
    const Puzzle *puzzle = &solving->puzzle;
    const Themes rest =
        themes_of_solution(position, puzzle->moves + solving->ply, puzzle->length - solving->ply);
    const Themes themes = solving->ply == 0 && puzzle->goal != GOAL_IMPROVE ? puzzle->themes : rest;

    if (puzzle->goal == GOAL_DEFENCE)
        return THEME_WORDS[THEME_DEFENSIVE_MOVE].idea;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        if (themes_include(themes, theme))
            return THEME_WORDS[theme].idea;
    }
    return "Look at every check, capture and threat, for both sides.";
}

PuzzleHint solving_hint(Solving *solving)
{
    const Position position = puzzle_position_at(&solving->puzzle, solving->ply);
    PuzzleHint hint = {.from = NO_SQUARE, .to = NO_SQUARE};

    if (solving->state != SOLVING_GOES_ON)
        return hint;

    const Move move = solving->puzzle.moves[solving->ply];
    solving->hints_used++;
    hint.step = solving->hint = (HintStep)min_int((int)solving->hint + 1, HINT_MOVE);
    hint.from = hint.step >= HINT_PIECE ? move_from(move) : NO_SQUARE;
    hint.to = hint.step == HINT_MOVE ? move_destination(move) : NO_SQUARE;
    if (hint.step == HINT_IDEA)
        sentence_set(&hint.text, "%s", idea_of(solving, &position));
    else if (hint.step == HINT_PIECE)
        hint.text = reasons_nudge(&position, move);
    else
        sentence_set(&hint.text, "Play %s.", san_of(&position, move).text);
    return hint;
}

void solving_reveal(Solving *solving)
{
    if (solving->state != SOLVING_GOES_ON)
        return;
    solving->state = SOLVING_REVEALED;
    solving->ply = solving->puzzle.length;
}

Sentence solving_task(const Solving *solving)
{
    static const char *const TASKS[GOAL_COUNT] = {[GOAL_MATERIAL] = "to move and win",
                                                  [GOAL_DEFENCE] = "to move and hold",
                                                  [GOAL_BEST] = "to find the best move",
                                                  [GOAL_IMPROVE] = "to find a good move"};
    const Puzzle *puzzle = &solving->puzzle;
    const char *side = color_name(puzzle->position.side);
    Sentence task;

    if (puzzle->goal == GOAL_MATE)
        sentence_set(&task, "%s to move and mate in %d", side,
                     (puzzle->length - (solving->state == SOLVING_GOES_ON ? solving->ply : 0) + 1) / 2);
    else if (puzzle->mistake != NO_MOVE)
        sentence_set(&task, "%s to do better than %s", side, san_of(&puzzle->position, puzzle->mistake).text);
    else
        sentence_set(&task, "%s %s", side, TASKS[puzzle->goal]);
    return task;
}

Sentence solving_explanation(const Solving *solving)
{
    const Puzzle *puzzle = &solving->puzzle;
    Line line = {.length = puzzle->length, .bound = BOUND_EXACT};
    Position position = puzzle->position;
    Sentence words = {""};
    Reasons reasons;

    for (int ply = 0; ply < line.length; position_advance(&position, line.moves[ply++])) {
        line.moves[ply] = puzzle->moves[ply];
        sentence_join(&words, san_of(&position, line.moves[ply]).text);
    }
    sentence_add(&words, ".");
    if (puzzle->lesson.text[0] != '\0' && puzzle->mistake != NO_MOVE) {
        sentence_add(&words, " The game had %s. %s", san_of(&puzzle->position, puzzle->mistake).text,
                     puzzle->lesson.text);
        return words;
    }
    line.score = is_checkmate(&position)         ? score_mating_in(line.length)
                 : puzzle->goal == GOAL_MATERIAL ? WON_SCORE
                                                 : SCORE_DRAW + 2;
    line_finish_exchange(&puzzle->position, &line);
    reasons_find(&(Probe){0}, &puzzle->position, &line, &reasons);
    if (puzzle->goal == GOAL_DEFENCE)
        sentence_join(&words, "Every other move loses.");
    if (reasons.count > 0 &&
        (reasons.items[0].kind <= REASON_ONLY_MOVE || reasons.items[0].kind == REASON_ENDGAME))
        sentence_join(&words, reasons.items[0].why.text);
    return words;
}

void solving_view(const Solving *solving, int ply, View *view)
{
    const Puzzle *puzzle = &solving->puzzle;
    const Position position = puzzle_position_at(puzzle, ply);
    const Move last = ply > 0 ? puzzle->moves[ply - 1] : puzzle->last_move;

    board_view_fill(view, &puzzle->position, &position);
    if (last != NO_MOVE)
        board_view_mark_move(view, last, MARK_LAST_MOVE);
    if (position_in_check(&position))
        board_view_mark_check(view, &position, position.side);
    if (is_checkmate(&position))
        snprintf(view->banner, sizeof view->banner, "Checkmate!");
}

void solving_actions(const Solving *solving, ActionList *list)
{
    const Position position = puzzle_position_at(&solving->puzzle, solving->ply);
    MoveList moves;

    list->count = 0;
    moves_legal(&position, &moves);
    for (int i = 0; i < moves.count && solving->state == SOLVING_GOES_ON; i++)
        board_view_list_move(list, &position, &moves, moves.moves[i], san_of(&position, moves.moves[i]).text);
}
