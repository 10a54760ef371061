#include "train/labeller.h"

#include <string.h>

#include "notation/fen.h"
#include "sys/numbers.h"

bool labeller_start(Labeller *labeller, const char *program, Error *error)
{
    *labeller = (Labeller){.program = program};
    return process_start(&labeller->process, (const char *const[]){program, NULL}, error);
}

void labeller_finish(Labeller *labeller)
{
    if (labeller->process.output != NULL)
        process_finish(&labeller->process);
}

static bool read_score(Labeller *labeller, int16_t *score, Error *error)
{
    char line[64];
    int64_t value;

    if (fgets(line, sizeof line, labeller->process.output) == NULL)
        return FAIL(error, "the labeller '%s' stopped answering", labeller->program);
    line[strcspn(line, "\r\n")] = '\0';
    if (!parse_integer(line, &value))
        return FAIL(error, "the labeller '%s' answered '%s', which is not a whole number of centipawns",
                    labeller->program, line);
    *score = (int16_t)clamp_int64(value, -LARGEST_LABEL, LARGEST_LABEL);
    return true;
}

bool labeller_score(Labeller *labeller, const Position *positions, int count, int16_t *scores, Error *error)
{
    FILE *questions = labeller->process.input;

    for (int i = 0; i < count; i++) {
        fputs(fen_of(&positions[i]).text, questions);
        fputc('\n', questions);
    }
    fputc('\n', questions);
    if (fflush(questions) != 0)
        return FAIL(error, "the labeller '%s' stopped reading", labeller->program);
    for (int i = 0; i < count; i++) {
        if (!read_score(labeller, &scores[i], error))
            return false;
    }
    return true;
}
