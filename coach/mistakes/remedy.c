/* How the better move deals with the reply that punishes the played one. */
#include "coach/mistakes/case.h"

enum { KEPT_PLIES = 5, REFUTED_BY = 40 };

typedef bool Remedy(const Case *c, Reason *idea);

/* A remedy is short enough for a child as it is. */
static bool in_plain_words_too(Reason *idea)
{
    idea->plain = idea->why;
    return true;
}

static bool keeps_victim(const Case *c)
{
    return c->victim != NO_SQUARE && bits_contain(c->best.boards->by_color[c->us], c->victim) &&
           forecast_piece(&c->best, 0, c->victim).capture > KEPT_PLIES;
}

static bool removes_attacker(const Case *c, Reason *idea)
{
    const Move reply = c->reply.moves[0];
    const CloseUp *step = &c->best_step;

    return step->captures && victim_square(step->move) == move_from(reply) &&
           reason_give(idea, REASON_PREVENTS, "", "gets rid of the %s first",
                       phrase_piece(step->before, move_from(reply)).text) &&
           in_plain_words_too(idea);
}

static bool rescues_victim(const Case *c, Reason *idea)
{
    const CloseUp *step = &c->best_step;
    const bool was_in_danger =
        c->played_step.from != c->victim || (c->pending.exists && c->pending.target == c->victim);

    /* A pawn that moves and is then lost was a price, and not a target. */
    if (step->type == PAWN && c->played_step.from != step->from &&
        forecast_piece(&c->played, 0, step->from).first_move != NEVER)
        return false;
    return step->from == c->victim && keeps_victim(c) && was_in_danger &&
           reason_give(idea, REASON_ESCAPES_ATTACK, "", "takes the %s to safety", step->name) &&
           in_plain_words_too(idea);
}

static bool guards_victim(const Case *c, Reason *idea)
{
    const CloseUp *step = &c->best_step;

    if (!keeps_victim(c) || move_kind(step->move) == MOVE_CASTLING || c->victim == step->from ||
        c->victim == c->played_step.from)
        return false;

    /* A guard is no help against a cheaper piece. */
    const int capture = forecast_piece(&c->played, 0, c->victim).capture;
    if (capture == NEVER || points_on(&c->played.boards[capture], move_from(c->played.moves[capture])) <
                                points_on(step->before, c->victim))
        return false;

    const int guards = bits_count(attackers_of(step->after, c->victim, c->us));
    const bool is_new = guards > bits_count(attackers_of(step->before, c->victim, c->us));
    const int left = bits_count(attackers_of(c->played_step.after, c->victim, c->us));
    return guards > left && (is_new || left == 0) && !position_in_check(step->after) &&
           best_grab(step->after, square_bit(c->victim)).points == 0 &&
           reason_give(idea, REASON_STOPS_THREAT, "", "%s the %s%s", is_new ? "guards" : "keeps",
                       phrase_piece(step->before, c->victim).text, is_new ? "" : " guarded") &&
           in_plain_words_too(idea);
}

static bool blocks_reply(const Case *c, Reason *idea)
{
    const Move reply = c->reply.moves[0];
    const CloseUp *step = &c->best_step;

    return move_kind(reply) == MOVE_NORMAL && !step->captures && move_to(reply) != c->played_step.to &&
           bits_contain(squares_between(move_from(reply), move_to(reply)), step->to) &&
           reason_give(idea, REASON_PREVENTS, "", "blocks the way of the %s to %s",
                       phrase_piece(step->after, move_from(reply)).text, square_name(move_to(reply))) &&
           in_plain_words_too(idea);
}

static bool trades_queens(const Case *c, Reason *idea)
{
    const CloseUp *step = &c->best_step;
    bool queen_attacks = false;

    for (int ply = 1; ply <= c->reply.length && ply <= KEPT_PLIES; ply += 2) {
        const Position *board = &c->reply.boards[ply];
        const Move mate = threatened_mate(board);

        queen_attacks |= (board->checkers & board->by_type[QUEEN]) ||
                         (mate != NO_MOVE && type_on(board, move_from(mate)) == QUEEN);
    }
    return queen_attacks && step_trades(step) && step->type == QUEEN && !step->settled->by_type[QUEEN] &&
           reason_give(idea, REASON_TRADE, "", "gets the queens off before the attack starts") &&
           in_plain_words_too(idea);
}

static bool takes_square_first(const Case *c, Reason *idea)
{
    const Move reply = c->reply.moves[0];
    const CloseUp *step = &c->best_step;

    return step->to == move_to(reply) && !step->captures && step->type == PAWN &&
           type_on(step->after, move_from(reply)) == PAWN && points_of_move(c->reply.boards, reply) == 0 &&
           reason_give(idea, REASON_PREVENTS, "", "takes %s first, before %s's pawn gets there",
                       square_name(step->to), color_name(c->them)) &&
           in_plain_words_too(idea);
}

