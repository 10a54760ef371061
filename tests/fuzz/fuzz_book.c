#include "tests/fuzz/fuzz.h"

#include <assert.h>

#include "book/book.h"

static void follow(Book *book)
{
    GameRecord record = {0};
    Position start;
    BookMoves found;
    Rng rng = rng_seeded(1);

    position_start(&start, STANDARD_START);
    game_record_reset(&record, &start);
    for (Move move; (move = book_choose(book, &record, &rng)) != NO_MOVE;) {
        book_lookup(book, &record, &found);
        for (int i = 0; i < found.count; i++)
            assert(move_is_legal(&record.position, found.moves[i].move));
        assert(move_is_legal(&record.position, move));
        game_record_play(&record, move);
    }
    game_record_free(&record);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Book *book = book_open(fuzz_file("book.bin", data, size), &error);

    if (book == NULL) {
        fuzz_check_error(&error);
        return 0;
    }
    follow(book);
    book_close(book);
    return 0;
}
