#include "games/bidding/game.h"

static void open_next_phase(BiddingGame *game)
{
    const bool white_can = bidding_can_move(&game->position, WHITE);
    const bool black_can = bidding_can_move(&game->position, BLACK);

    game->status =
        white_can || black_can ? bidding_draw_by_rule(&game->position, &game->earlier) : BIDDING_STALEMATE;
    game->mover = white_can ? WHITE : BLACK;
    if (game->status != BIDDING_ONGOING)
        game->phase = PHASE_OVER;
    else
        game->phase = white_can && black_can ? PHASE_AUCTION : PHASE_FREE_MOVE;
}

BiddingGame bidding_begin(const Position *position, Purses purses)
{
    BiddingGame game = {.position = *position, .purses = purses};

    open_next_phase(&game);
    return game;
}

void bidding_award(BiddingGame *game, Color mover)
{
    game->mover = mover;
    game->phase = PHASE_BOUGHT_MOVE;
}

void bidding_settle(BiddingGame *game, const Bid bids[COLOR_COUNT])
{
    bidding_award(game, auction_winner(game->purses, bids));
    game->purses = auction_paid(game->purses, game->mover, bids[game->mover]);
}

void bidding_play(BiddingGame *game, Move move)
{
    const Position turned = bidding_turned_to(&game->position, game->mover);

    game->last_move = move;
    if (bidding_takes_king(&turned, move)) {
        game->phase = PHASE_OVER;
        game->status = BIDDING_KING_CAPTURED;
        return;
    }
    /* Only a mate outlasts the fifty-move rule, and no repetition draws it. */
    if (game->earlier.count < FIFTY_MOVE_PLIES)
        game->earlier.keys[game->earlier.count++] = bidding_key(&game->position);
    if (game->position.en_passant != NO_SQUARE)
        game->lapsed_en_passant |= square_bit(en_passant_victim(game->position.en_passant));
    position_play(&game->position, &turned, move);
    game->lapsed_en_passant &= game->position.by_type[PAWN] & ~square_bit(move_to(move));
    if (game->position.halfmove_clock == 0)
        game->earlier.count = 0;
    open_next_phase(game);
}

Position bidding_shown(const BiddingGame *game)
{
    const Position *before = &game->position;
    const Move move = game->last_move;
    Position shown;

    if (game->status != BIDDING_KING_CAPTURED)
        return *before;
    position_clear(&shown);
    for (Bitboard rest = position_occupied(before) ^ square_bit(move_from(move)) ^ square_bit(move_to(move));
         rest;) {
        const Square square = bits_pop(&rest);

        position_put(&shown, before->board[square], square);
    }
    position_put(&shown,
                 move_is_promotion(move) ? piece_of(game->mover, move_promotion(move))
                                         : position_mover(before, move),
                 move_to(move));
    shown.side = before->side;
    shown.move_number = before->move_number;
    return shown;
}