/* With the opponent to move. */
static bool is_barred(const Position *position, Move move)
{
    return move_is_legal(position, move)
               ? exchange_points(position, move) < 0
               : move_from(move) == position_king(position, position->side) &&
                     attackers_of(position, move_to(move), opponent_of(position->side));
}

/* Where only the played move has opened the square, every other move would keep the piece out as well. */
static bool was_barred(const Case *c, Move reply)
{
    if (position_in_check(c->best.boards))
        return false;

    const Position passed = after_pass(c->best.boards);
    return is_barred(&passed, reply);
}

static bool guards_square(const Case *c, Reason *idea)
{
    const Move reply = c->reply.moves[0];
    const Position *after = c->best_step.after;

    return is_barred(after, reply) && !was_barred(c, reply) && !position_in_check(after) &&
           points_of_move(c->reply.boards, reply) == 0 && after->board[move_to(reply)] == NO_PIECE &&
           !c->best_step.captures && exchange_points(c->reply.boards, reply) == 0 &&
           (c->best.length < 2 || move_to(c->best.moves[1]) != move_to(reply)) &&
           reason_give(idea, REASON_PREVENTS, "", "keeps the %s out of %s", name_on(after, move_from(reply)),
                       square_name(move_to(reply))) &&
           in_plain_words_too(idea);
}

bool remedy_keeps_out(const Case *c, Reason *idea)
{
    return takes_square_first(c, idea) || guards_square(c, idea);
}

static bool say_answer(const Case *c, const Move *moves, Reason *idea)
{
    const Position *after = c->best_step.after;
    const Position faced = after_move(after, moves[0]);

    reason_give(idea, REASON_PREVENTS, "", "would answer %s with %s", san_of(after, moves[0]).text,
                san_of(&faced, moves[1]).text);
    reason_cite(idea, &c->best_step.move, 1);
    reason_cite(idea, moves, 2);
    return true;
}

/* The same capture follows the better move, which gets something for it. */
static bool has_counter(const Case *c, Reason *idea)
{
    const Forecast *best = &c->best;

    if (!c->blames_tactic || best->length < 3 || c->reply.length < 2 || best->moves[1] != c->reply.moves[0] ||
        best->moves[2] == c->reply.moves[1] || points_of_move(&best->boards[1], best->moves[1]) == 0)
        return false;
    return (points_of_move(&best->boards[2], best->moves[2]) > 0 || position_in_check(&best->boards[3]) ||
            threatened_grab(&best->boards[3], ALL_SQUARES).points > 1) &&
           say_answer(c, best->moves + 1, idea);
}

/* The reply can still be played, but now a check or a capture makes it a bad move. */
static bool has_answer(const Case *c, Reason *idea)
{
    const Move reply = c->reply.moves[0];
    const Position *after = c->best_step.after;

    if (position_in_check(after) || !move_is_legal(after, reply) || move_to(reply) == c->played_step.to ||
        move_to(reply) == c->best_step.to ||
        points_of_move(after, reply) != points_of_move(c->reply.boards, reply))
        return false;

    /* Nobody would play a check that is no longer one. */
    const Position faced = after_move(after, reply);
    if (position_in_check(&c->reply.boards[1]) && !position_in_check(&faced))
        return false;

    const Line tried = probe_move(c->probe, after, reply);
    if (tried.length < 2 || -tried.score < c->best.score + REFUTED_BY ||
        (c->reply.length > 1 && tried.moves[1] == c->reply.moves[1]))
        return false;

    /* A capture that would do as well after the played move is no merit of this one. */
    if (!c->blames_tactic && move_is_legal(&c->reply.boards[1], tried.moves[1]) &&
        exchange_points(&c->reply.boards[1], tried.moves[1]) >= exchange_points(&faced, tried.moves[1]))
        return false;

    const Position answered = after_move(&faced, tried.moves[1]);
    if (move_to(tried.moves[1]) != move_to(reply) && !(c->blames_tactic && position_in_check(&answered)))
        return false;
    return say_answer(c, tried.moves, idea);
}

bool remedy_find(const Case *c, Reason *idea)
{
    static Remedy *const REMEDIES[] = {removes_attacker, rescues_victim,   guards_victim, blocks_reply,
                                       trades_queens,    remedy_keeps_out, has_counter,   has_answer};

    for (int i = 0; i < COUNT_OF(REMEDIES) && c->reply.length > 0; i++) {
        if (REMEDIES[i](c, idea))
            return true;
    }
    return false;
}
