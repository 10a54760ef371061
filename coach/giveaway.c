#include "coach/giveaway.h"

#include "coach/material.h"
#include "notation/san.h"

enum { SMALLEST_GIVEAWAY = 2, POINTS_FOR_MATE = 1000 };

/* The reply that hurts most, and what the two moves together cost. */
static Grab worst_reply(const Position *position, Move move)
{
    Position after;

    position_play(&after, position, move);

    const Move mate = mate_in_one(&after);
    if (mate != NO_MOVE)
        return (Grab){mate, POINTS_FOR_MATE};

    Grab reply = best_grab(&after, after.by_color[position->side]);
    reply.points -= points_of_move(position, move);
    return reply;
}

static bool some_move_costs_at_most(const Position *position, int points)
{
    MoveList list;

    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (worst_reply(position, list.moves[i]).points <= points)
            return true;
    }
    return false;
}

static bool spoils_win(const Position *position, const Position *after, Sentence *warning)
{
    const bool is_ahead = points_ahead(position, position->side) > 0;

    if (!is_checkmate(after) && mate_in_one(position) != NO_MOVE)
        sentence_set(warning, "You can checkmate right now! Look at your checks.");
    else if (is_stalemate(after) && is_ahead && moves_count(position) > 1)
        sentence_set(warning,
                     "That is stalemate: the other side could not move, so it would only be a draw.");
    else
        return false;
    return true;
}

bool giveaway_find(const Position *position, Move move, Sentence *warning)
{
    const Grab reply = worst_reply(position, move);
    Position after;

    position_play(&after, position, move);
    if (spoils_win(position, &after, warning))
        return true;
    if (reply.points < SMALLEST_GIVEAWAY ||
        !some_move_costs_at_most(position, reply.points - SMALLEST_GIVEAWAY))
        return false;

    const Sentence attacker = phrase_piece(&after, move_from(reply.move));
    if (reply.points == POINTS_FOR_MATE)
        sentence_set(warning, "The %s could checkmate you with %s.", attacker.text,
                     san_of(&after, reply.move).text);
    else
        sentence_set(warning, "The %s could take your %s.", attacker.text,
                     phrase_piece(&after, victim_square(reply.move)).text);
    return true;
}
