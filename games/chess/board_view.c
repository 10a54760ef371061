#include "games/chess/board_view.h"

#include <stdio.h>

#include "notation/names.h"
#include "sys/numbers.h"

static char symbol_of(PieceType type)
{
    return piece_letter(piece_of(WHITE, type));
}

/* A piece more than there was at the start is a promoted pawn, which was not captured. */
static void list_losses(const Position *start, const Position *position, Color color, char *symbols)
{
    int promoted = 0;

    for (int type = QUEEN; type >= PAWN; type--) {
        const int lost = bits_count(position_pieces(start, color, (PieceType)type)) -
                         bits_count(position_pieces(position, color, (PieceType)type));

        for (int i = type == PAWN ? promoted : 0; i < lost; i++)
            *symbols++ = symbol_of((PieceType)type);
        promoted += max_int(0, -lost);
    }
}

void board_view_fill(View *view, const Position *start, const Position *position)
{
    *view = (View){.surface = SURFACE_CHESSBOARD, .columns = 8, .rows = 8, .attacker = NO_SEAT};
    view->first_move_number = (int)start->move_number;
    for (Cell square = A1; square <= H8; square++) {
        const Piece piece = position->board[square];

        view->cells[square] = piece == NO_PIECE ? (CellView){.owner = NO_SEAT}
                                                : (CellView){.owner = (Seat)piece_color(piece),
                                                             .symbol = symbol_of(piece_type(piece))};
    }
    list_losses(start, position, BLACK, view->captured[SEAT_FIRST]);
    list_losses(start, position, WHITE, view->captured[SEAT_SECOND]);
}

void board_view_mark_move(View *view, Move move, unsigned mark)
{
    view->cells[move_from(move)].marks |= mark;
    view->cells[move_destination(move)].marks |= mark;
}

static void add_shift(Effect *effect, const char *kind, Piece piece, Cell from, Cell to)
{
    effect_add_shift(effect,
                     (Shift){kind, (Seat)piece_color(piece), symbol_of(piece_type(piece)), from, to, 1});
}

void board_view_add_move(Effect *effect, const Position *position, Move move)
{
    const Piece mover = position_mover(position, move);
    const Square to = move_to(move);
    const Square taken = move_kind(move) == MOVE_EN_PASSANT ? en_passant_victim(to) : to;

    effect->kind = "move";
    add_shift(effect, "move", mover, move_from(move), move_destination(move));
    if (move_kind(move) == MOVE_CASTLING)
        add_shift(effect, "move", position->board[to], to, castling_rook_target(move_from(move), to));
    else if (position->board[taken] != NO_PIECE)
        add_shift(effect, "capture", position->board[taken], taken, NO_CELL);
    if (move_is_promotion(move))
        add_shift(effect, "promotion", piece_of(piece_color(mover), move_promotion(move)), NO_CELL, to);
}

void board_view_mark_check(View *view, const Position *position, Color checked)
{
    view->cells[position_king(position, checked)].marks |= MARK_CHECK;
    snprintf(view->banner, sizeof view->banner, "Check!");
}

void board_view_list_move(ActionList *list, const Position *position, const MoveList *moves, Move move,
                          const char *text)
{
    const Square from = move_from(move);
    const Square destination = move_destination(move);
    const bool unclear =
        destination == from || move_list_contains(moves, move_of(from, destination, MOVE_NORMAL));

    if (list->count == MAX_LISTED_ACTIONS)
        return;

    Action *action = &list->items[list->count++];
    *action = (Action){.from = from,
                       .to = unclear ? move_to(move) : destination,
                       .captures = position_is_capture(position, move)};
    snprintf(action->text, sizeof action->text, "%s", text);
}
