#include "games/bidding/board.h"

#include "sys/numbers.h"

static void add_moves(const Position *position, const MoveList *from, bool taking_king, MoveList *list)
{
    for (int i = 0; i < from->count; i++) {
        if (bidding_takes_king(position, from->moves[i]) == taking_king)
            list->moves[list->count++] = from->moves[i];
    }
}

void bidding_moves(const Position *position, Color mover, MoveList *list)
{
    const Position turned = bidding_turned_to(position, mover);
    MoveList generated;

    if (!bidding_attacks_king(position, mover)) {
        moves_legal(&turned, list);
        return;
    }
    list->count = 0;
    moves_ignoring_check(&turned, &generated);
    add_moves(&turned, &generated, true, list);
    moves_legal(&turned, &generated);
    add_moves(&turned, &generated, false, list);
}

bool bidding_can_move(const Position *position, Color mover)
{
    const Position turned = bidding_turned_to(position, mover);

    return bidding_attacks_king(position, mover) || moves_count(&turned) > 0;
}

static bool stands_a_third_time(const Position *position, const RepetitionKeys *earlier)
{
    const Key key = bidding_key(position);
    int times = 1;

    for (int i = max_int(earlier->count - position->halfmove_clock, 0); i < earlier->count; i++)
        times += earlier->keys[i] == key;
    return times >= 3;
}

BiddingStatus bidding_draw_by_rule(const Position *position, const RepetitionKeys *earlier)
{
    BiddingStatus draw = BIDDING_ONGOING;

    if (position_occupied(position) == position->by_type[KING])
        draw = BIDDING_BARE_KINGS;
    else if (position->halfmove_clock >= FIFTY_MOVE_PLIES)
        draw = BIDDING_FIFTY_MOVES;
    else if (stands_a_third_time(position, earlier))
        draw = BIDDING_REPETITION;
    return draw == BIDDING_ONGOING || bidding_is_mate(position) ? BIDDING_ONGOING : draw;
}

const char *bidding_status_name(BiddingStatus status)
{
    static const char *const names[] = {
        [BIDDING_ONGOING] = "ongoing",       [BIDDING_KING_CAPTURED] = "king-captured",
        [BIDDING_BARE_KINGS] = "bare-kings", [BIDDING_FIFTY_MOVES] = "fifty-moves",
        [BIDDING_REPETITION] = "repetition", [BIDDING_STALEMATE] = "stalemate",
    };

    return names[status];
}
