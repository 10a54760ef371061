#include <inttypes.h>
#include <math.h>

#include "sys/args/progress.h"
#include "sys/console.h"
#include "sys/files.h"
#include "sys/replacement.h"
#include "train/commands.h"
#include "train/dataset.h"
#include "train/trainer.h"

enum { DEFAULT_WIDTH = 256, WARM_UP_STEPS = 200, OUTPUTS_HELD_FROM_PERCENT = 50 };

static const double LAST_RATE_SHARE = 0.005;

static const Flag OUTPUT = {"output", FLAG_IS_TEXT, "FILE",
                            .help = "The network to write; FILE.checkpoint is kept beside it"};
static const Flag FROM = {"from", FLAG_IS_TEXT, "NETWORK",
                          .help = "Start from this network's weights instead of random ones"};
static const Flag TEST = {"test", FLAG_IS_TEXT, "FILE",
                          .help = "Take the held-out loss on this file, to compare runs on different data"};
static const Flag RESUME = {"resume", FLAG_IS_SWITCH,
                            .help = "Go on from FILE.checkpoint; give the same flags as before"};
static const Flag WIDTH = {"width",
                           FLAG_IS_INTEGER,
                           "N",
                           "Hidden units for each side, a multiple of 128; 256 unless --from has another",
                           .min = WIDTH_STEP,
                           .max = MAX_WIDTH};
static const Flag THREAT_WIDTH = {"threat-width", FLAG_IS_INTEGER, "N",
                                  "How many of those have threat inputs too; none unless --from has some",
                                  .max = MAX_WIDTH};
static const Flag KING_BUCKETS = {
    "king-buckets", FLAG_IS_CHOICE, "1|4|8",
    .help = "Sets of weights, chosen by the king's square; 1 unless --from has more"};
static const Flag PASSES = {"passes", FLAG_IS_INTEGER, "N", "Times through the data", "14", 1, 100000};
static const Flag BATCH = {"batch", FLAG_IS_INTEGER, "N", "Positions for each step", "8192", 1, 1 << 20};
static const Flag RATE = {
    "rate", FLAG_IS_REAL, "X", "The first learning rate, which falls on a cosine", "0.002", 0, 1};
static const Flag DECAY = {"decay", FLAG_IS_REAL, "X", "Weight decay", "0.02", 0, 1};
static const Flag RESULT_WEIGHT = {
    "result-weight", FLAG_IS_REAL, "X", "The game result's share of each target", "0.15", 0, 1};
static const Flag THREADS = {"threads", FLAG_IS_INTEGER, "N", "Threads to use", "1", 1, 256};
static const Flag SEED = {"seed", FLAG_IS_INTEGER, "N", "For the first weights and the shuffles", "1",
                          0,      INT64_MAX};

/* In the order of the flag's choices. Each row is a rank, from the king's own; each column a file, from
 * the edge to the centre. A king spends most of the game at home, so the buckets are finest there. */
// clang-format off
static const NetworkShape BUCKET_LAYOUTS[] = {
    {.king_buckets = 1},
    {.king_buckets = 4, .bucket_of_king = {0, 0, 1, 1,  2, 2, 2, 2,  3, 3, 3, 3,  3, 3, 3, 3,
                                           3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3}},
    {.king_buckets = 8, .bucket_of_king = {0, 0, 1, 2,  3, 3, 4, 4,  5, 5, 6, 6,  5, 5, 6, 6,
                                           7, 7, 7, 7,  7, 7, 7, 7,  7, 7, 7, 7,  7, 7, 7, 7}},
};
// clang-format on

static bool start_model(const Arguments *arguments, Model *model, Error *error)
{
    Network parent = {.shape = {.width = DEFAULT_WIDTH, .king_buckets = 1}};

    if (flag_given(arguments, &FROM) && !network_load(&parent, flag_text(arguments, &FROM), error))
        return false;

    NetworkShape shape = flag_given(arguments, &KING_BUCKETS)
                             ? BUCKET_LAYOUTS[flag_choice(arguments, &KING_BUCKETS)]
                             : parent.shape;
    shape.width =
        flag_given(arguments, &WIDTH) ? (uint16_t)flag_integer(arguments, &WIDTH) : parent.shape.width;
    shape.threat_width = flag_given(arguments, &THREAT_WIDTH)
                             ? (uint16_t)flag_integer(arguments, &THREAT_WIDTH)
                             : parent.shape.threat_width;

    const bool started = network_shape_check(&shape, error) &&
                         model_create(model, &shape, (uint64_t)flag_integer(arguments, &SEED), error) &&
                         (parent.image == NULL || model_import(model, &parent, error));
    network_free(&parent);
    return started;
}

static float learning_rate(double first_rate, int64_t step, int64_t total_steps)
{
    const double cosine = (1 + cos(M_PI * (double)step / (double)total_steps)) / 2;
    const double warmth = fmin(1, (double)(step + 1) / fmin(WARM_UP_STEPS, (double)total_steps / 10));

    return (float)(first_rate * warmth * (LAST_RATE_SHARE + (1 - LAST_RATE_SHARE) * cosine));
}

