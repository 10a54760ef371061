#include <inttypes.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "book/tablebase.h"
#include "notation/opening_file.h"
#include "sys/args/progress.h"
#include "sys/console.h"
#include "sys/files.h"
#include "sys/thread.h"
#include "train/commands.h"
#include "train/sampler.h"
#include "train/scorer.h"
#include "train/teacher.h"
#include "train/training_game.h"

enum { DEFAULT_TEACHER_DEPTH = 4, DEFAULT_OWN_NODES = 2000, MOST_SKIPPED_STARTS = 10000 };

static const Flag OUTPUT = {
    "output", FLAG_IS_TEXT, "PREFIX",
    .help = "Each worker appends to PREFIX-N.games, or with --labeller or --scorer PREFIX-N.positions"};
static const Flag ENGINE = {"engine", FLAG_IS_TEXT, "PROGRAM",
                            .help = "A UCI engine to be the teacher, in place of Luft's own search"};
static const Flag DEPTH = {"depth",  FLAG_IS_INTEGER, "N", "Search depth a move; a teacher's default is 4",
                           .min = 1, .max = 100};
static const Flag NODES = {"nodes",  FLAG_IS_INTEGER, "N", "Nodes a move; Luft's default is 2000",
                           .min = 1, .max = INT64_MAX};
static const Flag SCORER = {
    "scorer", FLAG_IS_TEXT, "PROGRAM",
    .help = "Keep not the games but positions around them, as this UCI engine scores them at depth 1"};
static const Flag LABELLER = {
    "labeller", FLAG_IS_TEXT, "PROGRAM",
    .help = "Like --scorer but faster, and with endings: the program reads FENs and writes scores"};
static const Flag SYZYGY = {"syzygy", FLAG_IS_TEXT, "FOLDERS",
                            .help = "With --labeller, put the labels of endings right by these tablebases"};
static const Flag POSITIONS = {
    "positions", FLAG_IS_INTEGER,
    "N",         "Stop when the files hold this many trainable positions, earlier runs included",
    .min = 1,    .max = INT64_MAX};
static const Flag MINUTES = {"minutes", FLAG_IS_REAL, "N", "Stop after this long", .max = 1000000};
static const Flag THREADS = {"threads", FLAG_IS_INTEGER, "N", "Workers, each pinned to a core", "1", 1, 1024};
static const Flag SEED = {"seed", FLAG_IS_INTEGER, "N", "Repeat the same games; otherwise they vary",
                          .max = INT64_MAX};

typedef struct {
    PlayerSettings player;
    const char *scorer; /* with neither of these two, the games themselves are kept */
    const char *labeller;
    Openings openings;
    uint64_t seed;
    int64_t target;       /* positions; 0 for no limit */
    Milliseconds allowed; /* likewise */
    Progress progress;
    int64_t inherited; /* positions from earlier runs */
    _Atomic int64_t positions;
    _Atomic int64_t games;
    atomic_bool failed;
} Run;

typedef struct {
    Run *run;
    int index;
    char path[PATH_SIZE];
    RecordFile file;
    Player *player;
    Scorer *scorer;
    Sampler *sampler;
    SampleGroup group;
    bool failed;
    Error error;
} GameWorker;

static double fraction_done(const Run *run)
{
    const double by_time =
        run->allowed > 0 ? (double)(clock_now() - run->progress.started) / (double)run->allowed : 0;

    if (run->target == 0)
        return by_time;
    if (run->positions >= run->target)
        return 1;
    return fmax(by_time, (double)(run->positions - run->inherited) / (double)(run->target - run->inherited));
}

static void inherit_game(void *run, const RecordedGame *game)
{
    ((Run *)run)->inherited += recorded_game_trainable_count(game);
}

static void inherit_group(void *run, const SampleGroup *group)
{
    ((Run *)run)->inherited += group->count;
}

