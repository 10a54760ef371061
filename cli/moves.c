#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/inquiry.h"
#include "cli/variant.h"

static const Flag TRY = {"try", FLAG_IS_TEXT, "MOVE",
                         .help = "Say whether this move is legal and, if not, why"};
static const Flag FROM = {"from", FLAG_IS_TEXT, "SQUARE",
                          .help = "Mark the moves of the piece on this square"};

static ExitCode run_moves(const Arguments *arguments, Error *error)
{
    const Analyst *analyst = variant_chosen(arguments)->analyst;
    const Answerer answer = flag_given(arguments, &TRY) ? analyst->try_action : analyst->list_moves;
    Inquiry inquiry;

    if (flag_given(arguments, &TRY) && flag_given(arguments, &FROM))
        return BAD_INPUT(error, "give either --try or --from, not both");

    const bool begun = inquiry_begin(&inquiry, arguments, 0, error);
    inquiry.query.tried = flag_text(arguments, &TRY);
    inquiry.query.from = flag_text(arguments, &FROM);

    const ExitCode code = begun && answer(&inquiry.query, &inquiry.answer, error)
                              ? inquiry_print(&inquiry, arguments, error)
                              : EXIT_BAD_INPUT;
    inquiry_end(&inquiry);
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
    .flags = {POSITION_FLAGS, &TRY, &FROM, &FLAG_BIDDER, &FLAG_STAR, &FLAG_VARIANT, &FLAG_SEED, &FLAG_JSON},
    .run = run_moves,
};
