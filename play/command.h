/* What a seat may ask of a room, and why it may be refused. */
#pragma once

#include "games/game.h"

typedef enum {
    COMMAND_ACT,
    COMMAND_PREVIEW,
    COMMAND_HINT,    /* the answer of a hint job */
    COMMAND_UNDO,    /* between two devices it asks, or agrees */
    COMMAND_DRAW,    /* offers, or agrees */
    COMMAND_DECLINE, /* whatever the other seat has offered or asked */
    COMMAND_RESIGN,
    COMMAND_KIND_COUNT
} CommandKind;

enum { COMMAND_TEXT_SIZE = 2 * SENTENCE_SIZE, MOST_PROMOTIONS = 2 };

/* A plain value, which may be copied between threads. Whatever is not needed stays zero. */
typedef struct {
    CommandKind kind;
    char text[COMMAND_TEXT_SIZE];         /* an action as a person would type it */
    char promotions[MOST_PROMOTIONS + 1]; /* the letters for its pawn moves that name no piece */
    int revision;                         /* of the room, if the command holds only while that is unchanged */
    Verdict hint;
} RoomCommand;

typedef struct {
    const char *code; /* such as "not-your-turn" */
    char text[2 * SENTENCE_SIZE];
} RoomRefusal;

/* Sets the code and the words, and returns false. */
bool room_refuse(RoomRefusal *refusal, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);

/* From a name such as "act", and the action if it has one. `text` may be NULL. */
bool room_command_read(const char *name, const char *text, RoomCommand *command, RoomRefusal *refusal);
