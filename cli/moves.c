#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/position_operand.h"
#include "cli/variant.h"
#include "notation/diagram.h"
#include "notation/json.h"
#include "notation/names.h"
#include "notation/san.h"
#include "sys/console.h"

static void print_json(const GivenPosition *given, const MoveList *list)
{
    const Position *position = &given->history.position;
    Json json = json_begin(stdout);

    json_string(&json, "fen", fen_of(position).text);
    json_string(&json, "status", status_name(history_status(&given->history)));
    json_boolean(&json, "check", position_in_check(position));
    json_begin_array(&json, "moves");
    for (int i = 0; i < list->count; i++)
        json_string(&json, NULL, coordinates_of(list->moves[i], given->dialect).text);
    json_end_array(&json);
    json_end_object(&json);
}

static void print_text(const GivenPosition *given, const MoveList *list)
{
    const Position *position = &given->history.position;

    diagram_print(position,
                  (DiagramStyle){.decorated = console_allows_decoration(stdout), .bottom = position->side},
                  stdout);
    printf("\nFEN:    %s\nStatus: %s, %s to move%s\n", fen_of(position).text,
           status_name(history_status(&given->history)), color_name(position->side),
           position_in_check(position) ? ", in check" : "");
    printf("Moves:  %d\n", list->count);
    for (PieceType type = PAWN; type <= KING; type++) {
        int listed = 0;

        for (int i = 0; i < list->count; i++) {
            if (piece_type(position_mover(position, list->moves[i])) != type)
                continue;
            if (listed++ == 0)
                printf("  %-6s", piece_type_name(type));
            printf(" %s", san_of(position, list->moves[i]).text);
        }
        if (listed > 0)
            putchar('\n');
    }
}

static ExitCode run_moves(const Arguments *arguments, Error *error)
{
    GivenPosition given;
    MoveList list;

    if (!variant_is_chess(variant_chosen(arguments)))
        return variant_run(VARIANT_MOVES, arguments, error);

    const bool read = position_operand_read(arguments, 0, &given, error);
    if (read) {
        moves_legal(&given.history.position, &list);
        (flag_given(arguments, &FLAG_JSON) ? print_json : print_text)(&given, &list);
    }
    history_free(&given.history);
    return read ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command MOVES_COMMAND = {
    .name = "moves",
    .operands = "[POSITION]",
    .summary = "Show a position's status and legal moves",
    .examples = "luft moves --moves \"e4 e5\"\n"
                "luft moves \"4k3/8/8/8/8/8/4P3/4K3 w\" --json",
    .flags = {POSITION_FLAGS, &FLAG_VARIANT, &FLAG_JSON},
    .run = run_moves,
};
