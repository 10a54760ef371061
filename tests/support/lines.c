#include "tests/support/lines.h"

#include "notation/fen.h"
#include "tests/support/testing.h"

Line line_from(const Position *position, const char *moves, Score score)
{
    History history = history_from(fen_of(position).text, moves);
    Line line = {.score = score, .bound = BOUND_EXACT, .length = history.length};

    for (int ply = 0; ply < history.length; ply++)
        line.moves[ply] = history.played[ply].move;
    history_free(&history);
    return line;
}
