#include "tests/support/explaining.h"

#include "tests/support/lines.h"
#include "tests/support/testing.h"

Sentence explain(const char *fen, const char *played, Score played_score, const char *best, Score best_score)
{
    const Position position = position_from(fen);
    const Line played_line = line_from(&position, played, played_score);
    const Line best_line = line_from(&position, best, best_score);

    Mistake mistake;

    mistake_explain(&(Probe){0}, &(GameRecord){.position = position}, &played_line, &best_line, &mistake);
    return reasons_text(&mistake.reasons, WORDING_FULL, MAX_REASONS);
}
