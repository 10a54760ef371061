#include "games/superking/text.h"

#include <stdio.h>
#include <string.h>

#include "notation/san.h"

bool super_position_parse(const char *text, SuperPosition *position, Error *error)
{
    Position board;

    if (text != NULL)
        return fen_parse_unfinished(text, DIALECT_STANDARD, &board, error) &&
               super_set_up(position, &board, error);
    super_start(position);
    return true;
}

MoveText super_san(const SuperPosition *position, Move move)
{
    MoveList legal;
    SuperPosition after;

    super_moves(position, &legal);
    super_play(&after, position, move);

    MoveText san = san_among(&position->board, move, &legal);
    if (!after.mid_turn && super_in_check(&after))
        san.text[strlen(san.text)] = super_has_move(&after) ? '+' : '#';
    return san;
}

static TurnText joined(MoveText first, MoveText second)
{
    TurnText turn;

    snprintf(turn.text, sizeof turn.text, "%s%s%s", first.text, second.text[0] != '\0' ? "," : "",
             second.text);
    return turn;
}

TurnText super_turn_san(const SuperPosition *position, SuperTurn turn)
{
    SuperPosition middle;

    super_play(&middle, position, turn.first);
    return joined(super_san(position, turn.first),
                  turn.second == NO_MOVE ? (MoveText){""} : super_san(&middle, turn.second));
}

TurnText super_turn_coordinates(SuperTurn turn)
{
    return joined(coordinates_of(turn.first, DIALECT_STANDARD),
                  turn.second == NO_MOVE ? (MoveText){""} : coordinates_of(turn.second, DIALECT_STANDARD));
}

const char *super_whose_move(const SuperPosition *position)
{
    if (position->board.side == BLACK)
        return "Black's move";
    return position->mid_turn ? "White's second move" : "White's first move";
}
