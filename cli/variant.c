#include "cli/variant.h"

#include "cli/bidding.h"
#include "cli/futchess.h"
#include "cli/superking.h"

typedef ExitCode (*Run)(const Arguments *arguments, Error *error);

const Flag FLAG_VARIANT = {"variant", FLAG_IS_CHOICE, "chess|chess960|superking|bidding|futchess",
                           "Which game", .fallback = "chess"};

static const Run VARIANT_COMMANDS[][VARIANT_COMMAND_COUNT] = {
    [VARIANT_SUPERKING] = {superking_hint, superking_moves, superking_perft},

    [VARIANT_BIDDING] = {[VARIANT_HINT] = bidding_hint_command, [VARIANT_MOVES] = bidding_moves_command},

    [VARIANT_FUTCHESS] = {[VARIANT_HINT] = futchess_hint, [VARIANT_MOVES] = futchess_moves},
};

Variant variant_chosen(const Arguments *arguments)
{
    return (Variant)flag_choice(arguments, &FLAG_VARIANT);
}

ExitCode variant_run(VariantCommand command, const Arguments *arguments, Error *error)
{
    const Run run = VARIANT_COMMANDS[variant_chosen(arguments)][command];

    if (run == NULL)
        return BAD_INPUT(error, "%s does not apply to %s", arguments->command->name,
                         flag_text(arguments, &FLAG_VARIANT));
    return run(arguments, error);
}
