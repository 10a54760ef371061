#include "cli/moves.h"

#include <ctype.h>
#include <string.h>

#include "cli/bidding.h"
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/position_operand.h"
#include "cli/variant.h"
#include "notation/diagram.h"
#include "notation/names.h"
#include "sys/console.h"
#include "sys/json.h"

const Flag FLAG_TRY = {"try", FLAG_IS_TEXT, "MOVE",
                       .help = "Say whether this move is legal and, if not, why"};
const Flag FLAG_FROM = {"from", FLAG_IS_TEXT, "SQUARE", .help = "Mark the moves of the piece on this square"};

void listing_write_json(const Listing *listing, Json *json)
{
    json_string(json, "fen", fen_of(listing->position).text);
    json_string(json, "status", status_name(listing->status));
    json_boolean(json, "check", listing->check);
    json_begin_array(json, "moves");
    for (int i = 0; i < listing->moves.count; i++)
        json_string(json, NULL, coordinates_of(listing->moves.moves[i], listing->dialect).text);
    json_end_array(json);
}

void listing_print_board(const Listing *listing)
{
    const Position *position = listing->position;
    const MoveList *list = &listing->moves;
    const Square from = listing->from;
    DiagramStyle style = {.decorated = console_allows_decoration(stdout), .bottom = position->side};

    if (from != NO_SQUARE) {
        style.highlighted = square_bit(from);
        for (int i = 0; i < list->count; i++)
            style.targets |= square_bit(move_destination(list->moves[i]));
        /* In Chess960 a castling king may stay where it is, or land on its rook. */
        style.targets &= ~position->by_color[position->side];
    }
    diagram_print(position, style, stdout);
}

void listing_print_moves(const Listing *listing)
{
    const Position *position = listing->position;
    const MoveList *list = &listing->moves;

    for (PieceType type = PAWN; type != NO_PIECE_TYPE; type++) {
        int listed = 0;

        for (int i = 0; i < list->count; i++) {
            if (piece_type(position_mover(position, list->moves[i])) != type)
                continue;
            if (listed++ == 0)
                printf("  %-6s", piece_type_name(type));
            printf(" %s", listing->names[i].text);
        }
        if (listed > 0)
            putchar('\n');
    }
}

/* In the words that --try would refuse each of the listed moves with. */
static void print_draw_by_rule(const Listing *listing)
{
    Refusal refusal;

    refusal_of_finished_game(listing->position, listing->status, &refusal);
    printf("%s\nThese moves would be legal if it went on.\n", refusal.why.text);
}

void listing_print(const Listing *listing)
{
    const Position *position = listing->position;

    listing_print_board(listing);
    printf("\nFEN:    %s\nStatus: %s, %s to move%s\n", fen_of(position).text, status_name(listing->status),
           color_name(position->side), listing->check ? ", in check" : "");
    if (listing->status != STATUS_ONGOING && listing->moves.count > 0)
        print_draw_by_rule(listing);
    printf("Moves:  %d\n", listing->moves.count);
    listing_print_moves(listing);
}

