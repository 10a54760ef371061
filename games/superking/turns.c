#include "games/superking/turns.h"

#include "movegen/zobrist.h"

enum { REMEMBERED_OUTCOMES = 256 };

/* Most of White's turns have a twin: the same two moves in the other order, or another road for the king.
 * A twin that slips past this small table costs only time. */
typedef struct {
    Key changes[REMEMBERED_OUTCOMES];
} Outcomes;

static bool is_new(Outcomes *outcomes, Key change)
{
    Key *slot = &outcomes->changes[change % REMEMBERED_OUTCOMES];
    const bool fresh = *slot != ~change; /* inverted, since out and back changes nothing */

    *slot = ~change;
    return fresh;
}

/* What a White move changes among the pieces. */
static Key change_by(const Position *board, Move move)
{
    const Square to = move_to(move);
    const Square taken = move_kind(move) == MOVE_EN_PASSANT ? en_passant_victim(to) : to;
    const Piece mover = position_mover(board, move);
    const Piece placed = move_is_promotion(move) ? piece_of(WHITE, move_promotion(move)) : mover;

    return zobrist.piece[mover][move_from(move)] ^ zobrist.piece[placed][to] ^
           (board->board[taken] == NO_PIECE ? 0 : zobrist.piece[board->board[taken]][taken]);
}

/* The order matters after all when it decides whether Black may take en passant. */
static Key en_passant_change(const Position *board, Move second)
{
    const Square target = en_passant_victim(move_to(second));

    return is_double_step(board, second) &&
                   (pawn_attacks(WHITE, target) & position_pieces(board, BLACK, PAWN))
               ? zobrist.en_passant[target]
               : 0;
}

/* A capture by another piece could nearly always come first, so a quiet first move is tried only if it brings
 * its own piece to one. */
static bool prepares_noise(const Position *board, Move first)
{
    const Piece mover = position_mover(board, first);

    return (piece_attacks(mover, move_to(first), position_occupied(board)) & board->by_color[BLACK]) ||
           (mover == WHITE_PAWN && square_rank(move_to(first)) == RANK_7);
}

static int pair_moves(const SuperPosition *position, TurnFilter filter, SuperTurn *turns)
{
    const Position *board = &position->board;
    Outcomes outcomes = {{0}};
    MoveList firsts;
    MoveList seconds;
    SuperPosition middle;
    int count = 0;

    moves_ignoring_check(board, &firsts);
    for (int i = 0; i < firsts.count; i++) {
        const Move first = firsts.moves[i];
        const bool needs_noise = filter == TURNS_NOISY && !position_is_noisy(board, first);

        if (needs_noise && !prepares_noise(board, first))
            continue;
        super_play(&middle, position, first);
        if (needs_noise)
            seconds.count = moves_noisy(&middle.board, seconds.moves);
        else
            moves_legal(&middle.board, &seconds);

        const Key first_change = change_by(board, first);
        for (const Move *second = seconds.moves; second < seconds.moves + seconds.count; second++) {
            if (filter == TURNS_ALL || is_new(&outcomes, first_change ^ change_by(&middle.board, *second) ^
                                                             en_passant_change(&middle.board, *second)))
                turns[count++] = (SuperTurn){first, *second};
        }
    }
    return count;
}

int super_turns(const SuperPosition *position, TurnFilter filter, SuperTurn *turns)
{
    MoveList list;

    if (super_has_two_moves(position))
        return pair_moves(position, filter, turns);
    if (filter == TURNS_NOISY)
        super_noisy_moves(position, &list);
    else
        super_moves(position, &list);
    for (int i = 0; i < list.count; i++)
        turns[i] = (SuperTurn){list.moves[i], NO_MOVE};
    return list.count;
}

void super_play_turn(SuperPosition *after, const SuperPosition *before, SuperTurn turn)
{
    SuperPosition middle;

    if (turn.second == NO_MOVE) {
        super_play(after, before, turn.first);
        return;
    }
    super_play(&middle, before, turn.first);
    super_play(after, &middle, turn.second);
}
