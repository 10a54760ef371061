#include "play/command.h"

#include <stdio.h>
#include <string.h>

/* A hint has no name, since only a job may give one. */
static const char *const NAMES[COMMAND_KIND_COUNT] = {
    [COMMAND_ACT] = "act",   [COMMAND_PREVIEW] = "preview", [COMMAND_UNDO] = "undo",
    [COMMAND_DRAW] = "draw", [COMMAND_DECLINE] = "decline", [COMMAND_RESIGN] = "resign",
};

bool room_refuse(RoomRefusal *refusal, const char *code, const char *format, ...)
{
    va_list arguments;

    refusal->code = code;
    va_start(arguments, format);
    vsnprintf(refusal->text, sizeof refusal->text, format, arguments);
    va_end(arguments);
    return false;
}

bool room_command_read(const char *name, const char *text, RoomCommand *command, RoomRefusal *refusal)
{
    *command = (RoomCommand){0};
    while (command->kind < COMMAND_KIND_COUNT &&
           (NAMES[command->kind] == NULL || strcmp(NAMES[command->kind], name) != 0))
        command->kind++;
    if (command->kind == COMMAND_KIND_COUNT)
        return room_refuse(refusal, "unknown-command",
                           "A command is act, preview, undo, draw, decline or resign.");
    if (text != NULL && snprintf(command->text, sizeof command->text, "%s", text) >= COMMAND_TEXT_SIZE)
        return room_refuse(refusal, "unreadable", "An action has at most %d bytes.", COMMAND_TEXT_SIZE - 1);
    return true;
}
