#include "play/room.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "play/outcome_words.h"
#include "play/typed_actions.h"
#include "sys/numbers.h"

/* One command on its way through the room. */
typedef struct {
    Room *room;
    Match *match;
    const GameRules *rules;
    Seat seat;
    const RoomCommand *command;
    Events *events;
    RoomRefusal *refusal;
} Call;

static void drop_hint(Room *room, Seat seat)
{
    free(room->hints[seat]);
    room->hints[seat] = NULL;
}

void room_open(Room *room, Match *match, RoomSettings settings, Milliseconds now)
{
    *room = (Room){
        .match = match, .settings = settings, .charged_until = now, .revision = 1, .undo_asked_by = NO_SEAT};
}

void room_close(Room *room)
{
    drop_hint(room, SEAT_FIRST);
    drop_hint(room, SEAT_SECOND);
}

static const char *name_of(const Room *room, Seat seat)
{
    return room->match->setup.rules->seat_names[seat];
}

static void publish(Room *room, Event *event, Events *events)
{
    event->number = event_is_answer(event) ? 0 : ++room->last_event;
    event->length = room->match->length;
    events_add(events, event);
}

PRINTF_LIKE(5, 6)
static void announce(Room *room, Events *events, EventKind kind, Seat seat, const char *format, ...)
{
    Event event = {.kind = kind, .seat = seat, .is_notable = true};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(event.verdict.text, sizeof event.verdict.text, format, arguments);
    va_end(arguments);
    publish(room, &event, events);
}

static void announce_any_end(Room *room, Events *events)
{
    const Outcome outcome = match_outcome(room->match);

    if (!outcome.over)
        return;
    room->revision++;
    room->undo_asked_by = NO_SEAT;
    room_close(room);
    announce(room, events, EVENT_ENDED, outcome.winner, "%s", outcome_words(room->match).text);
}

/* A hint lasts for its turn. One for a bid also shows the move to play, and so lasts while that is awaited.
 */
static void drop_outdated_hints(Room *room, const LoggedAction *last)
{
    const Turn turn = match_turn(room->match);

    for (Seat seat = SEAT_FIRST; seat < NO_SEAT && turn.number != last->turn; seat++) {
        if (room->hints[seat] != NULL && !(last->secret && !turn.secret && turn.awaited[seat] &&
                                           room->hints[seat]->effect.shift_count > 0))
            drop_hint(room, seat);
    }
}

static void announce_action(Room *room, const Verdict *verdict, Events *events)
{
    const Match *match = room->match;
    const LoggedAction *last = &match->log[match->length - 1];
    Event event = {.kind = EVENT_ACTED,
                   .seat = last->seat,
                   .is_secret = !match_shows_action(match, match->length - 1, NO_SEAT),
                   .is_notable = verdict->text[0] != '\0',
                   .verdict = *verdict};

    if (!event.is_notable)
        snprintf(event.verdict.text, sizeof event.verdict.text,
                 event.is_secret ? "%s has chosen in secret." : "%s plays %s.", name_of(room, last->seat),
                 verdict->action);
    room->revision++;
    room->undo_asked_by = NO_SEAT;
    drop_outdated_hints(room, last);
    publish(room, &event, events);
    announce_any_end(room, events);
}

bool room_clock_runs(const Room *room, Seat seat)
{
    const Match *match = room->match;
    const Seat next = room->is_waiting ? NO_SEAT : match_next_seat(match);

    return next == seat || (next != NO_SEAT && room->settings.is_remote && !match_is_bot(match, seat) &&
                            match_turn(match).awaited[seat]);
}

static void charge(Room *room, Seat seat, Milliseconds elapsed, Events *events)
{
    Verdict verdict;

    if (!match_spend(room->match, seat, elapsed, &verdict))
        return;
    announce(room, events, EVENT_TIME_RAN_OUT, seat, "%s has run out of time.", name_of(room, seat));
    if (room->match->ending == ENDING_TIMEOUT && room->settings.aborts_unplayed &&
        !match_has_acted(room->match, seat))
        room->match->ending = ENDING_ABORT;
    if (room->match->ending != ENDING_NONE)
        announce_any_end(room, events);
    else
        announce_action(room, &verdict, events);
}

Milliseconds room_tick(Room *room, Milliseconds now, Events *events)
{
    for (;;) {
        Milliseconds left[SEAT_COUNT];

        for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
            left[seat] = room_clock_runs(room, seat) ? match_time_left(room->match, seat) : NO_DEADLINE;

        const Seat urgent = left[SEAT_FIRST] <= left[SEAT_SECOND] ? SEAT_FIRST : SEAT_SECOND;
        const Milliseconds step = clamp_int64(now - room->charged_until, 0, left[urgent]);
        /* The other seat first, since the urgent one's overdue action may end the turn. */
        if (left[other_seat(urgent)] != NO_DEADLINE)
            charge(room, other_seat(urgent), step, events);
        if (left[urgent] != NO_DEADLINE)
            charge(room, urgent, step, events);
        room->charged_until += step;
        if (step < left[urgent])
            return left[urgent] == NO_DEADLINE ? NO_DEADLINE : room->charged_until + left[urgent] - step;
    }
}

