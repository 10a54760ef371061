#include "movegen/game_record.h"

#include <stdlib.h>
#include <string.h>

#include "movegen/moves.h"

static bool reserve(GameRecord *record, int length)
{
    if (length <= record->capacity)
        return true;

    const int capacity = length * 2 + 256;
    PlayedMove *grown = realloc(record->played, (size_t)capacity * sizeof *grown);
    if (grown == NULL)
        return false;
    record->played = grown;
    record->capacity = capacity;
    return true;
}

void game_record_reset(GameRecord *record, const Position *start)
{
    record->start = *start;
    record->position = record->start;
    record->length = 0;
}

void game_record_free(GameRecord *record)
{
    free(record->played);
    *record = (GameRecord){0};
}

bool game_record_play(GameRecord *record, Move move)
{
    if (!reserve(record, record->length + 1))
        return false;
    record->played[record->length++] = (PlayedMove){record->position.key, move};
    position_advance(&record->position, move);
    return true;
}

bool game_record_copy(GameRecord *copy, const GameRecord *record)
{
    if (!reserve(copy, record->length))
        return false;
    copy->start = record->start;
    copy->position = record->position;
    copy->length = record->length;
    if (record->length > 0)
        memcpy(copy->played, record->played, (size_t)record->length * sizeof *copy->played);
    return true;
}

void game_record_position_at(const GameRecord *record, int ply, Position *position)
{
    *position = record->start;
    for (int i = 0; i < ply; i++)
        position_advance(position, record->played[i].move);
}

void game_record_truncate(GameRecord *record, int length)
{
    record->length = length;
    game_record_position_at(record, length, &record->position);
}

int game_record_occurrences(const GameRecord *record)
{
    int occurrences = 1;

    for (int back = 4; back <= record->length && back <= record->position.halfmove_clock; back += 2)
        occurrences += record->played[record->length - back].key == record->position.key;
    return occurrences;
}

Status game_record_status(const GameRecord *record)
{
    const Position *position = &record->position;

    if (moves_count(position) == 0)
        return position_in_check(position) ? STATUS_CHECKMATE : STATUS_STALEMATE;
    if (material_is_insufficient(position))
        return STATUS_INSUFFICIENT_MATERIAL;
    if (position->halfmove_clock >= FIFTY_MOVE_PLIES)
        return STATUS_FIFTY_MOVES;
    return game_record_occurrences(record) >= 3 ? STATUS_REPETITION : STATUS_ONGOING;
}

bool material_can_mate(const Position *position, Color color)
{
    const Bitboard army = position->by_color[color] & ~position->by_type[KING];
    const Bitboard enemies = position->by_color[opponent_of(color)] & ~position->by_type[KING];
    const Bitboard bishops = position->by_type[BISHOP];

    if (army == 0)
        return false;
    /* A lone knight needs the enemy's own men to wall in their king, and a queen would take it. */
    if (army == position_pieces(position, color, KNIGHT) && !bits_several(army))
        return (enemies & ~position->by_type[QUEEN]) != 0;
    /* Bishops need help on the other colour of squares, from a piece that cannot block their check. */
    if (army == (army & bishops))
        return ((bishops & LIGHT_SQUARES) && (bishops & ~LIGHT_SQUARES)) ||
               (enemies & (position->by_type[PAWN] | position->by_type[KNIGHT]));
    return true;
}
