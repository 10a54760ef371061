#include "cli/flags.h"
#include "cli/moves.h"
#include "cli/superking.h"
#include "games/superking/raid.h"
#include "games/superking/reading.h"
#include "games/superking/text.h"

static ExitCode try_turn(const Arguments *arguments, const SuperRecord *record)
{
    Refusal refusal;
    SuperTurn turn;

    if (super_read_turn(record, flag_text(arguments, &FLAG_TRY), &turn, &refusal) != SAN_READ)
        return refusal_print(arguments, &refusal);
    return permission_print(arguments, super_turn_san(&record->position, turn).text,
                            super_turn_coordinates(turn).text);
}

static void list_seconds(const SuperPosition *position, Move first, SuperPosition *middle, MoveList *seconds)
{
    super_play(middle, position, first);
    super_moves(middle, seconds);
}

static void print_json(const SuperPosition *position, const Listing *listing)
{
    Json json = json_begin(stdout);
    SuperPosition middle;
    MoveList seconds = {.count = 1, .moves = {NO_MOVE}};

    listing_write_json(listing, &json);
    json_integer(&json, "moves_left", 1 + super_has_two_moves(position));
    json_begin_array(&json, "turns");
    for (const Move *first = listing->moves.moves; first < listing->moves.moves + listing->moves.count;
         first++) {
        if (super_has_two_moves(position))
            list_seconds(position, *first, &middle, &seconds);
        for (int i = 0; i < seconds.count; i++)
            json_string(&json, NULL, super_turn_coordinates((SuperTurn){*first, seconds.moves[i]}).text);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static void print_seconds(const SuperPosition *position, const Listing *listing)
{
    SuperPosition middle;
    MoveList seconds;

    puts("Second moves, after each:");
    for (int first = 0; first < listing->moves.count; first++) {
        list_seconds(position, listing->moves.moves[first], &middle, &seconds);
        printf("  %-6s", listing->names[first].text);
        for (int i = 0; i < seconds.count; i++)
            printf(" %s", super_san(&middle, seconds.moves[i]).text);
        putchar('\n');
    }
}

static void explain_no_moves(const Position *board, Square from)
{
    if (bits_contain(board->by_color[board->side], from))
        printf("  The %s has no move that leaves the king safe.\n", phrase_piece(board, from).text);
    else
        printf("  %s\n", refusal_of_square(board, from).text);
}

static void print_text(const SuperPosition *position, Listing *listing)
{
    const Position *board = &position->board;

    for (int i = 0; i < listing->moves.count; i++)
        listing->names[i] = super_san(position, listing->moves.moves[i]);
    listing_print(listing);
    if (listing->from != NO_SQUARE && listing->moves.count == 0)
        explain_no_moves(board, listing->from);
    if (super_has_two_moves(position) && listing->moves.count > 0)
        print_seconds(position, listing);
    if (position->mid_turn)
        puts("White has made its first move; these are its second.");
    if (board->side == BLACK && listing->check)
        printf("Check:  %s\n", raid_in(board).text);
}

ExitCode superking_moves(const Arguments *arguments, Error *error)
{
    SuperRecord record;

    if (!superking_operand_read(arguments, 0, &record, error))
        return EXIT_BAD_INPUT;
    if (flag_given(arguments, &FLAG_TRY))
        return try_turn(arguments, &record);

    Listing listing = {.position = &record.position.board,
                       .status = super_status(&record),
                       .check = super_in_check(&record.position)};
    super_moves(&record.position, &listing.moves);
    if (!listing_narrow(arguments, &listing, error))
        return EXIT_BAD_INPUT;
    if (flag_given(arguments, &FLAG_JSON))
        print_json(&record.position, &listing);
    else
        print_text(&record.position, &listing);
    return EXIT_DONE;
}