/* Returns the mean loss. */
static double learn_until(Trainer *trainer, int64_t end_step, int64_t total_steps, double first_rate)
{
    const Model *model = trainer->model;
    const int64_t first_step = model->steps;
    Progress progress = progress_begin("Training");
    double loss = 0;

    while (model->steps < end_step && !console_interrupted()) {
        trainer->holds_outputs = 100 * model->steps > OUTPUTS_HELD_FROM_PERCENT * total_steps;
        loss += trainer_learn_batch(trainer, learning_rate(first_rate, model->steps, total_steps));
        progress_update(&progress, (double)(model->steps - first_step) / (double)(total_steps - first_step));
    }
    progress_clear(&progress);
    return loss / fmax(1, (double)(model->steps - first_step));
}

static bool save_network(const Model *model, const char *path, Error *error)
{
    Network network;

    if (!network_create(&network, &model->shape, error))
        return false;
    model_export(model, &network);

    const bool saved = network_save(&network, path, error);
    if (saved)
        printf("Wrote %s; its name is luft-%08" PRIx64 ".nnue\n", path, network_checksum(&network) >> 32);
    network_free(&network);
    return saved;
}

static bool run_passes(const Arguments *arguments, Trainer *trainer, const Samples *held_out,
                       const char *checkpoint, Error *error)
{
    const Model *model = trainer->model;
    const int64_t passes = flag_integer(arguments, &PASSES);
    const int64_t batch = trainer->settings.batch_size;
    const int64_t steps_a_pass = ((int64_t)trainer->samples->count + batch - 1) / batch;

    console_catch_interrupt();
    for (int64_t pass = model->steps / steps_a_pass + 1; pass <= passes; pass++) {
        const Milliseconds started = clock_now();
        const int64_t positions = (pass * steps_a_pass - model->steps) * batch;
        const double loss =
            learn_until(trainer, pass * steps_a_pass, passes * steps_a_pass, flag_real(arguments, &RATE));
        const Milliseconds time = clock_now() - started + 1;

        if (!model_save_checkpoint(model, checkpoint, error))
            return false;
        if (console_interrupted()) {
            printf("Stopped in pass %" PRId64 "; add --resume to go on\n", pass);
            return true;
        }
        printf("Pass %" PRId64 " of %" PRId64 ": loss %.6f, held out %.6f, %" PRId64
               " positions a second, %" PRId64 " s left\n",
               pass, passes, loss, trainer_loss_on(trainer, held_out), positions * 1000 / time,
               (passes - pass) * time / 1000);
        fflush(stdout);
    }
    return save_network(model, flag_text(arguments, &OUTPUT), error);
}

static bool check_outputs(const Arguments *arguments, const char *checkpoint, Error *error)
{
    static const OutputKind NETWORK = {"a network", .signature = "LUFTNNUE"};
    static const OutputKind CHECKPOINT = {"a checkpoint", .signature = "LUFTCKPT"};

    return output_check(flag_text(arguments, &OUTPUT), &NETWORK, arguments->operands,
                        arguments->operand_count, error) &&
           output_check(checkpoint, &CHECKPOINT, arguments->operands, arguments->operand_count, error);
}

static ExitCode run_train(const Arguments *arguments, Error *error)
{
    const TrainerSettings settings = {
        .batch_size = (int)flag_integer(arguments, &BATCH),
        .threads = (int)flag_integer(arguments, &THREADS),
        .result_weight = (float)flag_real(arguments, &RESULT_WEIGHT),
        .weight_decay = (float)flag_real(arguments, &DECAY),
        .seed = (uint64_t)flag_integer(arguments, &SEED),
    };
    char checkpoint[PATH_SIZE];
    Model model = {0};
    Dataset dataset = {0};
    Dataset test = {0};
    const char *test_path = flag_text(arguments, &TEST);
    const Samples *held_out = test_path != NULL ? &test.training : &dataset.held_out;
    Trainer trainer = {0};

    if (arguments->operand_count == 0 || !flag_given(arguments, &OUTPUT))
        return BAD_INPUT(error, "train needs files from generate, and --output FILE");
    snprintf(checkpoint, sizeof checkpoint, "%s.checkpoint", flag_text(arguments, &OUTPUT));

    bool done =
        check_outputs(arguments, checkpoint, error) &&
        (flag_given(arguments, &RESUME) ? model_load_checkpoint(&model, checkpoint, error)
                                        : start_model(arguments, &model, error)) &&
        (test_path == NULL || dataset_load(&test, &test_path, 1, error)) &&
        dataset_load(&dataset, (const char *const *)arguments->operands, arguments->operand_count, error) &&
        trainer_create(&trainer, &model, &dataset.training, &settings, error);
    if (done) {
        printf("%" PRId64 " games: %zu positions to learn, %zu held out\n", dataset.games,
               dataset.training.count, held_out->count);
        done = run_passes(arguments, &trainer, held_out, checkpoint, error);
    }
    trainer_free(&trainer);
    dataset_free(&dataset);
    dataset_free(&test);
    model_free(&model);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command TRAIN_COMMAND = {
    .name = "train",
    .operands = "GAMES...",
    .summary = "Train a network on the files that generate wrote",
    .details = "A checkpoint is written after every pass, and on Ctrl-C.",
    .examples = "luft-train train data/*.games --output new.nnue --threads 2\n"
                "luft-train train data/*.games --output wide.nnue --from new.nnue --width 512",
    .flags = {&OUTPUT, &FROM, &TEST, &RESUME, &WIDTH, &THREAT_WIDTH, &KING_BUCKETS, &PASSES, &BATCH, &RATE,
              &DECAY, &RESULT_WEIGHT, &THREADS, &SEED},
    .run = run_train,
};
