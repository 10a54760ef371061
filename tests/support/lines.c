#include "tests/support/lines.h"

#include "notation/fen.h"
#include "tests/support/testing.h"

Line line_from(const Position *position, const char *moves, Score score)
{
    GameRecord record = game_record_from(fen_of(position).text, moves);
    Line line = {.score = score, .bound = BOUND_EXACT, .length = record.length};

    for (int ply = 0; ply < record.length; ply++)
        line.moves[ply] = record.played[ply].move;
    game_record_free(&record);
    return line;
}
