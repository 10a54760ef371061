/* A job's answer on its way from a worker to the page, as its bytes in hexadecimal. Its pointers are to
 * constants, which have the same address in every instance of the module. */
#pragma once

#include "play/command.h"

void job_answer_write(const RoomCommand *answer, Json *json);
bool job_answer_read(const char *text, RoomCommand *answer, Error *error);
