#include "cli/session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/session/state.h"
#include "play/outcome_words.h"
#include "play/points.h"
#include "sys/numbers.h"

static void warn_at_terminal(void *terminal, const Error *error)
{
    terminal_warn(terminal, error);
}

StoreListener session_store_listener(Terminal *terminal)
{
    return (StoreListener){terminal, warn_at_terminal};
}

/* Two people at one keyboard are told whose secret is in. A bot's needs no word. */
static void tell_action(const Session *session, const Event *event)
{
    const Match *match = session->match;
    const bool is_plain = event->is_notable || event->is_secret || match_is_bot(match, event->seat);

    if (event->is_notable || !event->is_secret || match_is_between_people(match))
        terminal_say(session->terminal, is_plain ? TONE_PLAIN : TONE_QUIET, "%s", event->verdict.text);
}

/* Saved before it is told: what the player has seen is on the disk. */
static void tell_events(Session *session)
{
    for (int i = 0; i < session->events.count; i++) {
        const Event *event = &session->events.items[i];

        if (event->kind == EVENT_UNDONE)
            session_reopen(session);
        if (event->kind == EVENT_ACTED || event->kind == EVENT_UNDONE || event->kind == EVENT_HINTED)
            session_save(session);
        if (event->kind == EVENT_ACTED)
            tell_action(session, event);
        else if (event->kind == EVENT_HINTED)
            terminal_say(session->terminal, TONE_PLAIN, "Hint: %s", event->verdict.text);
        else if (event->kind == EVENT_UNDONE || event->kind == EVENT_DECLINED ||
                 event->kind == EVENT_TIME_RAN_OUT)
            terminal_say(session->terminal, event->kind == EVENT_TIME_RAN_OUT ? TONE_BAD : TONE_PLAIN, "%s",
                         event->verdict.text);
    }
}

bool session_handle(Session *session, Seat seat, const RoomCommand *command, RoomRefusal *refusal)
{
    events_clear(&session->events);

    const bool handled = room_handle(&session->room, seat, command, session->now, &session->events, refusal);
    tell_events(session);
    return handled;
}

bool session_send(Session *session, CommandKind kind)
{
    RoomRefusal refusal;
    const bool handled = session_handle(session, session->seat, &(RoomCommand){.kind = kind}, &refusal);

    if (!handled)
        terminal_say(session->terminal, TONE_BAD, "%s", refusal.text);
    return handled;
}

/* A full screen clears its messages at each answer. */
static void keep_hint_in_view(const Session *session)
{
    const Verdict *hint = session->room.hints[session->seat];
    const bool was_just_given = session->events.count > 0 && session->events.items[0].kind == EVENT_HINTED;

    if (hint != NULL && !was_just_given && terminal_is_full_screen(session->terminal))
        terminal_say(session->terminal, TONE_QUIET, "Hint: %s", hint->text);
}

Reply session_ask(Session *session, Question question)
{
    Match *match = session->match;

    question.time_left = session_is_over(session) ? NO_DEADLINE : match_time_left(match, session->seat);
    question.timed = question.time_left != NO_DEADLINE;
    question.pages_are_free = !match_has_clock(match);
    session_show(session);

    Reply answer = terminal_ask(session->terminal, &question);
    session->proposal[0] = '\0';
    session->leaving = answer.kind == ANSWER_CLOSED;
    session->now += min_int64(answer.waited, question.time_left);
    events_clear(&session->events);
    room_tick(&session->room, session->now, &session->events);
    tell_events(session);
    if (session->events.count > 0)
        answer.kind = ANSWER_TIMEOUT;
    return answer;
}

static void take_order(Session *session)
{
    const Turn turn = match_turn(session->match);
    Question question = {.prompt = session->rules->review != NULL ? "Game over: review, undo or quit"
                                                                  : "Game over: undo or quit",
                         .commands = session->rules->review != NULL ? "review undo moves flip save help quit"
                                                                    : "undo moves flip save help quit",
                         .optional = true};
    char prompt[2 * SENTENCE_SIZE];

    if (!session_is_over(session)) {
        const bool hidden = room_needs_privacy(&session->room);
        const char *side = session->rules->seat_names[session->seat];
        const bool named = hidden && strstr(turn.prompt, side) == NULL;

        snprintf(prompt, sizeof prompt, "%s%s%s", named ? side : "", named ? ": " : "", turn.prompt);
        keep_hint_in_view(session);
        session->actions.count = 0;
        session->rules->actions(session->match->state, session->seat, &session->actions);
        question = (Question){.prompt = prompt,
                              .secret = hidden,
                              .actions = &session->actions,
                              .seat = session->seat,
                              .commands = session->rules->allows_draw_offers
                                              ? "hint undo rules flip draw resign help quit"
                                              : "hint undo rules flip resign help quit"};
    }

    const Reply answer = session_ask(session, question);
    if (answer.kind == ANSWER_LINE && !session_obey(session, answer.text))
        session_try_action(session, answer.text);
}

