/* Another UCI engine as the player. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "notation/coordinates.h"
#include "sys/numbers.h"
#include "sys/process.h"
#include "train/player.h"

typedef struct {
    Player player;
    PlayerSettings settings;
    Process process;
    Dialect dialect;
    char line[8192];
} Teacher;

static bool read_line(Teacher *teacher, Error *error)
{
    if (fflush(teacher->process.input) != 0 ||
        fgets(teacher->line, sizeof teacher->line, teacher->process.output) == NULL)
        return FAIL(error, "the teacher '%s' stopped answering", teacher->settings.teacher);
    return true;
}

static bool line_starts_with(const Teacher *teacher, const char *word)
{
    return strncmp(teacher->line, word, strlen(word)) == 0;
}

static bool wait_for(Teacher *teacher, const char *word, Error *error)
{
    while (read_line(teacher, error)) {
        if (line_starts_with(teacher, word))
            return true;
    }
    return false;
}

/* Nothing before the last capture or pawn move can repeat, and replaying it would cost the teacher more
 * than its search does. */
static void send_position(Teacher *teacher, const History *history)
{
    FILE *out = teacher->process.input;
    const int first = max_int(0, history->length - history->position.halfmove_clock);
    const Dialect dialect = fen_needs_chess960(&history->start) ? DIALECT_CHESS960 : DIALECT_STANDARD;
    Position position;

    if (dialect != teacher->dialect)
        fprintf(out, "setoption name UCI_Chess960 value %s\n",
                dialect == DIALECT_CHESS960 ? "true" : "false");
    teacher->dialect = dialect;
    history_position_at(history, first, &position);
    fprintf(out, "position fen %s moves", fen_of(&position).text);
    for (int ply = first; ply < history->length; ply++) {
        fputc(' ', out);
        fputs(coordinates_of(history->played[ply].move, dialect).text, out);
    }
    fputs("\ngo", out);
    if (teacher->settings.depth > 0)
        fprintf(out, " depth %d", teacher->settings.depth);
    if (teacher->settings.nodes > 0)
        fprintf(out, " nodes %" PRId64, teacher->settings.nodes);
    fputc('\n', out);
}

static bool read_score(const char *line, int16_t *score)
{
    const char *cursor = strstr(line, " score ");
    int64_t value;

    if (cursor == NULL)
        return false;
    word_next(&cursor);
    const Word unit = word_next(&cursor);
    if (!word_to_integer(word_next(&cursor), &value))
        return false;
    if (word_is(unit, "mate"))
        *score = value > 0 ? LABEL_MATE : -LABEL_MATE;
    else
        *score = (int16_t)clamp_int64(value, 1 - LABEL_MATE, LABEL_MATE - 1);
    return true;
}

static bool teacher_label(Player *player, const History *history, Label *label, Error *error)
{
    Teacher *teacher = (Teacher *)player;
    bool scored = false;

    send_position(teacher, history);
    do {
        if (!read_line(teacher, error))
            return false;
        scored |= read_score(teacher->line, &label->score);
    } while (!line_starts_with(teacher, "bestmove"));

    const char *cursor = teacher->line + strlen("bestmove");
    label->move = coordinates_parse(&history->position, word_next(&cursor));
    if (label->move == NO_MOVE || !scored)
        return FAIL(error, "the teacher '%s' gave no %s in %s", teacher->settings.teacher,
                    scored ? "legal move" : "score", fen_of(&history->position).text);
    return true;
}

static void teacher_destroy(Player *player)
{
    Teacher *teacher = (Teacher *)player;

    fputs("quit\n", teacher->process.input);
    process_finish(&teacher->process);
    free(teacher);
}

Player *teacher_create(const PlayerSettings *settings, Error *error)
{
    Teacher *teacher = malloc(sizeof *teacher);

    if (teacher == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *teacher = (Teacher){.player = {teacher_label, teacher_destroy}, .settings = *settings};
    if (!process_start(&teacher->process, (const char *const[]){settings->teacher, NULL}, error)) {
        free(teacher);
        return NULL;
    }
    /* A table this small stays in the processor's cache, and such short searches cannot fill it. */
    fputs("uci\nsetoption name Hash value 2\nisready\n", teacher->process.input);
    if (wait_for(teacher, "readyok", error))
        return &teacher->player;
    teacher_destroy(&teacher->player);
    return NULL;
}
