#include <string.h>

#include "games/bidding/action_text.h"
#include "games/bidding/advice.h"
#include "games/bidding/analyst.h"
#include "games/listing.h"
#include "notation/names.h"

static bool may_move(const Query *query, const BiddingGame *game, Color side)
{
    if (query->seat != NO_SEAT && (Color)query->seat != side)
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

static void try_move(const Query *query, const BiddingGame *game, Color side, Answer *answer)
{
    Verdict verdict;
    Verdict others;
    Move move;

    if (!read_move_of(game, side, query->tried, &move, &verdict) &&
        may_move(query, game, opponent_of(side)) &&
        (read_move_of(game, opponent_of(side), query->tried, &move, &others) ||
         is_refused_as(&verdict, REFUSAL_NOT_YOURS)))
        verdict = others;
    if (verdict.refusal != NULL)
        answer_refuse(answer, verdict.refusal, verdict.text);
    else
        answer_allow(answer, verdict.action, coordinates_of(move, bidding_dialect(game)).text);
}

/* During an auction the text may be a bid, or a move of either side. */
bool bidding_answer_try(const Query *query, Answer *answer, Error *error)
{
    BiddingGame game;
    Verdict verdict;
    Bid bid;

    if (!bidding_query_read(query, &game, error))
        return false;

    const Color side = bidding_asker(query, &game);
    if (game.phase == PHASE_OVER)
        answer_refuse(answer, refusal_code(REFUSAL_GAME_OVER), bidding_ending(&game).text);
    else if (!may_move(query, &game, side))
        answer_refuse(answer, "not-your-turn", "It is the other side's move.");
    else if (game.phase != PHASE_AUCTION || !bidding_is_bid(query->tried))
        try_move(query, &game, side, answer);
    else if (bidding_read_bid(&game, side, query->tried, &bid, &verdict))
        answer_allow(answer, verdict.action, verdict.action);
    else
        answer_refuse(answer, verdict.refusal, verdict.text);
    return true;
}

static void write_moves(const BiddingGame *game, const Listing listings[COLOR_COUNT], Json *json)
{
    json_begin_array(json, "moves");
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
        for (int i = 0; i < listings[side].moves.count; i++)
            json_string(json, NULL,
                        coordinates_of(listings[side].moves.moves[i], bidding_dialect(game)).text);
    }
    json_end_array(json);
}

static void show_moves(const Query *query, const BiddingGame *game, Listing listings[COLOR_COUNT],
                       Answer *answer)
{
    const Square from = listings[WHITE].from;
    const bool one_piece = from != NO_SQUARE && game->position.board[from] != NO_PIECE;
    const Color facing = one_piece ? piece_color(game->position.board[from]) : bidding_asker(query, game);

    listing_show_board(&listings[facing], answer);
    bidding_answer_state(game, answer);
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
        Listing *listing = &listings[side];

        if (!may_move(query, game, side) || (from != NO_SQUARE && side != facing))
            continue;
        for (int i = 0; i < listing->moves.count; i++)
            listing->names[i] = bidding_san(&game->position, side, listing->moves.moves[i]);
        text_buffer_add(&answer->text, "%s:  %d move%s\n", color_name(side), listing->moves.count,
                        listing->moves.count == 1 ? "" : "s");
        listing_add_moves(listing, &answer->text);
        if (from != NO_SQUARE && listing->moves.count == 0)
            text_buffer_add(&answer->text, "  %s\n", refusal_of_square(listing->position, from).text);
    }
}

bool bidding_answer_moves(const Query *query, Answer *answer, Error *error)
{
    Position positions[COLOR_COUNT];
    Listing listings[COLOR_COUNT];
    BiddingGame game;

    if (!bidding_query_read(query, &game, error))
        return false;
    for (Color side = WHITE; side < (Color)COLOR_COUNT; side++) {
        positions[side] =
            game.phase == PHASE_OVER ? bidding_shown(&game) : bidding_turned_to(&game.position, side);
        listings[side] = (Listing){.position = &positions[side]};
        if (may_move(query, &game, side))
            bidding_moves(&game.position, side, &listings[side].moves);
        if (!listing_narrow(&listings[side], query, error))
            return false;
    }
    show_moves(query, &game, listings, answer);
    write_moves(&game, listings, &answer->json);
    return true;
}
