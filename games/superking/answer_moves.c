#include "games/listing.h"
#include "games/superking/analyst.h"
#include "games/superking/raid.h"
#include "games/superking/text.h"

static void list_seconds(const SuperPosition *position, Move first, SuperPosition *middle, MoveList *seconds)
{
    super_play(middle, position, first);
    super_moves(middle, seconds);
}

static void write_turns(const SuperPosition *position, const MoveList *firsts, Json *json)
{
    SuperPosition middle;
    MoveList seconds = {.count = 1, .moves = {NO_MOVE}};

    json_integer(json, "moves_left", 1 + super_has_two_moves(position));
    json_begin_array(json, "turns");
    for (const Move *first = firsts->moves; first < firsts->moves + firsts->count; first++) {
        if (super_has_two_moves(position))
            list_seconds(position, *first, &middle, &seconds);
        for (int i = 0; i < seconds.count; i++)
            json_string(json, NULL, super_turn_coordinates((SuperTurn){*first, seconds.moves[i]}).text);
    }
    json_end_array(json);
}

static void add_seconds(const SuperPosition *position, const Listing *listing, TextBuffer *text)
{
    SuperPosition middle;
    MoveList seconds;

    text_buffer_add(text, "Second moves, after each:\n");
    for (int first = 0; first < listing->moves.count; first++) {
        list_seconds(position, listing->moves.moves[first], &middle, &seconds);
        text_buffer_add(text, "  %-6s", listing->names[first].text);
        for (int i = 0; i < seconds.count; i++)
            text_buffer_add(text, " %s", super_san(&middle, seconds.moves[i]).text);
        text_buffer_add(text, "\n");
    }
}

static void explain_no_moves(const Position *board, Square from, TextBuffer *text)
{
    if (bits_contain(board->by_color[board->side], from))
        text_buffer_add(text, "  The %s has no move that leaves the king safe.\n",
                        phrase_piece(board, from).text);
    else
        text_buffer_add(text, "  %s\n", refusal_of_square(board, from).text);
}

bool super_answer_moves(const Query *query, Answer *answer, Error *error)
{
    SuperRecord record;
    const SuperPosition *position = &record.position;

    if (!super_query_read(query, &record, error))
        return false;

    Listing listing = {
        .position = &position->board, .status = super_status(&record), .check = super_in_check(position)};
    super_moves(position, &listing.moves);
    if (!listing_narrow(&listing, query, error))
        return false;
    for (int i = 0; i < listing.moves.count; i++)
        listing.names[i] = super_san(position, listing.moves.moves[i]);
    listing_answer(&listing, answer);
    write_turns(position, &listing.moves, &answer->json);
    if (listing.from != NO_SQUARE && listing.moves.count == 0)
        explain_no_moves(&position->board, listing.from, &answer->text);
    if (super_has_two_moves(position) && listing.moves.count > 0)
        add_seconds(position, &listing, &answer->text);
    if (position->mid_turn)
        text_buffer_add(&answer->text, "White has made its first move; these are its second.\n");
    if (position->board.side == BLACK && listing.check)
        text_buffer_add(&answer->text, "Check:  %s\n", raid_in(&position->board).text);
    return true;
}
