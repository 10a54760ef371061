#include "tests/fuzz/fuzz.h"

#include <assert.h>

#include "book/book.h"

static void follow(Book *book)
{
    History history = {0};
    Position start;
    BookMoves found;
    Rng rng = rng_seeded(1);

    position_start(&start, STANDARD_START);
    history_reset(&history, &start);
    for (Move move; (move = book_choose(book, &history, &rng)) != NO_MOVE;) {
        book_lookup(book, &history, &found);
        for (int i = 0; i < found.count; i++)
            assert(move_is_legal(&history.position, found.moves[i].move));
        assert(move_is_legal(&history.position, move));
        history_play(&history, move);
    }
    history_free(&history);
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
