/* Most moves leave the opponent as many replies as some other move does. A move to an idle square (see
 * influence.h) has the same effect as taking the piece off the board, so all such moves by one piece form a
 * group. If the piece was idle before as well, its move has no effect at all, and those moves form one group
 * for the whole side. Only one move of each group is played. */
#include "perft/two_plies.h"

#include <string.h>

#include "perft/influence.h"

/* One piece's group is numbered by the square that it leaves. */
enum { NO_GROUP = -1, NO_EFFECT = SQUARE_COUNT, GROUP_COUNT };

enum { NOT_COUNTED = -1 };

static int group_of(const Position *position, const Influence *influence, Move move)
{
    const PieceType mover = piece_type(position_mover(position, move));
    const Bitboard matters = influence->by_type[mover];

    if (move_kind(move) != MOVE_NORMAL || bits_contain(matters, move_to(move)))
        return NO_GROUP;
    if (!bits_contain(matters, move_from(move)))
        return NO_EFFECT;
    /* The sets rely on pawns to stop rays, so they do not hold without this one. */
    return mover == PAWN ? NO_GROUP : (int)move_from(move);
}

static int count_replies(const Position *position, Move move)
{
    Position child;

    position_play_unkeyed(&child, position, move);
    return moves_count(&child);
}

/* `flatten` inlines the generator and make-move here, which is worth a tenth of the time. */
__attribute__((flatten)) int perft_two_plies(const Position *position)
{
    const Influence influence = influence_on_replies(position);
    int16_t replies[GROUP_COUNT];
    MoveList list;
    int total = 0;

    memset(replies, NOT_COUNTED, sizeof replies);
    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        const int group = group_of(position, &influence, move);

        if (group == NO_GROUP) {
            total += count_replies(position, move);
        } else {
            if (replies[group] == NOT_COUNTED)
                replies[group] = (int16_t)count_replies(position, move);
            total += replies[group];
        }
    }
    return total;
}
