/* Another UCI engine, as a player or as the scorer of single positions. */
#pragma once

#include "movegen/moves.h"
#include "train/player.h"

typedef struct Teacher Teacher;

/* Where one move's line ends, and the score there for the side to move. */
typedef struct {
    Position position;
    int16_t score;
} LineEnd;

Teacher *teacher_create(const PlayerSettings *settings, Error *error);
void teacher_destroy(Teacher *teacher);

/* Destroying the player destroys the teacher. */
Player *teacher_as_player(Teacher *teacher);

/* Asks about all the moves at once, with MultiPV. None may castle or take en passant. Writes the ends of
 * the lines that are no mates, at most one a move, and returns how many, or -1 after an error. */
int teacher_score_moves(Teacher *teacher, const Position *position, const MoveList *moves, LineEnd *ends,
                        Error *error);
