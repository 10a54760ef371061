/* Why a move is not allowed, in words that name the squares. */
#pragma once

#include "coach/sentence.h"
#include "movegen/game_record.h"
#include "notation/san.h"

typedef enum {
    REFUSAL_UNREADABLE,
    REFUSAL_AMBIGUOUS,
    REFUSAL_NO_PIECE,
    REFUSAL_NOT_YOURS,
    REFUSAL_OWN_PIECE,
    REFUSAL_WRONG_SHAPE,
    REFUSAL_BLOCKED,
    REFUSAL_PINNED,
    REFUSAL_INTO_CHECK,
    REFUSAL_STILL_IN_CHECK,
    REFUSAL_PAWN_NEEDS_CAPTURE,
    REFUSAL_PAWN_BLOCKED,
    REFUSAL_EN_PASSANT_EXPIRED,
    REFUSAL_CASTLING_RIGHTS,
    REFUSAL_CASTLING_BLOCKED,
    REFUSAL_CASTLING_IN_CHECK,
    REFUSAL_CASTLING_THROUGH_CHECK,
    REFUSAL_GAME_OVER
} RefusalKind;

typedef struct {
    RefusalKind kind;
    Sentence why;
} Refusal;

const char *refusal_code(RefusalKind kind); /* "pinned", as in JSON */

/* Reads a typed move of ordinary chess or Chess960. Unless the verdict is SAN_READ, `refusal` says why
 * not. With SAN_NEEDS_PROMOTION it is "ambiguous", and `move` promotes to a queen. */
SanVerdict refusal_read_move(const GameRecord *record, const char *text, Move *move, Refusal *refusal);

/* Why no legal move starts from this square. */
Sentence refusal_of_square(const Position *position, Square from);

/* The steps of refusal_read_move, for variants with their own rules of check. */

/* san_read_among `allowed`, explaining every refusal that has nothing to do with check. With SAN_ILLEGAL
 * and a `move` other than NO_MOVE, that move has the right shape and a free path, but is not in `allowed`:
 * the caller must then say why. */
SanVerdict refusal_read_among(const Position *position, const MoveList *allowed, const char *text, Move *move,
                              Refusal *refusal);

/* Why the ordinary rule of check forbids such a move. */
void refusal_by_check(const Position *position, Move move, Refusal *refusal);

void refusal_of_finished_game(const Position *position, Status status, Refusal *refusal);

/* Sets the kind and the words. */
#define REFUSE(refusal, refusal_kind, ...)                                                                   \
    ((refusal)->kind = (refusal_kind), sentence_set(&(refusal)->why, __VA_ARGS__))
