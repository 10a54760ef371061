#include <inttypes.h>

#include "bench/solver.h"
#include "cli/commands.h"
#include "cli/search_flags.h"
#include "cli/variant.h"
#include "eval/wdl.h"
#include "notation/san.h"
#include "sys/args/progress.h"
#include "sys/console.h"
#include "sys/json.h"

typedef struct {
    const Arguments *arguments;
    EpdReader reader;
    Engine *engine;
    Progress progress;
    int64_t tried, solved, refused;
} Solving;

static void print_moves(const char *label, const Position *position, const MoveList *moves)
{
    for (int i = 0; i < moves->count; i++)
        printf("%s%s", i == 0 ? label : " or ", san_of(position, moves->moves[i]).text);
}

static void print_mate(int moves)
{
    printf("%s in %d", moves > 0 ? "mate" : "mated", abs(moves));
}

static void print_miss(const EpdRecord *record, const Solution *solution)
{
    printf("Missed line %" PRId64 "%s%s: played %s (", record->line_number, record->id[0] != '\0' ? ", " : "",
           record->id,
           solution->move != NO_MOVE ? san_of(&record->position, solution->move).text : "nothing");
    if (score_is_mate(solution->score))
        print_mate(score_mate_moves(solution->score));
    else
        printf("%+.2f", score_centipawns(solution->score) / 100.0);
    printf(", depth %d)", solution->depth);
    print_moves("; best is ", &record->position, &record->best);
    print_moves("; must avoid ", &record->position, &record->avoid);
    if (record->mate != 0) {
        fputs("; the suite has ", stdout);
        print_mate(record->mate);
    }
    putchar('\n');
}

static void print_attempt_json(const EpdRecord *record, const Solution *solution, Dialect dialect)
{
    const bool moved = solution->move != NO_MOVE;
    const bool is_mate = score_is_mate(solution->score);
    const MoveText coordinates =
        coordinates_of(solution->move, fen_needs_chess960(&record->position) ? DIALECT_CHESS960 : dialect);
    const MoveText san = moved ? san_of(&record->position, solution->move) : coordinates;
    Json json = json_begin(stdout);

    json_integer(&json, "line_number", record->line_number);
    json_string(&json, "id", record->id[0] != '\0' ? record->id : NULL);
    json_string(&json, "fen", fen_of(&record->position).text);
    json_boolean(&json, "solved", solution->solved);
    json_string(&json, "move", moved ? coordinates.text : NULL);
    json_string(&json, "san", moved ? san.text : NULL);
    json_begin_object(&json, "score");
    json_integer(&json, is_mate ? "mate" : "cp",
                 is_mate ? score_mate_moves(solution->score) : score_centipawns(solution->score));
    json_end_object(&json);
    json_integer(&json, "depth", solution->depth);
    json_integer(&json, "nodes", solution->nodes);
    json_integer(&json, "time", solution->time);
    json_end_object(&json);
}

static void print_totals(const Solving *solving)
{
    if (!flag_given(solving->arguments, &FLAG_JSON)) {
        printf("%" PRId64 " of %" PRId64 " solved\n", solving->solved, solving->tried);
        return;
    }

    Json json = json_begin(stdout);
    json_integer(&json, "solved", solving->solved);
    json_integer(&json, "total", solving->tried);
    json_end_object(&json);
}

static void try_record(Solving *solving, const EpdRecord *record)
{
    const SearchLimits limits = search_flags_limits(solving->arguments);
    const Solution solution = solver_attempt(solving->engine, record, &limits);
    const bool as_json = flag_given(solving->arguments, &FLAG_JSON);

    if (solution.interrupted)
        return;
    solving->tried++;
    solving->solved += solution.solved;
    if (as_json || !solution.solved)
        progress_clear(&solving->progress);
    if (as_json)
        print_attempt_json(record, &solution, solving->reader.dialect);
    else if (!solution.solved)
        print_miss(record, &solution);
    fflush(stdout);
}

static ReadOutcome read_problem(EpdReader *reader, EpdRecord *record, Error *error)
{
    const ReadOutcome outcome = epd_read(reader, record, error);

    if (outcome != READ_OK || solver_has_goal(record))
        return outcome;
    error_set(error, "the position has no bm, am or dm to say what solves it");
    text_reader_locate(reader->text, record->line_number, error);
    return READ_BAD;
}

static ExitCode solve_all(Solving *solving, Error *error)
{
    EpdRecord record;
    ReadOutcome outcome;
    Error fault;

    console_catch_interrupt();
    solving->progress = progress_begin("Solving");
    while (!console_interrupted() &&
           (outcome = read_problem(&solving->reader, &record, &fault)) != READ_END) {
        if (outcome == READ_OK) {
            try_record(solving, &record);
        } else {
            progress_clear(&solving->progress);
            program_complain(solving->arguments->program, &fault);
            solving->refused++;
        }
        progress_update(&solving->progress, text_reader_fraction(solving->reader.text));
    }
    progress_clear(&solving->progress);
    if (solving->tried == 0 && solving->refused == 0 && !console_interrupted())
        return BAD_INPUT(error, "%s holds no position", solving->reader.text->name);
    if (solving->tried > 0 || solving->refused == 0)
        print_totals(solving);
    return solving->refused > 0 ? EXIT_BAD_INPUT : EXIT_DONE;
}

static ExitCode run_solve(const Arguments *arguments, Error *error)
{
    const GameRules *variant = variant_chosen(arguments);
    TextReader text;

    if (arguments->operand_count != 1)
        return BAD_INPUT(error, "solve takes one EPD file, or - for standard input");
    if (!variant_is_chess(variant))
        return BAD_INPUT(error, "solve is for chess and Chess960 only");
    if (!text_reader_open(&text, arguments->operands[0], error))
        return EXIT_BAD_INPUT;
    text.warnings = program_warnings(arguments->program);

    Solving solving = {
        .arguments = arguments,
        .reader = {.text = &text, .dialect = variant->usual_dialect},
        .engine = search_flags_engine(arguments, error),
    };
    const ExitCode code = solving.engine != NULL ? solve_all(&solving, error) : EXIT_BAD_INPUT;
    engine_destroy(solving.engine);
    text_reader_close(&text);
    return code;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "FILE",
    .summary = "Run an EPD test suite, and list the misses",
    .details = "Each line needs bm (best moves), am (moves to avoid), or a mate as dm N or bm #N.\n"
               "The limits are for each position, and with none it gets one second.",
    .examples = "luft solve tactics.epd --time 500\n"
                "luft solve mates.epd --nodes 1000000 --json",
    .flags = {SEARCH_FLAGS, &FLAG_JSON, &FLAG_VARIANT},
    .run = run_solve,
};
