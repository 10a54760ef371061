/* For kids mode, which marks the pieces that the other side would gain by taking, if it could move now. */
#include <string.h>

#include "coach/material.h"
#include "games/bidding/position_text.h"
#include "games/superking/text.h"
#include "games/view_json.h"
#include "notation/fen.h"
#include "web/wasm/call.h"

enum { CHESS_COLUMNS = 8 };

static Bitboard danger_in_chess(const Position *position)
{
    Bitboard danger = 0;
    Position passed;

    if (position_in_check(position))
        return 0;
    position_pass(&passed, position);
    for (Square square = A1; square <= H8; square++) {
        if (best_grab(&passed, position->by_color[position->side] & square_bit(square)).points > 0)
            danger |= square_bit(square);
    }
    return danger;
}

static Bitboard taken_by(const SuperPosition *position, SuperTurn turn, SuperPosition *after)
{
    const Color victim = position->board.side == WHITE ? BLACK : WHITE;

    super_play_turn(after, position, turn);
    return position->board.by_color[victim] & ~after->board.by_color[victim];
}

/* What the side to move could take in its turn, whatever it costs. */
static Bitboard within_reach(const SuperPosition *position)
{
    SuperTurn turns[MAX_TURNS];
    SuperPosition after;
    Bitboard taken = 0;

    for (int i = super_turns(position, TURNS_NOISY, turns) - 1; i >= 0; i--)
        taken |= taken_by(position, turns[i], &after);
    return taken;
}

/* A pawn is safe if whatever takes it can be taken back. Black's pieces are all worth more than White's. */
static Bitboard danger_in_super_king(const SuperPosition *position)
{
    SuperTurn turns[MAX_TURNS];
    SuperPosition passed = {0};
    SuperPosition after;
    Bitboard danger = 0;

    if (super_in_check(position))
        return 0;
    position_pass(&passed.board, &position->board);
    for (int i = super_turns(&passed, TURNS_NOISY, turns) - 1; i >= 0; i--) {
        const Bitboard taken = taken_by(&passed, turns[i], &after) & ~danger;

        if (taken != 0)
            danger |= taken & ~(position->board.by_type[PAWN] & within_reach(&after));
    }
    return danger;
}

/* None in a position that cannot be set up by itself, as some are between White's two moves. */
static Bitboard danger_in(const char *variant, const char *fen, Color side)
{
    SuperPosition super_king;
    BiddingGame bidding;
    Position position;
    Error error;

    if (strcmp(variant, "superking") == 0)
        return super_position_parse(fen, &super_king, &error) ? danger_in_super_king(&super_king) : 0;
    if (strcmp(variant, "bidding") != 0)
        return fen_parse(fen, DIALECT_CHESS960, &position, &error) ? danger_in_chess(&position) : 0;
    if (!bidding_parse(fen, &bidding, &error) || position_in_check(&bidding.position))
        return 0;
    position = bidding_turned_to(&bidding.position, side);
    return danger_in_chess(&position);
}

/* Those of `seat`, who is to act. */
EXPORTED_CALL(pieces_in_danger)
{
    const Bitboard danger = danger_in(request_string(request, "variant"), request_string(request, "fen"),
                                      request_integer(request, "seat", WHITE) == WHITE ? WHITE : BLACK);

    json_begin_array(reply, "squares");
    for (Square square = A1; square <= H8; square++) {
        if (danger & square_bit(square))
            json_cell(reply, NULL, square, CHESS_COLUMNS);
    }
    json_end_array(reply);
    return true;
}