void room_end(Room *room, Ending ending, Seat seat, Events *events)
{
    if (match_outcome(room->match).over)
        return;
    match_end(room->match, ending, seat);
    announce_any_end(room, events);
}

static bool is_seated_in_play(const Room *room, Seat seat, RoomRefusal *refusal)
{
    if (seat != SEAT_FIRST && seat != SEAT_SECOND)
        return room_refuse(refusal, "not-a-player", "Only the two players can do that.");
    return !match_outcome(room->match).over || room_refuse(refusal, "game-over", "The game is over.");
}

bool room_awaits(const Room *room, Seat seat, RoomRefusal *refusal)
{
    return is_seated_in_play(room, seat, refusal) &&
           ((!room->is_waiting && match_turn(room->match).awaited[seat]) ||
            room_refuse(refusal, "not-your-turn", "It is the other side's turn."));
}

bool room_allows_hint(const Room *room, Seat seat, RoomRefusal *refusal)
{
    if (!room_awaits(room, seat, refusal))
        return false;
    return match_hints_left(room->match, seat) != 0 ||
           room_refuse(refusal, "no-hints", "No hints left.%s",
                       room->settings.forbids_undo || room->settings.is_remote ? ""
                                                                               : " Undo is always free.");
}

bool room_allows_review(const Room *room, RoomRefusal *refusal)
{
    const Match *match = room->match;

    if (match->setup.rules->review == NULL)
        return room_refuse(refusal, "no-review", "%s has no review.", match->setup.rules->title);
    if (room->settings.is_remote && !match_outcome(match).over)
        return room_refuse(refusal, "in-progress", "A game can be reviewed once it is over.");
    return match->length > 0 || room_refuse(refusal, "no-moves", "There are no moves to review yet.");
}

bool room_needs_privacy(const Room *room)
{
    const Match *match = room->match;

    return !room->settings.is_remote && match_is_between_people(match) && !match_outcome(match).over &&
           match_turn(match).secret;
}

static bool pass_on_refusal(const Call *call, const Verdict *verdict)
{
    return room_refuse(call->refusal, verdict->refusal, "%s", verdict->text);
}

static void read_actions(const Call *call, TypedActions *typed)
{
    typed_actions_read(call->match, call->seat, call->command, call->room->hints[call->seat], typed);
}

/* A plan is followed for as long as it works: the steps after a lost roll were meant for another position. */
static bool act(const Call *call)
{
    Room *room = call->room;
    const int turn = match_turn(call->match).number;
    TypedActions typed;
    Verdict verdict;

    read_actions(call, &typed);
    for (int i = 0; i < typed.count && match_turn(call->match).number == turn; i++) {
        const uint64_t dice = room->settings.fresh_dice != NULL && call->rules->reseed != NULL
                                  ? room->settings.fresh_dice()
                                  : 0;

        /* Dice that came with a refused action would be in the game but not in its log. */
        verdict = (Verdict){0};
        if ((dice != 0 &&
             !call->rules->preview(call->match->state, call->seat, typed.texts[i], &verdict, NULL)) ||
            !match_act_with_dice(call->match, call->seat, typed.texts[i], dice, &verdict))
            return i > 0 || pass_on_refusal(call, &verdict);
        announce_action(room, &verdict, call->events);
        if (verdict.effect.was_stopped)
            break;
    }
    return true;
}

static bool preview(const Call *call)
{
    const GameState *state = call->match->state;
    Event event = {.kind = EVENT_PREVIEWED, .seat = call->seat};
    Verdict warning = {0};
    TypedActions typed;

    read_actions(call, &typed);
    if (!call->rules->preview(state, call->seat, typed.texts[0], &event.verdict, NULL))
        return pass_on_refusal(call, &event.verdict);
    if (call->match->setup.kids && call->rules->warns != NULL &&
        call->rules->warns(state, call->seat, event.verdict.action, &warning))
        snprintf(event.warning, sizeof event.warning, "%.*s", SENTENCE_SIZE - 1, warning.text);
    publish(call->room, &event, call->events);
    return true;
}

static bool give_hint(const Call *call)
{
    Room *room = call->room;
    const Verdict *hint = &call->command->hint;

    if (!room_allows_hint(room, call->seat, call->refusal))
        return false;
    if (hint->refusal != NULL)
        return pass_on_refusal(call, hint);
    drop_hint(room, call->seat);
    room->hints[call->seat] = malloc(sizeof *hint);
    if (room->hints[call->seat] != NULL)
        *room->hints[call->seat] = *hint;
    call->match->hints_used[call->seat]++;
    publish(room, &(Event){.kind = EVENT_HINTED, .seat = call->seat, .verdict = *hint}, call->events);
    return true;
}

