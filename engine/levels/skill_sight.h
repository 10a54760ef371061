/* Which moves a player notices, and which it likes the look of. Whole numbers only, so that a seed gives
 * the same game on every machine. */
#pragma once

#include "eval/score.h"
#include "movegen/game_record.h"
#include "movegen/moves.h"

/* A blind spot lasts for the whole of one decision: a threat that is missed in one line is missed in all. */
typedef struct {
    int carelessness;
    uint64_t seed;
} Sight;

/* Each drops the overlooked moves from a list, but always leaves one. */
void sight_narrow_moves(Sight sight, const GameRecord *record, MoveList *moves);
void sight_narrow_replies(Sight sight, const GameRecord *after, MoveList *continuation);

/* How natural a move feels, whatever it is worth: from about -100 to 100. */
int sight_instinct(const GameRecord *record, Move move);

/* The material that a move takes, less the most that one of the replies takes back. */
Score sight_material(const Position *before, Move move, const Position *after, const MoveList *continuation);

/* Whether either side is a piece or more ahead. */
bool sight_is_lopsided(const Position *position);
