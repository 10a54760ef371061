#include "games/superking/record.h"

#include <string.h>

void super_record_begin(SuperRecord *record, const SuperPosition *start)
{
    *record = (SuperRecord){.position = *start};
}

static void remember_position(SuperRecord *record)
{
    if (record->earlier_count == COUNT_OF(record->earlier)) {
        record->earlier_count--;
        memmove(record->earlier, record->earlier + 1, (size_t)record->earlier_count * sizeof(Key));
    }
    record->earlier[record->earlier_count++] = super_key(&record->position);
}

void super_record_play(SuperRecord *record, Move move)
{
    if (record->position.mid_turn) {
        record->last_moves[1] = move;
    } else {
        remember_position(record);
        record->last_moves[0] = move;
        record->last_moves[1] = NO_MOVE;
    }
    super_advance(&record->position, move);
}

void super_record_play_turn(SuperRecord *record, SuperTurn turn)
{
    super_record_play(record, turn.first);
    if (turn.second != NO_MOVE)
        super_record_play(record, turn.second);
}

static int occurrences(const SuperRecord *record)
{
    int count = 1;

    for (int i = 0; i < record->earlier_count; i++)
        count += record->earlier[i] == super_key(&record->position);
    return count;
}

Status super_status(const SuperRecord *record)
{
    const SuperPosition *position = &record->position;

    if (position->mid_turn)
        return STATUS_ONGOING;
    if (!super_has_move(position))
        return super_in_check(position) ? STATUS_CHECKMATE : STATUS_STALEMATE;
    if (position->board.halfmove_clock >= FIFTY_MOVE_PLIES)
        return STATUS_FIFTY_MOVES;
    return occurrences(record) >= 3 ? STATUS_REPETITION : STATUS_ONGOING;
}
