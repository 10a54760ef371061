#include "train/human/collect.h"

#include <string.h>

#include "engine/engine.h"
#include "notation/pgn_read.h"
#include "sys/args/progress.h"
#include "sys/console.h"
#include "sys/numbers.h"
#include "sys/rng.h"
#include "train/human/lessons.h"

enum {
    LOWEST_RATING = 100,
    HIGHEST_RATING = 4000,
    BULLET_SECONDS = 180, /* lichess's limit, for the clock plus 40 increments */
};

typedef struct {
    const Collection *collection;
    Engine *engine;
    RecordFile file;
    GameRecord record;
    Lesson lesson;
} Collector;

static bool read_rating(const PgnGame *game, const char *tag, int64_t *rating)
{
    const char *text = pgn_tag(game, tag);

    return text != NULL && parse_integer(text, rating) && *rating >= LOWEST_RATING &&
           *rating <= HIGHEST_RATING;
}

static bool is_bullet(const PgnGame *game)
{
    const char *event = pgn_tag(game, "Event");
    const char *clock = pgn_tag(game, "TimeControl");
    char *end = NULL;
    const double seconds = clock != NULL ? strtod(clock, &end) : 0;

    if (end != clock && (*end == '+' || *end == '\0'))
        return seconds + 40 * strtod(end, NULL) < BULLET_SECONDS;
    return event != NULL && strstr(event, "Bullet") != NULL;
}

static bool is_bot(const PgnGame *game, const char *title_tag)
{
    const char *title = pgn_tag(game, title_tag);

    return title != NULL && strcmp(title, "BOT") == 0;
}

static bool is_worth_learning(const PgnGame *game, int64_t ratings[COLOR_COUNT])
{
    Position start;

    position_start(&start, STANDARD_START);
    return game->record.start.key == start.key && !is_bullet(game) && !is_bot(game, "WhiteTitle") &&
           !is_bot(game, "BlackTitle") && read_rating(game, "WhiteElo", &ratings[WHITE]) &&
           read_rating(game, "BlackElo", &ratings[BLACK]);
}

static uint32_t fingerprint_of(const PgnGame *game)
{
    return (uint32_t)game->record.position.key;
}

static bool collect_game(Collector *collector, const PgnGame *game, int64_t number, Error *error)
{
    Rng rng = rng_seeded((uint64_t)number);
    const bool is_deep = rng_below(&rng, 100) < collector->collection->deep_percent;
    GameRecord *record = &collector->record;
    Lesson *lesson = &collector->lesson;
    SearchLimits limits = search_limits_none();
    int64_t ratings[COLOR_COUNT];

    if (!is_worth_learning(game, ratings))
        return true;
    limits.nodes = SURVEY_MOST_NODES;
    game_record_reset(record, &game->record.start);
    while (record->length < game->record.length) {
        lesson->game = (uint32_t)number;
        lesson->fingerprint = fingerprint_of(game);
        lesson->ply = record->length;
        lesson->rating = (uint16_t)ratings[record->position.side];
        lesson->played = game->record.played[record->length].move;
        lesson->survey.kind = is_deep ? SURVEY_FULL : SURVEY_GLANCE;
        /* A level begins each move afresh. One glance leaves nothing that would help the next. */
        if (is_deep || record->length == 0)
            engine_clear(collector->engine);
        engine_survey(collector->engine, record, &limits, NULL, &lesson->survey);
        if (!record_file_append(&collector->file, lesson, error))
            return false;
        if (!game_record_play(record, lesson->played))
            return FAIL(error, "out of memory");
    }
    return true;
}

static bool collect_games(Collector *collector, TextReader *text, const Lesson *last, Error *error)
{
    const Collection *collection = collector->collection;
    PgnReader reader = {.text = text};
    PgnGame game = {0};
    Progress progress = progress_begin("Surveying");
    ReadOutcome outcome;
    bool sound = true;
    bool is_same_file = last->game == 0;

    while (sound && reader.count < (is_same_file ? collection->last_game : last->game) &&
           !console_interrupted() && (outcome = pgn_read(&reader, &game, error)) != READ_END) {
        if (outcome == READ_BAD) {
            progress_clear(&progress);
            program_complain(collection->program, error);
        } else if (reader.count > last->game)
            sound = collect_game(collector, &game, reader.count, error);
        else if (reader.count == last->game)
            is_same_file = fingerprint_of(&game) == last->fingerprint;
        progress_update(&progress, text_reader_fraction(text));
    }
    progress_clear(&progress);
    pgn_game_free(&game);
    return sound && (is_same_file || console_interrupted() ||
                     FAIL(error, "'%s' holds the lessons of other games", collection->lessons_path));
}

bool collect_lessons(const Collection *collection, Error *error)
{
    Collector collector = {.collection = collection};
    TextReader text;
    Lesson last;

    if (!text_reader_open(&text, collection->games_path, error))
        return false;
    collector.engine = engine_create(1, 1, error);

    const bool done = collector.engine != NULL &&
                      lessons_resume(&collector.file, collection->lessons_path, &last, error) &&
                      collect_games(&collector, &text, &last, error);
    record_file_close(&collector.file);
    game_record_free(&collector.record);
    engine_destroy(collector.engine);
    text_reader_close(&text);
    return done;
}
