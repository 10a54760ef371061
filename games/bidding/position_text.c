#include "games/bidding/position_text.h"

#include <stdio.h>
#include <string.h>

#include "notation/fen.h"
#include "sys/words.h"

typedef enum { FIELD_SIDE = 1, FIELD_POINTS = 6, FIELD_STAR, FIELD_SURPLUS, FIELD_COUNT } Field;

BiddingText bidding_text_of(const BiddingGame *game)
{
    const bool moving = bidding_awaits_move(game);
    const Position position = moving ? bidding_turned_to(&game->position, game->mover) : bidding_shown(game);
    BiddingText result;

    snprintf(result.text, sizeof result.text, "%s %d %c", fen_of(&position).text, game->purses.points[WHITE],
             game->purses.star == WHITE ? 'w' : 'b');
    if (!moving)
        strchr(result.text, ' ')[1] = '-';
    return result;
}

static bool is_color(Word word)
{
    return word_is(word, "w") || word_is(word, "b");
}

/* Hands the first six fields to the reader of ordinary FENs. */
static bool read_fen(const char *plain, const Word fields[FIELD_COUNT], Position *position, Error *error)
{
    const Word side = fields[FIELD_SIDE];
    char fen[LONGEST_WRAPPED_FEN];

    if (side.length > 0 && !is_color(side) && !word_is(side, "-"))
        return FAIL(error, "the side to move is w, b, or - during an auction, not '%.*s'",
                    word_quoted_length(side), side.start);
    for (int field = FIELD_SIDE + 2; field <= FIELD_POINTS; field++) {
        if (is_color(fields[field]) && fields[field + 1].length == 0)
            return FAIL(error,
                        "White's points and the star's holder must follow all six fields of the FEN, as "
                        "in - KQkq - 0 1 100 w");
    }
    snprintf(fen, sizeof fen, "%.*s", (int)(fields[FIELD_POINTS].start - plain), plain);
    if (word_is(side, "-"))
        fen[side.start - plain] = 'w';
    return fen_parse_unfinished(fen, DIALECT_STANDARD, position, error);
}

static bool read_purses(const Word fields[FIELD_COUNT], Purses *purses, Error *error)
{
    const Word points = fields[FIELD_POINTS];
    const Word star = fields[FIELD_STAR];
    const Word surplus = fields[FIELD_SURPLUS];
    int64_t value = 0;

    if (points.length == 0)
        return true;
    if (!word_to_integer(points, &value) || value < 0 || value > ALL_POINTS)
        return FAIL(error, "White's points follow the FEN's six fields, and are from 0 to %d, not '%.*s'",
                    ALL_POINTS, word_quoted_length(points), points.start);
    if (star.length > 0 && !is_color(star))
        return FAIL(error, "the star's holder is w or b, not '%.*s'", word_quoted_length(star), star.start);
    if (surplus.length > 0)
        return FAIL(error, "unexpected '%.*s' after the star's holder", word_quoted_length(surplus),
                    surplus.start);
    *purses = purses_of((int)value, word_is(star, "b") ? BLACK : WHITE);
    return true;
}

static bool king_is_attacked(const Position *position, Color color)
{
    return position_is_attacked(position, position_king(position, color), opponent_of(color),
                                position_occupied(position));
}

/* Works out who did not move last. A king may be in check with either side to move, and from any number of
 * pieces, but no move leaves the mover's own king in check. */
static bool finish(Position *position, Error *error)
{
    if (!position_check_pieces(position, error))
        return false;
    if (square_distance(position_king(position, WHITE), position_king(position, BLACK)) == 1)
        return FAIL(error, "the kings stand next to each other");
    if (king_is_attacked(position, WHITE) && king_is_attacked(position, BLACK))
        return FAIL(error, "both kings are in check, and no move may leave its own king so");
    if (position->en_passant != NO_SQUARE)
        position->side = square_rank(position->en_passant) == RANK_6 ? WHITE : BLACK;
    if (king_is_attacked(position, opponent_of(position->side)))
        position->side = opponent_of(position->side);
    position_refresh(position);
    return true;
}

bool bidding_parse(const char *text, BiddingGame *game, Error *error)
{
    char plain[LONGEST_WRAPPED_FEN];
    const char *cursor = plain;
    Purses purses = purses_of(ALL_POINTS / 2, WHITE);
    Word fields[FIELD_COUNT];
    Position position;

    if (text == NULL) {
        position_start(&position, STANDARD_START);
        *game = bidding_begin(&position, purses);
        return true;
    }
    if (!fen_unwrap(text, plain, error))
        return false;
    for (int i = 0; i < FIELD_COUNT; i++)
        fields[i] = word_next(&cursor);
    if (!read_fen(plain, fields, &position, error))
        return false;

    const Color mover = position.side;
    if (!read_purses(fields, &purses, error) || !finish(&position, error))
        return false;
    *game = bidding_begin(&position, purses);
    if (is_color(fields[FIELD_SIDE]) && game->phase == PHASE_AUCTION)
        bidding_award(game, mover);
    return true;
}