static bool resume_file(GameWorker *worker, const char *prefix, Error *error)
{
    const bool keeps_games = worker->run->scorer == NULL && worker->run->labeller == NULL;

    snprintf(worker->path, sizeof worker->path, "%s-%d.%s", prefix, worker->index,
             keeps_games ? "games" : "positions");
    return keeps_games
               ? games_file_resume(&worker->file, worker->path, inherit_game, worker->run, error)
               : positions_file_resume(&worker->file, worker->path, inherit_group, worker->run, error);
}

static bool keep(GameWorker *worker, const RecordedGame *game, Rng *rng)
{
    Run *run = worker->run;

    if (worker->sampler != NULL) {
        int64_t added = 0;
        const bool labelled =
            sampler_label_around(worker->sampler, game, rng, &worker->file, &added, &worker->error);

        run->positions += added;
        return labelled;
    }
    if (worker->scorer == NULL) {
        run->positions += recorded_game_trainable_count(game);
        return games_file_append(&worker->file, game, &worker->error);
    }
    if (!scorer_score_around(worker->scorer, game, rng, &worker->group, &worker->error))
        return false;
    run->positions += worker->group.count;
    return record_file_append(&worker->file, &worker->group, &worker->error);
}

static bool play_games(GameWorker *worker)
{
    Run *run = worker->run;
    /* The file's size is part of the seed, so that a resumed run does not play its games again. */
    Rng rng = rng_seeded(rng_mix(run->seed + (uint64_t)worker->index * 0x10000000001U) ^
                         (uint64_t)worker->file.whole_bytes);
    RecordedGame game;
    int skipped = 0;

    while (!run->failed && !console_interrupted() && fraction_done(run) < 1) {
        const Position *opening = &run->openings.positions[rng_below(&rng, run->openings.count)];

        /* Ctrl-C reaches the teacher too, and its silence is then no error. */
        if (!training_game_play(worker->player, opening, &rng, &game, &worker->error) ||
            (game.length > 0 && !keep(worker, &game, &rng)))
            return console_interrupted();
        skipped = game.length == 0 ? skipped + 1 : 0;
        if (skipped == MOST_SKIPPED_STARTS)
            return FAIL(&worker->error, "%d starts in a row were already lost or over", skipped);
        run->games += game.length > 0;
        if (worker->index == 0)
            progress_update(&run->progress, fraction_done(run));
    }
    return true;
}

static bool create_players(GameWorker *worker)
{
    const Run *run = worker->run;

    worker->player = run->player.teacher != NULL
                         ? teacher_as_player(teacher_create(&run->player, &worker->error))
                         : self_player_create(&run->player, &worker->error);
    if (worker->player == NULL)
        return false;
    if (run->labeller != NULL) {
        worker->sampler = sampler_create(run->labeller, &worker->error);
        return worker->sampler != NULL;
    }
    if (run->scorer == NULL)
        return true;
    worker->scorer = scorer_create(run->scorer, &worker->error);
    return worker->scorer != NULL;
}

static void *work(void *argument)
{
    GameWorker *worker = argument;

    thread_pin_as_batch(worker->index);
    worker->failed = !create_players(worker) || !play_games(worker);
    if (worker->failed)
        worker->run->failed = true;
    if (worker->player != NULL)
        worker->player->destroy(worker->player);
    scorer_destroy(worker->scorer);
    sampler_destroy(worker->sampler);
    return NULL;
}

static bool run_workers(Run *run, GameWorker *workers, int count, const char *prefix, Error *error)
{
    for (int i = 0; i < count; i++) {
        workers[i].run = run;
        workers[i].index = i;
        if (!resume_file(&workers[i], prefix, error))
            return false;
    }
    run->positions = run->inherited;
    run->progress = progress_begin("Playing");
    console_catch_interrupt();
    thread_run_each(work, workers, sizeof *workers, count);
    progress_clear(&run->progress);
    for (int i = 0; i < count; i++) {
        if (workers[i].failed)
            return FAIL(error, "%s", workers[i].error.cause);
    }

    const int64_t added = run->positions - run->inherited;
    printf("%" PRId64 " games added %" PRId64 " trainable positions, %" PRId64
           " a second; the files now hold %" PRId64 "\n",
           (int64_t)run->games, added, added * 1000 / (clock_now() - run->progress.started + 1),
           (int64_t)run->positions);
    return true;
}

