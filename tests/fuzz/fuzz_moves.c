/* The input is a FEN and then moves. */
#include "tests/fuzz/fuzz.h"

#include <assert.h>
#include <stdlib.h>

#include "notation/movetext.h"
#include "notation/san.h"

/* The quick reader and the one that is given every legal move must agree. */
static void read_each_word(Position position, const char *text)
{
    for (Word word = word_next(&text); word.length > 0; word = word_next(&text)) {
        const Move exact = coordinates_parse(&position, word);
        MoveList legal;
        Move move;
        Move other;
        Error error;

        moves_legal(&position, &legal);

        const SanVerdict verdict = san_read(&position, word, &move, &error);
        const SanVerdict other_verdict = san_read_among(&position, &legal, word, &other, &error);
        assert(verdict == other_verdict && move == other);
        assert(exact == NO_MOVE || move_list_contains(&legal, exact));
        if (verdict == SAN_READ)
            position_advance(&position, move);
        else
            fuzz_check_error(&error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    const char *moves = text;
    GameRecord record = {0};
    Position start;
    Error error;

    if (!fen_read(&moves, DIALECT_CHESS960, &start, &error))
        position_start(&start, STANDARD_START);
    read_each_word(start, moves);
    game_record_reset(&record, &start);
    if (movetext_play(moves, &record, &error))
        fuzz_check_position(&record.position);
    else
        fuzz_check_error(&error);
    game_record_free(&record);
    free(text);
    return 0;
}
