/* The parts of `luft moves` that its forms for other games share. */
#pragma once

#include "coach/refusal.h"
#include "sys/args/command.h"
#include "sys/json.h"

extern const Flag FLAG_TRY;
extern const Flag FLAG_FROM;

typedef struct {
    const Position *position;
    Dialect dialect;
    Status status;
    bool check;
    MoveList moves;
    Square from;               /* set by listing_narrow; NO_SQUARE for every piece */
    MoveText names[MAX_MOVES]; /* of the moves that are left after that, for listing_print */
} Listing;

/* Keeps only the moves that --from asks for. */
bool listing_narrow(const Arguments *arguments, Listing *listing, Error *error);

void listing_print(const Listing *listing);
void listing_print_board(const Listing *listing);            /* its first part */
void listing_print_moves(const Listing *listing);            /* and its last */
void listing_write_json(const Listing *listing, Json *json); /* the fields, into an open object */

/* Each prints an answer to --try, and returns the exit code for it. */
ExitCode permission_print(const Arguments *arguments, const char *san, const char *coordinates);
ExitCode refusal_print(const Arguments *arguments, const Refusal *refusal);
ExitCode refusal_print_coded(const Arguments *arguments, const char *code, const char *why);
