/* Talks to the program under test as a GUI does, and checks every line that it says on the way. */
#pragma once

#include "notation/fen.h"
#include "sys/process.h"
#include "sys/text_buffer.h"
#include "tests/support/testing.h"

typedef struct {
    Process engine;
    GameRecord record;    /* the position that was set last; lines and moves must be legal in it */
    TextBuffer heard;     /* all that the last wait read, with line feeds */
    char main_line[4096]; /* the last `info` line of the best move */
    int best_moves;       /* how many have been read in all */
} UciClient;

/* `setup` is shell text that runs first, such as "ulimit -s 256;". A hang ends the test program. */
void client_start(UciClient *client, const char *setup);

/* Sends `quit`, reads what is left and expects a clean exit with no further `bestmove`. */
void client_finish(UciClient *client);

/* One write. " | " separates lines. */
void client_send(UciClient *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* `fen` may be NULL for the start; `moves` are coordinates. */
void client_position(UciClient *client, const char *fen, const char *moves);

/* Reads up to and including the first line that starts so, and returns all that was read. */
const char *client_await(UciClient *client, const char *start);

/* Sends, and waits for `bestmove` or for a `readyok`. */
const char *client_search(UciClient *client, const char *commands);
const char *client_settle(UciClient *client, const char *commands);
