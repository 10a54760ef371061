/* For kids mode, which marks the pieces that could be lost. */
#include "coach/material.h"
#include "games/view_json.h"
#include "notation/fen.h"
#include "web/wasm/call.h"

enum { CHESS_COLUMNS = 8 };

/* Those of the side to move that the other side would gain by taking, if it could move now. */
EXPORTED_CALL(pieces_in_danger)
{
    Position position;
    Position passed;

    if (!fen_parse(request_string(request, "fen"), DIALECT_CHESS960, &position, error))
        return false;
    json_begin_array(reply, "squares");
    if (!position_in_check(&position)) {
        position_pass(&passed, &position);
        for (Square square = A1; square <= H8; square++) {
            if (best_grab(&passed, position.by_color[position.side] & (Bitboard)1 << square).points > 0)
                json_cell(reply, NULL, square, CHESS_COLUMNS);
        }
    }
    json_end_array(reply);
    return true;
}
