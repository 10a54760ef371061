#include "train/human/course.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "sys/args/progress.h"
#include "sys/console.h"
#include "train/human/habits.h"
#include "train/human/lessons.h"
#include "train/human/pupil.h"

enum {
    BATCH_SIZE = 512,
    SHUFFLED = 60000,       /* examples that wait in a pool, so that a batch is of many games */
    FORGETFUL_PERCENT = 12, /* of examples lose their last moves, as a position from a FEN has none */
    FIRST_TESTED_PLY = 10,
    WARM_UP_SHARE = 50 /* the rate rises over this fraction of the course */
};

typedef struct {
    int64_t count;
    int64_t hits;
    double loss;
} Marks;

typedef struct {
    const Syllabus *syllabus;
    HumanModel *model;
    HabitCounter *habits;
    Pupil *pupil;
    Rng rng;
    Progress progress;
    Example *pool;
    int pooled;
    bool skips_glances;
    int64_t lessons[2]; /* by SurveyKind */
    int64_t planned;
    int64_t studied;
    Marks marks;
} Course;

static bool is_held_out(const Course *course, const Lesson *lesson)
{
    return course->syllabus->held_out_every > 0 &&
           lesson->game % (uint32_t)course->syllabus->held_out_every == 0;
}

static void count_lesson(void *context, const Lesson *lesson, const GameRecord *record)
{
    Course *course = context;

    if (is_held_out(course, lesson))
        return;
    course->lessons[lesson->survey.kind == SURVEY_FULL] += lesson->survey.count > 1;
    if (lesson->ply < HABIT_PLIES)
        habit_counter_add(course->habits, &record->position, lesson->played);
}

static void study(Course *course, const Example *example)
{
    const double done = (double)++course->studied / (double)course->planned;

    course->marks.loss += pupil_study(course->pupil, example);
    course->marks.count++;
    if (course->studied % BATCH_SIZE == 0 || course->studied == course->planned) {
        pupil_step(course->pupil, (float)(course->syllabus->rate * fmin(done * WARM_UP_SHARE, 1.01 - done)));
        progress_update(&course->progress, done);
    }
}

static void pool_lesson(void *context, const Lesson *lesson, const GameRecord *record)
{
    Course *course = context;

    if (is_held_out(course, lesson) || lesson->survey.count < 2 || console_interrupted() ||
        (course->skips_glances && lesson->survey.kind != SURVEY_FULL))
        return;

    const bool is_full = course->pooled == SHUFFLED;
    Example *example = &course->pool[is_full ? rng_below(&course->rng, SHUFFLED) : course->pooled++];
    if (is_full)
        study(course, example);
    example->outlook = outlook_of(record);
    example->rating = lesson->rating;
    example->played = lesson->played;
    memcpy(&example->survey, &lesson->survey,
           offsetof(Survey, prospects) + (size_t)lesson->survey.count * sizeof(Prospect));
    if (rng_below(&course->rng, 100) < FORGETFUL_PERCENT) {
        memset(example->outlook.recent, 0, sizeof example->outlook.recent);
        if (lesson->ply >= HABIT_PLIES && rng_below(&course->rng, 2))
            example->outlook.position.move_number = 1;
    }
}

/* Tests the rounded model, as it will play. */
static void test_lesson(void *context, const Lesson *lesson, const GameRecord *record)
{
    Course *course = context;
    const Survey *survey = &lesson->survey;
    const Outlook outlook = outlook_of(record);
    int chances[MAX_MOVES];
    int best = 0;

    if (!is_held_out(course, lesson) || survey->kind != SURVEY_FULL || lesson->ply < FIRST_TESTED_PLY)
        return;
    human_model_predict(course->model, &outlook, survey, lesson->rating, 100, chances);
    for (int i = 0; i < survey->count; i++) {
        best = chances[i] > chances[best] ? i : best;
        if (survey->prospects[i].move == lesson->played)
            course->marks.loss -= log((chances[i] + 1.0) / CERTAIN);
    }
    course->marks.count++;
    course->marks.hits += survey->prospects[best].move == lesson->played;
}

static bool run_pass(Course *course, int pass, Error *error)
{
    const char *path = course->syllabus->lessons_path;

    course->marks = (Marks){0};
    if (!lessons_visit(path, pool_lesson, course, error))
        return false;
    while (course->pooled > 0 && !console_interrupted())
        study(course, &course->pool[--course->pooled]);
    pupil_export(course->pupil);
    progress_clear(&course->progress);
    printf("Pass %d: loss %.4f", pass, course->marks.loss / fmax((double)course->marks.count, 1));

    course->marks = (Marks){0};
    const bool tested = lessons_visit(path, test_lesson, course, error);
    const double count = (double)course->marks.count;
    if (count > 0)
        printf("; on %.0f held-out moves, loss %.4f and %.1f%% foreseen", count, course->marks.loss / count,
               100 * (double)course->marks.hits / count);
    printf("\n");
    fflush(stdout);
    return tested;
}

static bool run_passes(Course *course, Error *error)
{
    const int passes = course->syllabus->passes;
    const int64_t all = course->lessons[SURVEY_GLANCE] + course->lessons[SURVEY_FULL];
    /* The levels always survey in full, so the last pass is of such lessons alone. */
    const bool ends_deep = passes > 1 && course->lessons[SURVEY_FULL] > 0;
    bool sound =
        all > 0 || FAIL(error, "no game has both ratings, the usual start and a clock slower than bullet");

    course->planned = ends_deep ? (passes - 1) * all + course->lessons[SURVEY_FULL] : passes * all;
    course->progress = progress_begin("Learning");
    if (sound)
        printf("%" PRId64 " moves to learn from\n", all);
    for (int pass = 1; sound && pass <= passes && (pass == 1 || !console_interrupted()); pass++) {
        course->skips_glances = ends_deep && pass == passes;
        sound = run_pass(course, pass, error);
    }
    return sound;
}

bool course_teach(const Syllabus *syllabus, HumanModel *model, Error *error)
{
    Course course = {.syllabus = syllabus,
                     .model = model,
                     .habits = habit_counter_create(),
                     .pupil = pupil_create(model, syllabus->seed),
                     .rng = rng_seeded(rng_mix(syllabus->seed)),
                     .pool = calloc(SHUFFLED, sizeof(Example))};
    const bool counted = ((course.habits != NULL && course.pupil != NULL && course.pool != NULL) ||
                          FAIL(error, "out of memory")) &&
                         lessons_visit(syllabus->lessons_path, count_lesson, &course, error);

    if (course.habits != NULL)
        habit_counter_finish(course.habits, model);

    const bool taught = counted && run_passes(&course, error);
    pupil_destroy(course.pupil);
    free(course.pool);
    return taught;
}
