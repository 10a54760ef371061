#include "cli/store/puzzle_history.h"

#include "sys/data_folder.h"
#include "sys/replacement.h"

enum { LARGEST_FILE = 1 << 28 };

static ProfileCondition read_file(const char *path, PuzzleHistory *history, Error *error)
{
    Bytes bytes;

    *history = (PuzzleHistory){0};
    if (!file_exists(path))
        return PROFILE_SOUND;
    if (!file_read_all(path, LARGEST_FILE, &bytes, error))
        return PROFILE_UNUSABLE;

    const ProfileCondition condition = history_read((const char *)bytes.data, bytes.size, history);
    free(bytes.data);
    if (condition == PROFILE_UNUSABLE)
        error_set(error, "'%s' is from a newer version of Luft, and is left as it is", path);
    return condition;
}

bool puzzle_history_load(const Store *store, PuzzleHistory *history, Error *error)
{
    return read_file(store_path(store, "puzzles.txt").text, history, error) != PROFILE_UNUSABLE;
}

static bool set_aside(const Store *store, const char *path, Error *error)
{
    StorePath kept;
    int number = 0;

    do {
        kept = store_path(store, "puzzles-damaged-%d.txt", ++number);
    } while (file_exists(kept.text));
    if (!file_move(path, kept.text, error))
        return false;
    error_set(error, "'%s' was damaged; it is kept as '%s', and what could be read of it carries over", path,
              kept.text);
    store_warn(store, error);
    return true;
}

bool puzzle_history_save(const Store *store, const PuzzleHistory *history, Error *error)
{
    const StorePath path = store_path(store, "puzzles.txt");
    PuzzleHistory old;
    const ProfileCondition condition = read_file(path.text, &old, error);
    TextBuffer text = {0};

    history_free(&old);
    history_write(history, &text);

    const bool saved = condition != PROFILE_UNUSABLE && (!text.failed || FAIL(error, "out of memory")) &&
                       (condition == PROFILE_SOUND || set_aside(store, path.text, error)) &&
                       file_replace(path.text, text.data, text.length, error);
    text_buffer_free(&text);
    return saved;
}
