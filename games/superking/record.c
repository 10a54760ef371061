#include "games/superking/record.h"

#include <string.h>

static void note_double_step(SuperRecord *record, Square pawn)
{
    const Position *board = &record->position.board;
    const Color enemy = opponent_of(piece_color(board->board[pawn]));
    const Bitboard beside =
        (bits_west(square_bit(pawn)) | bits_east(square_bit(pawn))) & position_pieces(board, enemy, PAWN);

    record->stepped_past |= beside ? square_bit(pawn) : 0;
    record->passed_by |= beside;
}

void super_record_begin(SuperRecord *record, const SuperPosition *start)
{
    *record = (SuperRecord){.position = *start};
    if (start->board.en_passant != NO_SQUARE)
        note_double_step(record, en_passant_victim(start->board.en_passant));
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
    const Bitboard touched = square_bit(move_from(move)) | square_bit(move_to(move));
    const bool double_step = is_double_step(&record->position.board, move);

    if (record->position.mid_turn) {
        record->last_moves[1] = move;
    } else {
        remember_position(record);
        record->last_moves[0] = move;
        record->last_moves[1] = NO_MOVE;
    }
    super_advance(&record->position, move);
    record->stepped_past &= ~touched;
    record->passed_by &= ~touched;
    if (double_step)
        note_double_step(record, move_to(move));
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

bool super_looks_drawn(const SuperRecord *record)
{
    const Status status = super_status(record);

    return status == STATUS_ONGOING ? occurrences(record) > 1 : status != STATUS_CHECKMATE;
}
