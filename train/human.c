#include "sys/console.h"
#include "sys/replacement.h"
#include "train/commands.h"
#include "train/human/collect.h"
#include "train/human/course.h"

static const Flag OUTPUT = {"output", FLAG_IS_TEXT, "FILE",
                            .help = "The model to write; FILE.lessons is kept beside it"};
static const Flag GAMES = {"games",  FLAG_IS_INTEGER,  "N", "Read only this many games",
                           .min = 1, .max = UINT32_MAX};
static const Flag DEEP = {
    "deep", FLAG_IS_INTEGER, "PERCENT", "Games to survey in full; a glance costs a tenth", "30", 1, 100};
static const Flag HOLD_OUT = {
    "hold-out", FLAG_IS_INTEGER, "N", "Test on every Nth game, and do not learn from it", "20", 0, 1000000};
static const Flag PASSES = {"passes", FLAG_IS_INTEGER, "N", "Times through the games", "5", 1, 1000};
static const Flag RATE = {"rate", FLAG_IS_REAL, "X", "The highest learning rate", "0.003", 0, 1};
static const Flag SEED = {"seed", FLAG_IS_INTEGER, "N", "For the first weights and the shuffles", "1",
                          0,      INT64_MAX};

static bool learn(const Arguments *arguments, const char *lessons_path, Error *error)
{
    const Syllabus syllabus = {.lessons_path = lessons_path,
                               .passes = (int)flag_integer(arguments, &PASSES),
                               .held_out_every = (int)flag_integer(arguments, &HOLD_OUT),
                               .rate = flag_real(arguments, &RATE),
                               .seed = (uint64_t)flag_integer(arguments, &SEED)};
    HumanModel *model = calloc(1, sizeof *model);
    const bool saved = (model != NULL || FAIL(error, "out of memory")) &&
                       course_teach(&syllabus, model, error) &&
                       file_replace(flag_text(arguments, &OUTPUT), model, sizeof *model, error);

    free(model);
    return saved;
}

static ExitCode run_human(const Arguments *arguments, Error *error)
{
    static const OutputKind MODEL = {"a model of people's moves", .signature = HUMAN_MODEL_MAGIC};
    static const OutputKind LESSONS = {"a file of lessons", .signature = "LUFTLSSN"};
    char lessons_path[PATH_SIZE];

    if (arguments->operand_count != 1 || !flag_given(arguments, &OUTPUT))
        return BAD_INPUT(error, "human needs one PGN file, and --output FILE");
    snprintf(lessons_path, sizeof lessons_path, "%s.lessons", flag_text(arguments, &OUTPUT));

    const Collection collection = {
        .games_path = arguments->operands[0],
        .lessons_path = lessons_path,
        .last_game = flag_given(arguments, &GAMES) ? flag_integer(arguments, &GAMES) : UINT32_MAX,
        .deep_percent = (int)flag_integer(arguments, &DEEP),
        .program = arguments->program};
    console_catch_interrupt();
    if (!output_check(flag_text(arguments, &OUTPUT), &MODEL, arguments->operands, 1, error) ||
        !output_check(lessons_path, &LESSONS, arguments->operands, 1, error) ||
        !collect_lessons(&collection, error))
        return EXIT_BAD_INPUT;
    if (console_interrupted()) {
        printf("Stopped. The same command goes on from here.\n");
        return EXIT_DONE;
    }
    return learn(arguments, lessons_path, error) ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command HUMAN_COMMAND = {
    .name = "human",
    .operands = "GAMES.pgn",
    .summary = "Learn the levels' model from people's rated games",
    .details =
        "It reads WhiteElo and BlackElo, and skips bullet games, bots and set-up positions. The games\n"
        "stream, and a run that was stopped goes on. docs/levels.md says how to build the model in.",
    .examples = "luft-train human rated.pgn --output human.model\n"
                "zstdcat month.pgn.zst | luft-train human - --games 500000 --output human.model",
    .flags = {&OUTPUT, &GAMES, &DEEP, &HOLD_OUT, &PASSES, &RATE, &SEED},
    .run = run_human,
};
