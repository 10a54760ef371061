/* Which puzzle comes next, and what solving it changes. Each call takes the `profile`, the `history` and the
 * date of `today`, and one that changes them gives them back. */
#include <string.h>

#include "coach/puzzles/collection.h"
#include "coach/puzzles/compose.h"
#include "play/practice/json.h"
#include "sys/checksum.h"
#include "web/wasm/practice_solving.h"
#include "web/wasm/profiles.h"
#include "web/wasm/saved_match.h"
#include "web/wasm/study_engine.h"
#include "web/wasm/study_json.h"

/* These are in saved histories, so they never change. */
enum { TRAINER_DECK = 1, MISTAKES_DECK = 2 };

typedef struct {
    Profile profile;
    PuzzleHistory history;
    Day today;
} Progress;

typedef bool Step(const Request *request, Progress *progress, Json *reply, Error *error);

static bool read_history(const char *text, PuzzleHistory *history, Error *error)
{
    return text[0] == '\0' || history_read(text, strlen(text), history) != PROFILE_UNUSABLE ||
           FAIL(error, "the record of puzzles is from a newer version of Luft");
}

static bool take_step(const Request *request, Step *step, Json *reply, Error *error)
{
    Progress progress = {0};
    const bool done = request_profile(request, &progress.profile, error) &&
                      read_history(request_string(request, "history"), &progress.history, error) &&
                      date_parse(request_string(request, "today"), &progress.today, error) &&
                      step(request, &progress, reply, error);

    history_free(&progress.history);
    return done;
}

static bool reply_progress(const Progress *progress, Json *reply, Error *error)
{
    TextBuffer text = {0};

    if (progress->history.failed)
        return FAIL(error, "out of memory");
    history_write(&progress->history, &text);
    return reply_buffer(&text, "history", reply, error) && reply_profile(&progress->profile, reply, error);
}

static bool summarise(const Request *request, Progress *progress, Json *reply, Error *error)
{
    (void)request;
    (void)error;
    json_begin_object(reply, "daily");
    streak_write_json(daily_streak(&progress->profile, progress->today, progress->today), reply);
    json_integer(reply, "difficulty", daily_difficulty(progress->today));
    json_end_object(reply);
    json_begin_object(reply, "trainer");
    puzzle_rating_write_json(trainer_rating(&progress->profile), reply);
    json_end_object(reply);
    json_integer(reply, "mistakes_due",
                 history_count_due(&progress->history, MISTAKES_DECK, progress->today));
    study_write_themes(~(Themes)0, reply);
    return true;
}

EXPORTED_CALL(practice_summary)
{
    return take_step(request, summarise, reply, error);
}

static bool is_kind(const Request *request, const char *kind)
{
    return strcmp(request_string(request, "kind"), kind) == 0;
}

/* A file is known by its `name`. */
static Deck deck_of(const Request *request)
{
    const char *name = request_string(request, "name");

    if (is_kind(request, "file"))
        return checksum_of(name, strlen(name));
    return is_kind(request, "trainer") ? TRAINER_DECK : MISTAKES_DECK;
}

static bool choose_to_train(const char *theme, const Progress *progress, Puzzle *puzzle, Error *error)
{
    const Embedded file = collection_file();
    const PuzzleWish wish = {trainer_rating(&progress->profile).rating, theme, &progress->history,
                             TRAINER_DECK, progress->today};
    TextReader text = text_reader_of_bytes(NULL, file.data, file.size);
    PuzzleChoice choice = {0};
    const ReadOutcome outcome = trainer_choose(&text, &wish, &choice, error);

    text_reader_close(&text);
    *puzzle = choice.puzzle;
    return outcome != READ_BAD;
}

static bool choose(const Request *request, Progress *progress, Json *reply, Error *error)
{
    Puzzle puzzle = {0};

    if (is_kind(request, "daily") &&
        !collection_puzzle_on(collection_built_in(), progress->today, &puzzle, error))
        return false;
    if (is_kind(request, "trainer") &&
        !choose_to_train(request_text(request, "theme"), progress, &puzzle, error))
        return false;
    if (is_kind(request, "mistakes") &&
        !history_next_due(&progress->history, MISTAKES_DECK, 0, progress->today, &puzzle))
        return true;

    const Solving solving = solving_begin(&puzzle);
    return puzzle.length == 0 || reply_solving(&solving, reply, error);
}

/* `kind` is "daily", "trainer" or "mistakes". The answer is empty if no puzzle is left. */
EXPORTED_CALL(practice_next)
{
    return take_step(request, choose, reply, error);
}

static bool choose_from_file(const Request *request, Progress *progress, Json *reply, Error *error)
{
    const char *lines = request_string(request, "text");
    const PuzzleWish wish = {trainer_rating(&progress->profile).rating, NULL, &progress->history,
                             deck_of(request), progress->today};
    TextReader text = text_reader_of_bytes(request_string(request, "name"), lines, strlen(lines));
    PuzzleChoice choice = {0};
    Error latest;
    int64_t bad_lines = 0;

    while (trainer_choose(&text, &wish, &choice, &latest) == READ_BAD) {
        if (bad_lines++ > 0)
            continue;
        json_begin_object(reply, "fault");
        json_integer(reply, "line", latest.line);
        json_string(reply, "cause", latest.cause);
        json_end_object(reply);
    }
    text_reader_close(&text);
    json_integer(reply, "bad_lines", bad_lines);
    if (!choice.found)
        return true;
    if (choice.puzzle.length == 0) {
        Engine *engine = study_engine(error);

        if (engine == NULL)
            return false;
        puzzle_complete(engine, &choice.puzzle);
    }

    const Solving solving = solving_begin(&choice.puzzle);
    return reply_solving(&solving, reply, error);
}

/* The same from `text`, which is EPD or lichess's CSV, with the first `fault` among the lines that were read.
 * For a worker, since a position without a solution is searched. */
EXPORTED_CALL(practice_next_in_file)
{
    return take_step(request, choose_from_file, reply, error);
}

static bool record(const Request *request, Progress *progress, Json *reply, Error *error)
{
    TrainerResult result = {0};
    Solving solving;
    Day day;

    if (!request_solving(request, &solving, error) ||
        !date_parse(request_string(request, "day"), &day, error))
        return false;
    if (is_kind(request, "daily"))
        daily_record(&progress->profile, day, progress->today, solving.state);
    else
        result = trainer_record(&progress->profile, &progress->history, &solving, deck_of(request),
                                progress->today);
    trainer_result_write_json(result, reply);
    return reply_progress(progress, reply, error);
}

/* `day` is when the puzzle was set, which may be before midnight. */
EXPORTED_CALL(practice_record)
{
    return take_step(request, record, reply, error);
}

static bool add_mistakes(const Request *request, Progress *progress, Json *reply, Error *error)
{
    Puzzle puzzle;

    for (const char *line = request_string(request, "puzzles"); *line != '\0';
         line = skip_space(line + strcspn(line, "\n"))) {
        if (!puzzle_parse(line, &puzzle, error))
            return false;
        history_add(&progress->history, &puzzle, MISTAKES_DECK, progress->today);
    }
    return reply_progress(progress, reply, error);
}

/* `puzzles` has one a line. */
EXPORTED_CALL(practice_add_mistakes)
{
    return take_step(request, add_mistakes, reply, error);
}
