#include "games/superking/raid.h"

#include "notation/names.h"

static Bitboard king_takers(const Position *board)
{
    return position_attackers(board, position_king(board, BLACK), position_occupied(board)) &
           board->by_color[WHITE];
}

static Sentence phrase_first_move(const Position *board, Move move)
{
    const Square to = move_to(move);
    Sentence phrase;

    if (move_kind(move) == MOVE_EN_PASSANT)
        sentence_set(&phrase, "take en passant on %s", square_name(to));
    else if (position_is_capture(board, move))
        sentence_set(&phrase, "take the %s", phrase_piece(board, to).text);
    else
        sentence_set(&phrase, "go to %s", square_name(to));
    if (move_is_promotion(move))
        sentence_add(&phrase, ", become a %s,", piece_type_name(move_promotion(move)));
    return phrase;
}

static Move taking_the_king(const Position *board)
{
    return move_of(bits_first(king_takers(board)), position_king(board, BLACK), MOVE_NORMAL);
}

/* In these two White is to move. */
static SuperTurn find_raid(const Position *board)
{
    MoveList firsts;
    Position after;

    if (king_takers(board))
        return (SuperTurn){taking_the_king(board), NO_MOVE};
    moves_ignoring_check(board, &firsts);
    for (const Move *first = firsts.moves; first < firsts.moves + firsts.count; first++) {
        position_play(&after, board, *first);
        if (bits_contain(king_takers(&after), move_to(*first)))
            return (SuperTurn){*first, move_of(move_to(*first), position_king(board, BLACK), MOVE_NORMAL)};
        if (king_takers(&after))
            return (SuperTurn){*first, taking_the_king(&after)};
    }
    return (SuperTurn){NO_MOVE, NO_MOVE};
}

static Sentence describe_raid(const Position *board)
{
    const Sentence king = phrase_piece(board, position_king(board, BLACK));
    const SuperTurn raid = find_raid(board);
    Sentence words = {""};

    if (raid.first == NO_MOVE)
        return words;
    if (raid.second == NO_MOVE) {
        sentence_set(&words, "the %s could take the %s", phrase_pieces(board, king_takers(board)).text,
                     king.text);
        return words;
    }
    sentence_set(&words, "the %s could %s and then ", phrase_piece(board, move_from(raid.first)).text,
                 phrase_first_move(board, raid.first).text);
    if (move_from(raid.second) != move_to(raid.first))
        sentence_add(&words, "the %s could ", phrase_piece(board, move_from(raid.second)).text);
    sentence_add(&words, "take the %s", king.text);
    return words;
}

SuperTurn raid_moves(const Position *board)
{
    Position passed;

    position_pass(&passed, board);
    return find_raid(board->side == WHITE ? board : &passed);
}

Sentence raid_in(const Position *board)
{
    Position passed;

    position_pass(&passed, board);
    return describe_raid(board->side == WHITE ? board : &passed);
}

Sentence raid_after(const Position *board, Move move)
{
    Position after;

    position_play(&after, board, move);
    /* The taker's own safety does not count. */
    if (is_double_step(board, move))
        after.en_passant = en_passant_victim(move_to(move));
    return describe_raid(&after);
}
