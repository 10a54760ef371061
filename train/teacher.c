#include "train/teacher.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "notation/coordinates.h"
#include "sys/numbers.h"
#include "sys/process.h"

struct Teacher {
    Player player;
    PlayerSettings settings;
    Process process;
    Dialect dialect;
    int line_count; /* its MultiPV option */
    char line[8192];
};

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
static void send_position(Teacher *teacher, const GameRecord *record)
{
    FILE *out = teacher->process.input;
    const int first = max_int(0, record->length - record->position.halfmove_clock);
    const Dialect dialect = fen_needs_chess960(&record->start) ? DIALECT_CHESS960 : DIALECT_STANDARD;
    Position position;

    if (dialect != teacher->dialect)
        fprintf(out, "setoption name UCI_Chess960 value %s\n",
                dialect == DIALECT_CHESS960 ? "true" : "false");
    teacher->dialect = dialect;
    game_record_position_at(record, first, &position);
    fprintf(out, "position fen %s moves", fen_of(&position).text);
    for (int ply = first; ply < record->length; ply++) {
        fputc(' ', out);
        fputs(coordinates_of(record->played[ply].move, dialect).text, out);
    }
    fputc('\n', out);
}

static void send_go(const Teacher *teacher, const MoveList *only)
{
    FILE *out = teacher->process.input;

    fputs("go", out);
    if (teacher->settings.depth > 0)
        fprintf(out, " depth %d", teacher->settings.depth);
    if (teacher->settings.nodes > 0)
        fprintf(out, " nodes %" PRId64, teacher->settings.nodes);
    for (int i = 0; only != NULL && i < only->count; i++) {
        fputs(i == 0 ? " searchmoves " : " ", out);
        fputs(coordinates_of(only->moves[i], DIALECT_STANDARD).text, out);
    }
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

static bool teacher_label(Player *player, const GameRecord *record, Label *label, Error *error)
{
    Teacher *teacher = (Teacher *)player;
    bool scored = false;

    send_position(teacher, record);
    send_go(teacher, NULL);
    do {
        if (!read_line(teacher, error))
            return false;
        scored |= read_score(teacher->line, &label->score);
    } while (!line_starts_with(teacher, "bestmove"));

    const char *cursor = teacher->line + strlen("bestmove");
    label->move = coordinates_parse(&record->position, word_next(&cursor));
    if (label->move == NO_MOVE || !scored)
        return FAIL(error, "the teacher '%s' gave no %s in %s", teacher->settings.teacher,
                    scored ? "legal move" : "score", fen_of(&record->position).text);
    return true;
}

/* The network sees no rights or counters, so the teacher is shown none. */
static void send_bare_position(Teacher *teacher, const Position *position, int line_count)
{
    Position bare = *position;

    if (line_count > teacher->line_count) {
        fprintf(teacher->process.input, "setoption name MultiPV value %d\n", line_count);
        teacher->line_count = line_count;
    }
    bare.castling_rooks = 0;
    bare.en_passant = NO_SQUARE;
    bare.halfmove_clock = 0;
    fprintf(teacher->process.input, "position fen %s\n", fen_of(&bare).text);
}

static bool read_line_end(const char *line, const Position *start, LineEnd *end)
{
    const char *cursor = strstr(line, " pv ");

    if (cursor == NULL || !read_score(line, &end->score) || abs(end->score) == LABEL_MATE)
        return false;
    word_next(&cursor);
    end->position = *start;
    for (Move move; (move = coordinates_parse(&end->position, word_next(&cursor))) != NO_MOVE;) {
        position_advance(&end->position, move);
        end->score = (int16_t)-end->score;
    }
    return true;
}

int teacher_score_moves(Teacher *teacher, const Position *position, const MoveList *moves, LineEnd *ends,
                        Error *error)
{
    int count = 0;

    send_bare_position(teacher, position, moves->count);
    send_go(teacher, moves);
    do {
        if (!read_line(teacher, error))
            return -1;
        count += count < moves->count && read_line_end(teacher->line, position, &ends[count]);
    } while (!line_starts_with(teacher, "bestmove"));
    return count;
}

void teacher_destroy(Teacher *teacher)
{
    if (teacher == NULL)
        return;
    fputs("quit\n", teacher->process.input);
    process_finish(&teacher->process);
    free(teacher);
}

static void destroy_player(Player *player)
{
    teacher_destroy((Teacher *)player);
}

Player *teacher_as_player(Teacher *teacher)
{
    return teacher != NULL ? &teacher->player : NULL;
}

Teacher *teacher_create(const PlayerSettings *settings, Error *error)
{
    Teacher *teacher = malloc(sizeof *teacher);

    if (teacher == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *teacher = (Teacher){.player = {teacher_label, destroy_player}, .settings = *settings, .line_count = 1};
    if (!process_start(&teacher->process, (const char *const[]){settings->teacher, NULL}, error)) {
        free(teacher);
        return NULL;
    }
    /* A table this small stays in the processor's cache, and such short searches cannot fill it. */
    fputs("uci\nsetoption name Hash value 2\nisready\n", teacher->process.input);
    if (wait_for(teacher, "readyok", error))
        return teacher;
    teacher_destroy(teacher);
    return NULL;
}
