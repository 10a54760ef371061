/* The board's rules when either side may move next.
 *
 * Between moves a Position's `side` is whoever did not move last. That is the only side that can be in check
 * or take en passant, so `checkers` and `en_passant` keep their meaning. */
#pragma once

#include "movegen/moves.h"
#include "movegen/zobrist.h"

typedef enum {
    BIDDING_ONGOING,
    BIDDING_KING_CAPTURED,
    BIDDING_BARE_KINGS,
    BIDDING_FIFTY_MOVES,
    BIDDING_REPETITION,
    BIDDING_STALEMATE /* of both sides */
} BiddingStatus;

enum { LONGEST_LOOK_AHEAD = 32 };

/* The keys of the positions that could still come back, oldest first. */
typedef struct {
    int count;
    Key keys[FIFTY_MOVE_PLIES + LONGEST_LOOK_AHEAD];
} RepetitionKeys;

/* For repetition, which pays no heed to who moved last. */
static inline Key bidding_key(const Position *position)
{
    return position->key ^ (position->side == BLACK ? zobrist.black_to_move : 0);
}

/* The position as it is when `mover` has the move. */
static inline Position bidding_turned_to(const Position *position, Color mover)
{
    Position turned;

    if (position->side == mover)
        return *position;
    position_pass(&turned, position);
    return turned;
}

static inline bool bidding_attacks_king(const Position *position, Color attacker)
{
    return position->side != attacker && position_in_check(position);
}

static inline bool bidding_takes_king(const Position *position, Move move)
{
    return position_victim(position, move) == KING;
}

static inline bool bidding_is_mate(const Position *position)
{
    return position_in_check(position) && moves_count(position) == 0;
}

static inline bool bidding_has_bare_king(const Position *position, Color color)
{
    return !bits_several(position->by_color[color]);
}

/* The legal moves of chess, and every capture of the king. Those come first. */
void bidding_moves(const Position *position, Color mover, MoveList *list);

bool bidding_can_move(const Position *position, Color mover);

/* A draw that shows without trying both sides' moves, or else BIDDING_ONGOING. `earlier` does not yet hold
 * this position. */
BiddingStatus bidding_draw_by_rule(const Position *position, const RepetitionKeys *earlier);

const char *bidding_status_name(BiddingStatus status); /* "king-captured", as in JSON */
