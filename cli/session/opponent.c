#include <stdatomic.h>
#include <stdio.h>

#include "cli/session/state.h"
#include "sys/numbers.h"
#include "sys/thread.h"

/* An instant reply is hard to follow, and a turn of many actions has commentary to read. */
static const Milliseconds SHORTEST_REPLY = 350;
static const Milliseconds BETWEEN_ACTIONS = 900;
static const Milliseconds POLL_INTERVAL = 2;

/* The bot thinks on a thread of its own, so that the clocks keep ticking and Ctrl-C is heard. */
typedef struct {
    const Match *match;
    GameBot *bot;
    Seat seat;
    Milliseconds time_left;
    char action[ACTION_SIZE];
    atomic_bool done;
} Thought;

static void *think(void *argument)
{
    Thought *thought = argument;

    thought->match->setup.rules->bot_choose(thought->bot, thought->match->state, thought->seat,
                                            thought->time_left, thought->action);
    thought->done = true;
    return NULL;
}

static void await(Session *session, Thought *thought)
{
    char activity[2 * NAME_SIZE];
    pthread_t thread;

    snprintf(activity, sizeof activity, "%s is thinking...", session->rules->seat_names[thought->seat]);
    if (!thread_start(&thread, think, thought)) {
        think(thought);
        return;
    }
    while (!thought->done) {
        session->leaving = !terminal_keep_alive(session->terminal, activity);
        if (session->leaving && session->rules->bot_hurry != NULL)
            session->rules->bot_hurry(thought->bot);
        clock_sleep(POLL_INTERVAL);
    }
    thread_join(thread);
}

static Milliseconds pause_before(const Match *match, Seat seat)
{
    if (match->length == 0 || match_turn(match).secret)
        return 0;
    return match->log[match->length - 1].seat == seat ? BETWEEN_ACTIONS : SHORTEST_REPLY;
}

bool session_let_bot_act(Session *session, Seat seat, Error *error)
{
    Match *match = session->match;
    Thought thought = {.match = match, .bot = session->bots[seat], .seat = seat};
    Verdict verdict;

    if (match_has_clock(match))
        thought.time_left = max_int64(match_time_left(match, seat), 1);
    session_show(session);

    const Milliseconds started = clock_now();
    await(session, &thought);
    if (session->leaving)
        return true;

    const Milliseconds taken = clock_now() - started;
    terminal_linger(session->terminal, pause_before(match, seat) - taken);
    if (!match_spend(match, seat, taken, &verdict) && !match_act(match, seat, thought.action, &verdict))
        return FAIL(error, "the computer chose '%s', which was refused: %s", thought.action, verdict.text);
    if (match->ending != ENDING_TIMEOUT)
        session_report_action(session, seat, &verdict);
    return true;
}