static bool load_openings(const Arguments *arguments, Openings *openings, Error *error)
{
    Position start;

    for (int i = 0; i < arguments->operand_count; i++) {
        if (!openings_add_file(openings, arguments->operands[i], error))
            return false;
    }
    position_start(&start, STANDARD_START);
    return openings->count > 0 || openings_add(openings, &start, error);
}

static PlayerSettings choose_player(const Arguments *arguments)
{
    PlayerSettings player = {flag_text(arguments, &ENGINE), (int)flag_integer(arguments, &DEPTH),
                             flag_integer(arguments, &NODES)};

    if (player.depth == 0 && player.nodes == 0) {
        player.depth = player.teacher != NULL ? DEFAULT_TEACHER_DEPTH : 0;
        player.nodes = player.teacher != NULL ? 0 : DEFAULT_OWN_NODES;
    }
    return player;
}

static ExitCode run_generate(const Arguments *arguments, Error *error)
{
    if (!flag_given(arguments, &OUTPUT))
        return BAD_INPUT(error, "generate needs --output PREFIX");
    if (flag_given(arguments, &LABELLER) && flag_given(arguments, &SCORER))
        return BAD_INPUT(error, "give --labeller or --scorer, not both");
    if (flag_given(arguments, &SYZYGY) && !flag_given(arguments, &LABELLER))
        return BAD_INPUT(error, "--syzygy needs --labeller");
    if (flag_given(arguments, &SYZYGY) &&
        !tablebase_open(flag_text(arguments, &SYZYGY), program_warnings(arguments->program), error))
        return EXIT_BAD_INPUT;

    const int count = (int)flag_integer(arguments, &THREADS);
    GameWorker *workers = calloc((size_t)count, sizeof *workers);
    Run run = {
        .player = choose_player(arguments),
        .scorer = flag_text(arguments, &SCORER),
        .labeller = flag_text(arguments, &LABELLER),
        .seed = flag_given(arguments, &SEED) ? (uint64_t)flag_integer(arguments, &SEED) : rng_fresh_seed(),
        .target = flag_integer(arguments, &POSITIONS),
        .allowed =
            flag_given(arguments, &MINUTES) ? 1 + (Milliseconds)(flag_real(arguments, &MINUTES) * 60000) : 0,
    };
    if (workers == NULL)
        return BAD_INPUT(error, "out of memory");

    const bool done = load_openings(arguments, &run.openings, error) &&
                      run_workers(&run, workers, count, flag_text(arguments, &OUTPUT), error);
    for (int i = 0; i < count; i++)
        record_file_close(&workers[i].file);
    openings_free(&run.openings);
    free(workers);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .operands = "[OPENINGS...]",
    .summary = "Play training games, and record each position's score",
    .details =
        "Each game starts from a position in the OPENINGS files (EPD), or the start position, plus one to "
        "four random plies. Stop it at any time, with Ctrl-C or otherwise: the same command goes on from "
        "there.",
    .examples = "luft-train generate book.epd --output data/own --threads 2 --minutes 60\n"
                "luft-train generate book.epd --output data/taught --engine stockfish --positions 15000000\n"
                "luft-train generate book.epd --output data/scored --depth 4 --labeller ./my-labeller",
    .flags = {&OUTPUT, &ENGINE, &DEPTH, &NODES, &SCORER, &LABELLER, &SYZYGY, &POSITIONS, &MINUTES, &THREADS,
              &SEED},
    .run = run_generate,
};
