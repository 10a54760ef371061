#include <string.h>

#include "cli/bidding.h"
#include "cli/flags.h"
#include "cli/moves.h"
#include "games/bidding/action_text.h"
#include "games/bidding/advice.h"
#include "notation/names.h"

static bool may_move(const Arguments *arguments, const BiddingGame *game, Color side)
{
    if (flag_given(arguments, &FLAG_BIDDER) && bidding_side_chosen(arguments, game) != side)
        return false;
    return game->phase == PHASE_AUCTION || (bidding_awaits_move(game) && game->mover == side);
}

static bool is_refused_as(const Verdict *verdict, RefusalKind kind)
{
    return strcmp(verdict->refusal, refusal_code(kind)) == 0;
}

/* As if `side` had won the auction. */
static bool read_move_of(const BiddingGame *game, Color side, const char *text, Move *move, Verdict *verdict)
{
    BiddingGame won = *game;

    bidding_award(&won, side);
    return bidding_read_move(&won, text, move, verdict);
}

/* During an auction the text may be a bid, or a move of either side. */
static ExitCode try_action(const Arguments *arguments, const BiddingGame *game)
{
    const char *text = flag_text(arguments, &FLAG_TRY);
    const Color side = bidding_side_chosen(arguments, game);
    Verdict verdict;
    Verdict others;
    Move move;
    Bid bid;

    if (game->phase == PHASE_OVER)
        return refusal_print_coded(arguments, refusal_code(REFUSAL_GAME_OVER), bidding_ending(game).text);
    if (!may_move(arguments, game, side))
        return refusal_print_coded(arguments, "not-your-turn", "It is the other side's move.");
    if (game->phase == PHASE_AUCTION && bidding_is_bid(text))
        return bidding_read_bid(game, side, text, &bid, &verdict)
                   ? permission_print(arguments, verdict.action, verdict.action)
                   : refusal_print_coded(arguments, verdict.refusal, verdict.text);
    if (!read_move_of(game, side, text, &move, &verdict) && may_move(arguments, game, opponent_of(side)) &&
        (read_move_of(game, opponent_of(side), text, &move, &others) ||
         is_refused_as(&verdict, REFUSAL_NOT_YOURS)))
        verdict = others;
    if (verdict.refusal != NULL)
        return refusal_print_coded(arguments, verdict.refusal, verdict.text);
    return permission_print(arguments, verdict.action, coordinates_of(move, bidding_dialect(game)).text);
}

static void print_json(const BiddingGame *game, const Listing listings[COLOR_COUNT])
{
    Json json = json_begin(stdout);

    bidding_write_state(game, &json);
    json_begin_array(&json, "moves");
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
        for (int i = 0; i < listings[side].moves.count; i++)
            json_string(&json, NULL,
                        coordinates_of(listings[side].moves.moves[i], bidding_dialect(game)).text);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static void print_text(const Arguments *arguments, const BiddingGame *game, Listing listings[COLOR_COUNT])
{
    const Square from = listings[WHITE].from;
    const bool one_piece = from != NO_SQUARE && game->position.board[from] != NO_PIECE;
    const Color facing =
        one_piece ? piece_color(game->position.board[from]) : bidding_side_chosen(arguments, game);

    listing_print_board(&listings[facing]);
    bidding_print_state(game);
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
        Listing *listing = &listings[side];

        if (!may_move(arguments, game, side) || (from != NO_SQUARE && side != facing))
            continue;
        for (int i = 0; i < listing->moves.count; i++)
            listing->names[i] = bidding_san(&game->position, side, listing->moves.moves[i]);
        printf("%s:  %d move%s\n", color_name(side), listing->moves.count,
               listing->moves.count == 1 ? "" : "s");
        listing_print_moves(listing);
        if (from != NO_SQUARE && listing->moves.count == 0)
            printf("  %s\n", refusal_of_square(listing->position, from).text);
    }
}

ExitCode bidding_moves_command(const Arguments *arguments, Error *error)
{
    Position positions[COLOR_COUNT];
    Listing listings[COLOR_COUNT];
    BiddingGame game;

    if (!bidding_operand_read(arguments, &game, error))
        return EXIT_BAD_INPUT;
    if (flag_given(arguments, &FLAG_TRY))
        return try_action(arguments, &game);
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
        positions[side] =
            game.phase == PHASE_OVER ? bidding_shown(&game) : bidding_turned_to(&game.position, side);
        listings[side] = (Listing){.position = &positions[side]};
        if (may_move(arguments, &game, side))
            bidding_moves(&game.position, side, &listings[side].moves);
        if (!listing_narrow(arguments, &listings[side], error))
            return EXIT_BAD_INPUT;
    }
    if (flag_given(arguments, &FLAG_JSON))
        print_json(&game, listings);
    else
        print_text(arguments, &game, listings);
    return EXIT_DONE;
}
