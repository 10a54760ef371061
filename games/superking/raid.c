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

/* White is to move. */
static Sentence find_raid(const Position *board)
{
    const Sentence king = phrase_piece(board, position_king(board, BLACK));
    Sentence raid = {{0}};
    MoveList firsts;
    Position after;

    if (king_takers(board)) {
        sentence_set(&raid, "the %s could take the %s", phrase_pieces(board, king_takers(board)).text,
                     king.text);
        return raid;
    }
    moves_ignoring_check(board, &firsts);
    for (int i = 0; i < firsts.count && raid.text[0] == '\0'; i++) {
        const Move first = firsts.moves[i];

        position_play(&after, board, first);

        const Bitboard takers = king_takers(&after);
        if (takers == 0)
            continue;
        sentence_set(&raid, "the %s could %s and then ", phrase_piece(board, move_from(first)).text,
                     phrase_first_move(board, first).text);
        if (!bits_contain(takers, move_to(first)))
            sentence_add(&raid, "the %s could ", phrase_piece(&after, bits_first(takers)).text);
        sentence_add(&raid, "take the %s", king.text);
    }
    return raid;
}

Sentence raid_in(const Position *board)
{
    Position passed;

    position_pass(&passed, board);
    return find_raid(board->side == WHITE ? board : &passed);
}

Sentence raid_after(const Position *board, Move move)
{
    Position after;

    position_play(&after, board, move);
    /* The taker's own safety does not count. */
    if (is_double_step(board, move))
        after.en_passant = en_passant_victim(move_to(move));
    return find_raid(&after);
}
