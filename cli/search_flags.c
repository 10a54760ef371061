#include "cli/search_flags.h"

#include "book/tablebase.h"
#include "sys/console.h"

enum { DEFAULT_MILLISECONDS = 1000 };

const Flag FLAG_TIME = {"time", FLAG_IS_INTEGER, "MS", "Milliseconds to think", .max = INT64_MAX};
const Flag FLAG_DEPTH = {"depth", FLAG_IS_INTEGER, "N", "Plies to search", .max = INT64_MAX};
const Flag FLAG_NODES = {"nodes", FLAG_IS_INTEGER, "N", "Positions to search", .max = INT64_MAX};
const Flag FLAG_SYZYGY = {"syzygy", FLAG_IS_TEXT, "DIR",
                          .help = "Use the Syzygy endgame tables in this folder"};

static int64_t limit_from(const Arguments *arguments, const Flag *flag)
{
    return flag_given(arguments, flag) ? flag_integer(arguments, flag) : NO_LIMIT;
}

bool search_flags_give_limit(const Arguments *arguments)
{
    return flag_given(arguments, &FLAG_TIME) || flag_given(arguments, &FLAG_DEPTH) ||
           flag_given(arguments, &FLAG_NODES);
}

SearchLimits search_flags_limits(const Arguments *arguments)
{
    SearchLimits limits = search_limits_none();

    limits.move_time =
        search_flags_give_limit(arguments) ? limit_from(arguments, &FLAG_TIME) : DEFAULT_MILLISECONDS;
    limits.depth = limit_from(arguments, &FLAG_DEPTH);
    limits.nodes = limit_from(arguments, &FLAG_NODES);
    limits.tablebase_pieces = MAX_TABLEBASE_PIECES;
    return limits;
}

Engine *search_flags_engine(const Arguments *arguments, Error *error)
{
    if (flag_given(arguments, &FLAG_SYZYGY) &&
        !tablebase_open(flag_text(arguments, &FLAG_SYZYGY), program_warnings(arguments->program), error))
        return NULL;
    return engine_create(flag_integer(arguments, &FLAG_HASH), (int)flag_integer(arguments, &FLAG_THREADS),
                         error);
}

static SearchOrder poll_interrupt(void *context)
{
    (void)context;
    return console_interrupted() ? ORDER_STOP : ORDER_SEARCH;
}

const SearchListener INTERRUPT_LISTENER = {.poll = poll_interrupt};
