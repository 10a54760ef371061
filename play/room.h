/* People, bots and clocks around a match. Terminal, browser and server all drive this one object, so a rule
 * of play is written once. It never blocks, and time comes in as a value. */
#pragma once

#include "play/command.h"
#include "play/events.h"

/* Zeroed, it is a game at one device. */
typedef struct {
    bool is_remote; /* each person has a device: they choose at the same time, and an undo needs consent */
    bool forbids_undo;
    bool aborts_unplayed; /* a flag that falls before its seat has acted calls the game off */
    uint64_t (*fresh_dice)(
        void); /* if set, each action has dice of its own, which nothing seen can foretell */
} RoomSettings;

typedef struct {
    Match *match; /* the caller's */
    RoomSettings settings;
    bool is_waiting; /* for a seat to be taken: nobody is awaited, and no clock runs */
    Milliseconds charged_until;
    int revision; /* from 1; goes up whenever the game's state changes */
    int64_t last_event;
    Seat undo_asked_by;
    Verdict *hints[SEAT_COUNT]; /* that are still in view, or NULL */
} Room;

/* The clocks run from `now`, so the time while a match lay stored is charged to nobody. */
void room_open(Room *room, Match *match, RoomSettings settings, Milliseconds now);
void room_close(Room *room);

/* Ticks first, so there may be events even if the command is refused. NO_SEAT is an onlooker, who may do
 * nothing. A `now` that is earlier than the last counts as the same time. */
bool room_handle(Room *room, Seat seat, const RoomCommand *command, Milliseconds now, Events *events,
                 RoomRefusal *refusal);

/* Flags fall, and overdue bids and turns are made. Returns when to call again, or NO_DEADLINE. */
Milliseconds room_tick(Room *room, Milliseconds now, Events *events);

/* For an ending that only the front end can know of, such as a seat that has gone. */
void room_end(Room *room, Ending ending, Seat seat, Events *events);

bool room_clock_runs(const Room *room, Seat seat);

/* Each is true, or else says why not. */
bool room_awaits(const Room *room, Seat seat, RoomRefusal *refusal);
bool room_allows_hint(const Room *room, Seat seat, RoomRefusal *refusal);
bool room_allows_review(const Room *room, RoomRefusal *refusal);

/* Two people at one device, one of whom must now look away. */
bool room_needs_privacy(const Room *room);
