/* Bidding Chess's forms of the commands. */
#pragma once

#include "games/bidding/state_json.h"
#include "sys/args/command.h"
#include "sys/json.h"

extern const Flag FLAG_BIDDER;
extern const Flag FLAG_STAR;

/* For a command's list of flags. */
#define BIDDING_FLAGS &FLAG_BIDDER, &FLAG_STAR

/* Refuses them with any other variant. */
bool bidding_flags_check(const Arguments *arguments, Error *error);

ExitCode bidding_hint_command(const Arguments *arguments, Error *error);
ExitCode bidding_moves_command(const Arguments *arguments, Error *error);

/* Reads the operands as a position, a file or "-", and then applies --star and --moves. */
bool bidding_operand_read(const Arguments *arguments, BiddingGame *game, Error *error);

/* --side, or else whoever must move, or else White. */
Color bidding_side_chosen(const Arguments *arguments, const BiddingGame *game);

/* The position, the purses and what the game is waiting for. */
void bidding_print_state(const BiddingGame *game);