static bool announce_undo(const Call *call, Seat seat, int length_before)
{
    const int count = length_before - call->match->length;

    call->room->revision++;
    call->room->undo_asked_by = NO_SEAT;
    room_close(call->room);
    if (count == 0)
        announce(call->room, call->events, EVENT_UNDONE, seat, "Taken back: the game goes on.");
    else
        announce(call->room, call->events, EVENT_UNDONE, seat, "Taken back: %d %s%s.", count,
                 call->rules->record != NULL ? "move" : "action", count == 1 ? "" : "s");
    return true;
}

static bool refuse_empty_undo(const Call *call)
{
    return room_refuse(call->refusal, "nothing-to-undo", "There is nothing to take back.");
}

static bool undo_by_consent(const Call *call)
{
    Room *room = call->room;
    const Seat other = other_seat(call->seat);
    const int length = call->match->length;

    if (room->undo_asked_by == other)
        return match_undo_turn_of(call->match, other) ? announce_undo(call, other, length)
                                                      : refuse_empty_undo(call);
    if (room->undo_asked_by == call->seat)
        return room_refuse(call->refusal, "already-asked", "You have asked already.");
    if (!match_has_acted(call->match, call->seat))
        return refuse_empty_undo(call);
    room->undo_asked_by = call->seat;
    announce(room, call->events, EVENT_UNDO_ASKED, call->seat, "%s asks to take back a turn.",
             name_of(room, call->seat));
    return true;
}

static bool undo(const Call *call)
{
    const RoomSettings *settings = &call->room->settings;
    const int length = call->match->length;

    if (call->room->undo_asked_by != other_seat(call->seat) && match_retract(call->match, call->seat))
        return announce_undo(call, call->seat, length);
    if (settings->forbids_undo)
        return room_refuse(call->refusal, "no-undo", "Nothing can be taken back in this game.");
    if (settings->is_remote && match_is_between_people(call->match))
        return undo_by_consent(call);
    return match_undo(call->match) ? announce_undo(call, call->seat, length) : refuse_empty_undo(call);
}

static bool offer_draw(const Call *call)
{
    if (!call->rules->allows_draw_offers)
        return room_refuse(call->refusal, "no-draws", "%s has no draws by agreement.", call->rules->title);
    if (call->match->draw_offered_by == call->seat)
        return room_refuse(call->refusal, "already-asked", "Your offer of a draw stands.");
    match_offer_draw(call->match, call->seat);
    if (call->match->draw_offered_by == call->seat)
        announce(call->room, call->events, EVENT_DRAW_OFFERED, call->seat, "%s offers a draw.",
                 name_of(call->room, call->seat));
    announce_any_end(call->room, call->events);
    return true;
}

static bool decline(const Call *call)
{
    Room *room = call->room;
    const bool is_draw = call->match->draw_offered_by == other_seat(call->seat);

    if (is_draw)
        match_decline_draw(call->match);
    else if (room->undo_asked_by == other_seat(call->seat))
        room->undo_asked_by = NO_SEAT;
    else
        return room_refuse(call->refusal, "nothing-offered", "There is nothing to decline.");
    announce(room, call->events, EVENT_DECLINED, call->seat, "%s declines the %s.", name_of(room, call->seat),
             is_draw ? "draw" : "takeback");
    return true;
}

static bool resign(const Call *call)
{
    room_end(call->room, ENDING_RESIGNATION, call->seat, call->events);
    return true;
}

/* At one device a finished game may be taken back too. */
static bool may_send(const Room *room, Seat seat, CommandKind kind, RoomRefusal *refusal)
{
    if (kind == COMMAND_ACT || kind == COMMAND_PREVIEW)
        return room_awaits(room, seat, refusal);
    if (kind == COMMAND_UNDO && !room->settings.is_remote && (seat == SEAT_FIRST || seat == SEAT_SECOND))
        return !match_is_bot(room->match, seat) ||
               room_refuse(refusal, "not-a-player", "A bot takes nothing back.");
    return is_seated_in_play(room, seat, refusal);
}

bool room_handle(Room *room, Seat seat, const RoomCommand *command, Milliseconds now, Events *events,
                 RoomRefusal *refusal)
{
    static bool (*const HANDLERS[COMMAND_KIND_COUNT])(const Call *) = {
        [COMMAND_ACT] = act,       [COMMAND_PREVIEW] = preview, [COMMAND_HINT] = give_hint,
        [COMMAND_UNDO] = undo,     [COMMAND_DRAW] = offer_draw, [COMMAND_DECLINE] = decline,
        [COMMAND_RESIGN] = resign,
    };

    room_tick(room, now, events);
    if (!may_send(room, seat, command->kind, refusal))
        return false;
    if (command->revision != 0 && command->revision != room->revision)
        return room_refuse(refusal, "stale", "The game has moved on.");
    return HANDLERS[command->kind](
        &(Call){room, room->match, room->match->setup.rules, seat, command, events, refusal});
}