static void keep_moves_from(MoveList *list, Square from)
{
    int kept = 0;

    for (int i = 0; i < list->count; i++) {
        if (move_from(list->moves[i]) == from)
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

static Square square_typed(const char *text)
{
    return strlen(text) == 2 ? square_from_name((char[]){(char)tolower((unsigned char)text[0]), text[1]})
                             : NO_SQUARE;
}

bool listing_narrow(const Arguments *arguments, Listing *listing, Error *error)
{
    const char *typed = flag_text(arguments, &FLAG_FROM);

    listing->from = typed == NULL ? NO_SQUARE : square_typed(typed);
    if (typed != NULL && listing->from == NO_SQUARE)
        return FAIL(error, "--from needs a square from a1 to h8, not '%.40s'", typed);
    if (listing->from != NO_SQUARE)
        keep_moves_from(&listing->moves, listing->from);
    return true;
}

static ExitCode list_moves(const Arguments *arguments, const GivenPosition *given, Error *error)
{
    const Position *position = &given->record.position;
    Listing listing = {.position = position,
                       .dialect = given->dialect,
                       .status = game_record_status(&given->record),
                       .check = position_in_check(position)};

    moves_legal(position, &listing.moves);
    if (!listing_narrow(arguments, &listing, error))
        return EXIT_BAD_INPUT;
    if (flag_given(arguments, &FLAG_JSON)) {
        Json json = json_begin(stdout);

        listing_write_json(&listing, &json);
        json_end_object(&json);
        return EXIT_DONE;
    }
    for (int i = 0; i < listing.moves.count; i++)
        listing.names[i] = san_of(position, listing.moves.moves[i]);
    listing_print(&listing);
    if (listing.from != NO_SQUARE && listing.moves.count == 0)
        printf("  %s\n", refusal_of_square(position, listing.from).text);
    return EXIT_DONE;
}

ExitCode refusal_print_coded(const Arguments *arguments, const char *code, const char *why)
{
    if (!flag_given(arguments, &FLAG_JSON)) {
        printf("Not legal (%s): %s\n", code, why);
        return EXIT_CHECK_FAILED;
    }

    Json json = json_begin(stdout);
    json_boolean(&json, "legal", false);
    json_string(&json, "reason", code);
    json_string(&json, "text", why);
    json_end_object(&json);
    return EXIT_CHECK_FAILED;
}

ExitCode refusal_print(const Arguments *arguments, const Refusal *refusal)
{
    return refusal_print_coded(arguments, refusal_code(refusal->kind), refusal->why.text);
}

ExitCode permission_print(const Arguments *arguments, const char *san, const char *coordinates)
{
    if (!flag_given(arguments, &FLAG_JSON)) {
        printf("Legal: %s (%s)\n", san, coordinates);
        return EXIT_DONE;
    }

    Json json = json_begin(stdout);
    json_boolean(&json, "legal", true);
    json_string(&json, "move", coordinates);
    json_string(&json, "san", san);
    json_end_object(&json);
    return EXIT_DONE;
}

static ExitCode try_move(const Arguments *arguments, const GivenPosition *given)
{
    Refusal refusal;
    Move move;

    if (refusal_read_move(&given->record, flag_text(arguments, &FLAG_TRY), &move, &refusal) != SAN_READ)
        return refusal_print(arguments, &refusal);
    return permission_print(arguments, san_of(&given->record.position, move).text,
                            coordinates_of(move, given->dialect).text);
}

static ExitCode run_moves(const Arguments *arguments, Error *error)
{
    GivenPosition given;
    ExitCode code = EXIT_BAD_INPUT;

    if (flag_given(arguments, &FLAG_TRY) && flag_given(arguments, &FLAG_FROM))
        return BAD_INPUT(error, "give either --try or --from, not both");
    if (!bidding_flags_check(arguments, error))
        return EXIT_BAD_INPUT;
    if (!variant_is_chess(variant_chosen(arguments)))
        return variant_run(VARIANT_MOVES, arguments, error);
    if (position_operand_read(arguments, 0, &given, error))
        code = flag_given(arguments, &FLAG_TRY) ? try_move(arguments, &given)
                                                : list_moves(arguments, &given, error);
    game_record_free(&given.record);
    return code;
}

const Command MOVES_COMMAND = {
    .name = "moves",
    .operands = "[POSITION]",
    .summary = "Show a position's status and legal moves",
    .details = "With --try, the exit code is 1 if the move is not legal.",
    .examples = "luft moves --moves \"e4 e5\"\n"
                "luft moves --from g1\n"
                "luft moves \"4k3/4r3/8/8/8/8/4N3/4K3 w\" --try Nc3\n"
                "luft moves \"4k3/8/8/8/8/8/4P3/4K3 w\" --json",
    .flags = {POSITION_FLAGS, &FLAG_TRY, &FLAG_FROM, BIDDING_FLAGS, &FLAG_VARIANT, &FLAG_SEED, &FLAG_JSON},
    .run = run_moves,
};
