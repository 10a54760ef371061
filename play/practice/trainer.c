#include "play/practice/trainer.h"

#include <math.h>
#include <string.h>

#include "sys/numbers.h"
#include "sys/rng.h"

enum {
    FIRST_RATING = 1200,
    FIRST_DEVIATION = 350,
    LEAST_DEVIATION = 70, /* so that the rating keeps moving as the player learns */
    LOWEST_RATING = 300,
    HIGHEST_RATING = 3500,
    VARIETY = 100, /* by which the rating that is looked for wanders */
    NEAR_ENOUGH = 30
};

static const char RATING[] = "trainer.rating";
static const char DEVIATION[] = "trainer.deviation";
static const char TRIED[] = "trainer.tried";
static const char SOLVED[] = "trainer.solved";

PuzzleRating trainer_rating(const Profile *profile)
{
    const int64_t rating = profile_get(profile, RATING);

    return (PuzzleRating){
        rating == 0 ? FIRST_RATING : (int)clamp_int64(rating, LOWEST_RATING, HIGHEST_RATING),
        rating == 0 ? FIRST_DEVIATION
                    : (int)clamp_int64(profile_get(profile, DEVIATION), LEAST_DEVIATION, FIRST_DEVIATION),
        profile_get(profile, TRIED), profile_get(profile, SOLVED)};
}

/* One game of Glicko, against a puzzle whose rating is taken as known. Returns the change. */
static int rate(Profile *profile, int puzzle_rating, bool has_won)
{
    const PuzzleRating before = trainer_rating(profile);
    const double slope = log(10) / 400;
    const double expected = 1 / (1 + exp(slope * (puzzle_rating - before.rating)));
    const double variance = 1 / (pow(before.deviation, -2) + slope * slope * expected * (1 - expected));

    profile_set(profile, RATING, before.rating + lround(slope * variance * (has_won - expected)));
    profile_set(profile, DEVIATION, lround(sqrt(variance)));
    return trainer_rating(profile).rating - before.rating;
}

TrainerResult trainer_record(Profile *profile, PuzzleHistory *history, const Solving *solving, Deck deck,
                             Day today)
{
    const bool has_won = solving->state == SOLVING_SOLVED && solving_is_clean(solving);
    const bool was_skipped = solving->state == SOLVING_GOES_ON && solving_is_clean(solving);
    TrainerResult result = {.is_rated = !was_skipped && solving->puzzle.rating > 0 &&
                                        !history_has_seen(history, puzzle_key(&solving->puzzle))};

    if (result.is_rated) {
        result.rating_change = rate(profile, solving->puzzle.rating, has_won);
        profile_add(profile, TRIED, 1);
        profile_add(profile, SOLVED, has_won);
    }
    result.returns_in = history_record(history, solving, deck, today);
    return result;
}

ReadOutcome trainer_choose(TextReader *puzzles, const PuzzleWish *wish, PuzzleChoice *choice, Error *error)
{
    const Theme theme =
        wish->theme != NULL ? theme_named((Word){wish->theme, (int)strlen(wish->theme)}) : THEME_COUNT;
    const char *theme_name = theme != THEME_COUNT ? THEME_WORDS[theme].name : wish->theme;
    const Themes themes = theme != THEME_COUNT ? theme_bit(theme) : 0;
    const int target =
        wish->rating - VARIETY + (int)(rng_mix((uint64_t)wish->history->seen_count) % (2 * VARIETY + 1));
    Puzzle puzzle;

    if (!choice->found && (wish->theme == NULL || themes != 0))
        choice->found = choice->is_repeat =
            history_next_due(wish->history, wish->deck, themes, wish->today, &choice->puzzle);
    while (!choice->found || choice->misfit > NEAR_ENOUGH) {
        const ReadOutcome outcome = text_reader_next(puzzles, error);

        if (outcome != READ_OK)
            return outcome == READ_END && choice->found ? READ_OK : outcome;

        const char *line = skip_space(puzzles->line);
        const int rating = puzzle_line_rating(line);
        const int misfit = rating > 0 ? abs(rating - target) : 0;
        if (puzzle_line_is_heading(line) || (choice->found && misfit >= choice->misfit) ||
            (theme_name != NULL && !puzzle_line_may_have(line, theme_name)))
            continue;
        if (!puzzle_parse(line, &puzzle, error)) {
            text_reader_locate(puzzles, puzzles->line_number, error);
            return READ_BAD;
        }
        if ((puzzle.themes & themes) == themes && !history_has_seen(wish->history, puzzle_key(&puzzle)))
            *choice = (PuzzleChoice){.found = true, .misfit = misfit, .puzzle = puzzle};
    }
    return READ_OK;
}
