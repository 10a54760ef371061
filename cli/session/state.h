/* What the files of this folder share while a match is played. */
#pragma once

#include "cli/session/session.h"
#include "play/job.h"

typedef struct {
    Terminal *terminal;
    Store *store;
    Room room;
    Events events;
    Milliseconds now; /* the room's time, which stands still while the terminal shows a page or pauses */
    Match *match;
    const GameRules *rules;
    SessionOptions options;
    GameId id;
    GameBot *bots[SEAT_COUNT];
    Seat seat;   /* the person at the keyboard */
    Seat facing; /* whose side of the board is at the bottom, unless it is flipped */
    bool flipped;
    char proposal[ACTION_SIZE]; /* an action to draw on the board, until the next answer */
    bool filed;
    bool announced; /* the result */
    bool store_failed;
    bool copy_failed;
    Error store_error;
    bool leaving;
    ActionList actions;
} Session;

/* scene.c */
void session_show(Session *session);
void session_list_moves(const Match *match, int first_number, TextBuffer *text);

/* session.c */
Reply session_ask(Session *session, Question question);

/* Saves and tells whatever came of the command. The events stay until the next one. */
bool session_handle(Session *session, Seat seat, const RoomCommand *command, RoomRefusal *refusal);

/* The same for the person at the keyboard, who is told of a refusal. */
bool session_send(Session *session, CommandKind kind);

/* saving.c: true if the game is safely in the store. A failure is reported once, until a save works. */
bool session_save(Session *session);
bool session_write_copy(const Session *session, const char *path, Error *error);
void session_reopen(Session *session);

/* acting.c */
void session_try_action(Session *session, const char *text);

/* The index of the choice, or -1. A line that is none of them is kept for the next prompt. */
int session_choose(Session *session, const char *prompt, const Choice *choices);

/* opponent.c */
bool session_run_bot(Session *session, const Job *job, Error *error);

/* orders.c: false if the line is not one of the words that every game knows. */
bool session_obey(Session *session, const char *line);
const char *session_nearest_order(const char *line);

/* pages.c */
void session_show_help(Session *session, const char *orders);
void session_show_rules(Session *session, const char *topic);
void session_show_moves(Session *session, const char *unused);
void session_show_review(Session *session, const char *unused);

static inline bool session_is_over(const Session *session)
{
    return match_outcome(session->match).over;
}
