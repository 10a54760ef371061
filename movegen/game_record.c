#include "movegen/game_record.h"

#include <stdlib.h>
#include <string.h>

#include "movegen/moves.h"

static bool reserve(History *history, int length)
{
    if (length <= history->capacity)
        return true;

    const int capacity = length * 2 + 256;
    PlayedMove *grown = realloc(history->played, (size_t)capacity * sizeof *grown);
    if (grown == NULL)
        return false;
    history->played = grown;
    history->capacity = capacity;
    return true;
}

void history_reset(History *history, const Position *start)
{
    history->start = *start;
    history->position = history->start;
    history->length = 0;
}

void history_free(History *history)
{
    free(history->played);
    *history = (History){0};
}

bool history_play(History *history, Move move)
{
    if (!reserve(history, history->length + 1))
        return false;
    history->played[history->length++] = (PlayedMove){history->position.key, move};
    position_advance(&history->position, move);
    return true;
}

bool history_copy(History *copy, const History *history)
{
    if (!reserve(copy, history->length))
        return false;
    copy->start = history->start;
    copy->position = history->position;
    copy->length = history->length;
    if (history->length > 0)
        memcpy(copy->played, history->played, (size_t)history->length * sizeof *copy->played);
    return true;
}

void history_position_at(const History *history, int ply, Position *position)
{
    *position = history->start;
    for (int i = 0; i < ply; i++)
        position_advance(position, history->played[i].move);
}

void history_truncate(History *history, int length)
{
    history->length = length;
    history_position_at(history, length, &history->position);
}

int history_occurrences(const History *history)
{
    int occurrences = 1;

    for (int back = 4; back <= history->length && back <= history->position.halfmove_clock; back += 2)
        occurrences += history->played[history->length - back].key == history->position.key;
    return occurrences;
}

Status history_status(const History *history)
{
    const Position *position = &history->position;

    if (moves_count(position) == 0)
        return position_in_check(position) ? STATUS_CHECKMATE : STATUS_STALEMATE;
    if (material_is_insufficient(position))
        return STATUS_INSUFFICIENT_MATERIAL;
    if (position->halfmove_clock >= FIFTY_MOVE_PLIES)
        return STATUS_FIFTY_MOVES;
    return history_occurrences(history) >= 3 ? STATUS_REPETITION : STATUS_ONGOING;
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
