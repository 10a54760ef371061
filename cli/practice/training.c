#include "cli/practice/training.h"

#include "cli/store/profile.h"
#include "cli/store/puzzle_history.h"
#include "play/practice/json.h"
#include "sys/numbers.h"

typedef struct {
    Store *store;
    PuzzleHistory history; /* as stored, with the mistakes of games that have been reviewed since */
    PuzzleRating rating;
    Solving solving;
    Deck deck;
    TrainerResult result;
    int solved;
    int tried;
} Training;

static void load(const Store *store, PuzzleHistory *history, PuzzleRating *rating)
{
    Profile profile;
    Error error;

    if (!profile_load(store, &profile, &error))
        store_warn(store, &error);
    if (!puzzle_history_load(store, history, &error))
        store_warn(store, &error);
    *rating = trainer_rating(&profile);
}

/* From 1 to 7, as for the days of the week. */
static int difficulty_of(int rating)
{
    enum { EASY = 600, STEP = 250 };

    return clamp_int(1 + (rating - EASY) / STEP, 1, DAYS_A_WEEK);
}

bool training_print_json(Supply *supply, const Store *store, Error *error)
{
    PuzzleHistory history;
    PuzzleRating rating;
    Puzzle puzzle;
    Deck deck;

    load(store, &history, &rating);

    const ReadOutcome outcome = supply_next(supply, &history, rating.rating, &puzzle, &deck, error);
    history_free(&history);
    if (outcome != READ_OK)
        return outcome == READ_END && FAIL(error, "no puzzle is left for today");

    Json json = json_begin(stdout);
    json_string(&json, "date", date_text(date_today()).text);
    puzzle_write_json(&puzzle, &json);
    json_integer(&json, "difficulty", difficulty_of(puzzle.rating > 0 ? puzzle.rating : rating.rating));
    json_integer(&json, "player_rating", rating.rating);
    json_end_object(&json);
    return true;
}

/* Runs under the profile's lock, which guards the history too. */
static void record(Profile *profile, void *context)
{
    Training *training = context;
    PuzzleHistory stored;
    Error error;
    const bool loaded = puzzle_history_load(training->store, &stored, &error);

    history_merge(&stored, &training->history);
    history_free(&training->history);
    training->history = stored;
    training->result =
        trainer_record(profile, &training->history, &training->solving, training->deck, date_today());
    training->rating = trainer_rating(profile);
    if (!loaded || !puzzle_history_save(training->store, &training->history, &error))
        store_warn(training->store, &error);
}

static void keep_result(Training *training)
{
    Error error;

    training->result = (TrainerResult){0};
    if (profile_update(training->store, record, training, &error))
        return;
    error_add_context(&error, "your progress cannot be saved");
    store_warn(training->store, &error);
    history_record(&training->history, &training->solving, training->deck, date_today());
}

static Sentence describe_result(const Training *training)
{
    const TrainerResult *result = &training->result;
    Sentence words;

    sentence_set(&words, "%s %s", training->solving.state == SOLVING_SOLVED ? "Solved!" : "The solution:",
                 solving_explanation(&training->solving).text);
    if (result->is_rated)
        sentence_add(&words, " Your rating: %d (%+d).", training->rating.rating, result->rating_change);
    if (result->returns_in == 1)
        sentence_add(&words, " This one comes back tomorrow.");
    else if (result->returns_in > 1)
        sentence_add(&words, " This one comes back in %d days.", result->returns_in);
    return words;
}

/* A screen would wipe the solution at once, so it waits. Plain text goes straight on. */
static bool wants_more(Terminal *terminal)
{
    static const Choice CHOICES[] = {
        {"Next puzzle", "next n y yes"}, {"Stop", "stop quit exit q no"}, {NULL, NULL}};

    if (!terminal_is_full_screen(terminal))
        return true;

    const Reply reply = terminal_ask(terminal, &(Question){.prompt = "Go on?", .choices = CHOICES});
    return reply.kind != ANSWER_CLOSED && !(reply.kind == ANSWER_CHOICE && reply.choice == 1);
}

static bool solve_one(Sitting sitting, Training *training, const Puzzle *puzzle)
{
    Solving *solving = &training->solving;
    Sentence title = {"Practice"};
    Sentence status;

    if (puzzle->rating > 0)
        sentence_set(&title, "A puzzle rated %d", puzzle->rating);
    sentence_set(&status, "Your rating: %d", training->rating.rating);
    if (puzzle->id[0] != '\0')
        terminal_say(sitting.terminal, TONE_QUIET, "From %s.", puzzle->id);
    sitting.title = title.text;
    sitting.status = status.text;
    *solving = solving_begin(puzzle);

    const bool stays = sitting_solve(&sitting, solving);
    if (stays || !solving_is_clean(solving))
        keep_result(training);
    if (solving->state == SOLVING_GOES_ON)
        return stays;
    training->tried++;
    training->solved += solving->state == SOLVING_SOLVED;
    terminal_print_scene(sitting.terminal);
    terminal_say(sitting.terminal, solving->state == SOLVING_SOLVED ? TONE_GOOD : TONE_PLAIN, "%s",
                 describe_result(training).text);
    return wants_more(sitting.terminal);
}

bool training_run(Sitting sitting, Supply *supply, Store *store, Error *error)
{
    Training training = {.store = store};
    ReadOutcome outcome;
    Puzzle puzzle;

    load(store, &training.history, &training.rating);
    sitting.may_skip = true;
    do {
        outcome =
            supply_next(supply, &training.history, training.rating.rating, &puzzle, &training.deck, error);
    } while (outcome == READ_OK && solve_one(sitting, &training, &puzzle));
    if (outcome != READ_BAD)
        terminal_set_farewell(sitting.terminal, "%sYou solved %d of %d. Your puzzle rating is %d.",
                              outcome == READ_END ? "No puzzle is left for today. " : "", training.solved,
                              training.tried, training.rating.rating);
    history_free(&training.history);
    return outcome != READ_BAD;
}
