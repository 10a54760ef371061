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

bool giveaway_find(const Position *position, Move move, Sentence *warning)
{
    const Grab reply = worst_reply(position, move);
    Position after;

    if (reply.points < SMALLEST_GIVEAWAY ||
        !some_move_costs_at_most(position, reply.points - SMALLEST_GIVEAWAY))
        return false;
    position_play(&after, position, move);

    const Sentence attacker = phrase_piece(&after, move_from(reply.move));
    if (reply.points == POINTS_FOR_MATE)
        sentence_set(warning, "The %s could checkmate you with %s.", attacker.text,
                     san_of(&after, reply.move).text);
    else
        sentence_set(warning, "The %s could take your %s.", attacker.text,
                     phrase_piece(&after, victim_square(reply.move)).text);
    return true;
}
