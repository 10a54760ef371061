#include "train/human/lessons.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

enum { HEAD_BYTES = offsetof(Lesson, survey.prospects) };
static_assert(HEAD_BYTES == 44 && sizeof(Prospect) == 12, "the layout on disk is fixed");

static const RecordFormat FORMAT = {
    .header = {{'L', 'U', 'F', 'T', 'L', 'S', 'S', 'N'}, 1},
    .contents = "lessons",
    .head_bytes = HEAD_BYTES,
    .item_bytes = sizeof(Prospect),
    .most_items = MAX_MOVES,
};

typedef struct {
    LessonVisitor visit;
    void *context;
    Position start;
    GameRecord record;
} Replay;

static bool fits(const Lesson *lesson, const GameRecord *record)
{
    bool has_played_move = false;

    for (int i = 0; i < lesson->survey.count; i++) {
        if (!move_is_legal(&record->position, lesson->survey.prospects[i].move))
            return false;
        has_played_move |= lesson->survey.prospects[i].move == lesson->played;
    }
    return has_played_move && lesson->ply == record->length;
}

static bool replay_lesson(void *context, const void *record)
{
    Replay *replay = context;
    const Lesson *lesson = record;

    if (lesson->ply == 0)
        game_record_reset(&replay->record, &replay->start);
    if (!fits(lesson, &replay->record))
        return false;
    replay->visit(replay->context, lesson, &replay->record);
    return game_record_play(&replay->record, lesson->played);
}

bool lessons_visit(const char *path, LessonVisitor visit, void *context, Error *error)
{
    Replay replay = {.visit = visit, .context = context};

    position_start(&replay.start, STANDARD_START);
    game_record_reset(&replay.record, &replay.start);

    const bool whole = record_file_read(path, &FORMAT, replay_lesson, &replay, error);
    game_record_free(&replay.record);
    return whole;
}

static bool keep_head(void *last, const void *record)
{
    memcpy(last, record, HEAD_BYTES);
    return true;
}

bool lessons_resume(RecordFile *file, const char *path, Lesson *last, Error *error)
{
    last->game = 0;
    return record_file_resume(file, path, &FORMAT, keep_head, last, error);
}
