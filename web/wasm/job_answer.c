#include "web/wasm/job_answer.h"

#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789abcdef";

void job_answer_write(const RoomCommand *answer, Json *json)
{
    const uint8_t *bytes = (const uint8_t *)answer;
    char text[2 * sizeof *answer + 1] = "";

    for (size_t i = 0; i < sizeof *answer; i++) {
        text[2 * i] = DIGITS[bytes[i] / 16];
        text[2 * i + 1] = DIGITS[bytes[i] % 16];
    }
    json_string(json, "answer", text);
}

bool job_answer_read(const char *text, RoomCommand *answer, Error *error)
{
    uint8_t *bytes = (uint8_t *)answer;

    if (strlen(text) != 2 * sizeof *answer)
        return FAIL(error, "that is not a job's answer");
    for (size_t i = 0; i < sizeof *answer; i++)
        bytes[i] = (uint8_t)strtol((char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    return true;
}
