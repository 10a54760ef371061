#include "games/chess/analyst.h"

#include "coach/opening_names.h"
#include "games/listing.h"

static bool list_moves(const Query *query, Answer *answer, Error *error)
{
    const Position *position = &query->record->position;
    Listing listing = {.position = position,
                       .dialect = query->dialect,
                       .status = game_record_status(query->record),
                       .check = position_in_check(position)};

    moves_legal(position, &listing.moves);
    if (!listing_narrow(&listing, query, error))
        return false;
    for (int i = 0; i < listing.moves.count; i++)
        listing.names[i] = san_of(position, listing.moves.moves[i]);
    listing_answer(&listing, answer);
    opening_write_json(query->record, &answer->json);
    if (listing.from == NO_SQUARE)
        opening_describe(query->record, &answer->text);
    if (listing.from != NO_SQUARE && listing.moves.count == 0)
        text_buffer_add(&answer->text, "  %s\n", refusal_of_square(position, listing.from).text);
    return true;
}

static bool try_move(const Query *query, Answer *answer, Error *error)
{
    Refusal refusal;
    Move move;

    (void)error;
    if (refusal_read_move(query->record, query->tried, &move, &refusal) == SAN_READ)
        answer_allow(answer, san_of(&query->record->position, move).text,
                     coordinates_of(move, query->dialect).text);
    else
        answer_refuse(answer, refusal_code(refusal.kind), refusal.why.text);
    return true;
}

static bool count_from(const Query *query, int depth, PerftSettings settings, PerftResult *result,
                       Error *error)
{
    return perft_run(&query->record->position, depth, settings, result, error);
}

static const PerftRules PERFT = {count_from, perft_run, NULL, PERFT_BUILT_IN_SUITE};

const Analyst CHESS_ANALYST = {
    .list_moves = list_moves, .try_action = try_move, .perft = &PERFT, .nudges = true};
