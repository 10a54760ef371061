#include <stdatomic.h>
#include <stdio.h>

#include "cli/session/state.h"
#include "sys/thread.h"

static const Milliseconds POLL_INTERVAL = 2;

/* The bot thinks on a thread of its own, so that the clocks keep ticking and Ctrl-C is heard. */
typedef struct {
    const Job *job;
    const Match *match;
    GameBot *bot;
    RoomCommand answer;
    atomic_bool done;
} BotJob;

static void *think(void *argument)
{
    BotJob *running = argument;

    job_run(running->job, running->match, running->bot, &running->answer);
    running->done = true;
    return NULL;
}

static void await(Session *session, BotJob *running)
{
    char activity[2 * NAME_SIZE];
    pthread_t thread;

    snprintf(activity, sizeof activity, "%s is thinking...", session->rules->seat_names[running->job->seat]);
    if (!thread_start(&thread, think, running)) {
        think(running);
        return;
    }
    while (!running->done) {
        session->leaving = !terminal_keep_alive(session->terminal, activity);
        if (session->leaving && session->rules->bot_hurry != NULL)
            session->rules->bot_hurry(running->bot);
        clock_sleep(POLL_INTERVAL);
    }
    thread_join(thread);
}

bool session_run_bot(Session *session, const Job *job, Error *error)
{
    BotJob running = {.job = job, .match = session->match, .bot = session->bots[job->seat]};
    RoomRefusal refusal;

    session_show(session);

    const Milliseconds started = clock_now();
    await(session, &running);
    if (session->leaving)
        return true;

    const Milliseconds taken = clock_now() - started;
    terminal_linger(session->terminal, job_pause(job, session->match) - taken);
    session->now += job->kind == JOB_ACT ? taken : 0;
    /* If its time has run out meanwhile, the game has moved on without it. */
    return session_handle(session, job->seat, &running.answer, &refusal) ||
           session->room.revision != job->revision ||
           FAIL(error, "the computer chose '%.100s', which was refused: %s", running.answer.text,
                refusal.text);
}