static void say_who_won(const Session *session, Outcome outcome)
{
    const int points = match_points(session->match);

    if (outcome.winner == NO_SEAT || outcome.winner != match_challenger(session->match))
        terminal_say(session->terminal, TONE_PLAIN, "%s%s", outcome_words(session->match).text,
                     session->match->setup.kids && outcome.winner != NO_SEAT
                         ? " Good try! Type undo to try another way."
                         : "");
    else if (points > 0 && !session->options.already_filed)
        terminal_say(session->terminal, TONE_GOOD, "You win, and earn %d point%s!", points,
                     points == 1 ? "" : "s");
    else
        terminal_say(session->terminal, TONE_GOOD, "You win! Well played.");
}

static void announce_result(Session *session)
{
    const Outcome outcome = match_outcome(session->match);

    session->announced = true;
    session_save(session);
    session_show(session);
    terminal_print_scene(session->terminal);
    say_who_won(session, outcome);
    if (session->options.finished != NULL && !session->options.already_filed)
        session->options.finished(session->options.context, session->match);
    terminal_say(session->terminal, TONE_GOOD, "Result: %s, %s", outcome_score(outcome), outcome.cause);
}

static void welcome(const Session *session)
{
    Terminal *terminal = session->terminal;
    const bool pointing = terminal_is_full_screen(terminal);

    if (session->options.welcome != NULL) {
        terminal_say(terminal, TONE_PLAIN, "%s", session->options.welcome);
    } else if (session_is_over(session)) {
        return;
    } else if (match_has_pgn(session->match)) {
        terminal_say(terminal, TONE_PLAIN, "%s",
                     pointing ? "Click a piece, or use the arrow keys and Enter, or type a move such as e2e4."
                              : "Type a move such as e4, Nf3 or g1f3, or help.");
        terminal_say(terminal, TONE_PLAIN, "New to chess? Type rules.");
    } else {
        terminal_say(terminal, TONE_PLAIN, "New to %s? Type rules to learn it, and help for what to type.",
                     session->rules->title);
    }
}

static void say_farewell(Session *session)
{
    const Outcome outcome = match_outcome(session->match);
    const char *command = session->options.resume_command;
    const bool saved = session_save(session);

    session_show(session);
    if (outcome.over)
        terminal_set_farewell(
            session->terminal, "%s%s%sResult: %s, %s",
            saved ? "" : "The game was not saved: ", saved ? "" : session->store_error.cause,
            saved ? "" : "\n", outcome_score(outcome), outcome.cause);
    else if (saved)
        terminal_set_farewell(session->terminal, "The game is saved. To go on with it: %s",
                              command != NULL ? command : "luft play --resume");
    else
        terminal_set_farewell(session->terminal, "The game was not saved: %s", session->store_error.cause);
}

static bool play(Session *session, Error *error)
{
    bool sound = true;

    welcome(session);
    session_save(session);
    while (sound && !(session->leaving && (session->announced || !session_is_over(session)))) {
        const Seat next = match_next_seat(session->match);
        Job job;

        if (next == NO_SEAT && !session->announced) {
            announce_result(session);
        } else if (room_bot_job(&session->room, &job)) {
            sound = session_run_bot(session, &job, error);
        } else {
            session->seat = next != NO_SEAT ? next : session->seat;
            take_order(session);
        }
    }
    say_farewell(session);
    return sound;
}

static bool create_bots(Session *session, Error *error)
{
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        if (!match_is_bot(session->match, seat))
            continue;
        session->bots[seat] = job_create_bot(session->match, seat, error);
        if (session->bots[seat] == NULL)
            return false;
    }
    return true;
}

bool session_run(Terminal *terminal, Store *store, Match *match, GameId id, const SessionOptions *options,
                 Error *error)
{
    Session *session = calloc(1, sizeof *session);

    if (session == NULL)
        return FAIL(error, "out of memory");
    session->terminal = terminal;
    session->store = store;
    session->match = match;
    room_open(&session->room, match, (RoomSettings){0}, session->now);
    session->rules = match->setup.rules;
    session->options = *options;
    session->id = id;
    if (match->setup.origin[0] == '\0')
        snprintf(match->setup.origin, NAME_SIZE, "%s", id.text);
    session->filed = options->already_filed;
    session->seat = session->facing = match_is_bot(match, SEAT_FIRST) ? SEAT_SECOND : SEAT_FIRST;

    const bool played = create_bots(session, error) && play(session, error);
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        if (session->bots[seat] != NULL)
            session->rules->bot_destroy(session->bots[seat]);
    }
    room_close(&session->room);
    events_free(&session->events);
    free(session);
    return played;
}
