/* A room's slow work, for a worker to call. */
#include <string.h>

#include "play/job.h"
#include "web/wasm/job_answer.h"
#include "web/wasm/saved_match.h"

/* A bot keeps its table and its plan for as long as it is asked about the same game. */
static GameBot *bot_for(const Match *match, Seat seat, Error *error)
{
    static GameBot *bot;
    static MatchSetup served;
    static Seat served_seat;
    const MatchSetup *setup = &match->setup;

    if (bot != NULL && served.rules == setup->rules && served.seed == setup->seed && served_seat == seat &&
        strcmp(served.players[seat].bot, setup->players[seat].bot) == 0)
        return bot;
    if (bot != NULL)
        served.rules->bot_destroy(bot);
    served = *setup;
    served_seat = seat;
    bot = job_create_bot(match, seat, error);
    return bot;
}

static bool run(const Job *job, const Match *match, Json *reply, Error *error)
{
    GameBot *bot = job->kind == JOB_HINT ? NULL : bot_for(match, job->seat, error);
    RoomCommand answer;

    if (job->kind != JOB_HINT && bot == NULL)
        return false;
    job_run(job, match, bot, &answer);
    job_answer_write(&answer, reply);
    return true;
}

EXPORTED_CALL(job_run)
{
    const Job job = {.kind = (JobKind)request_integer(request, "kind", JOB_ACT),
                     .seat = (Seat)request_integer(request, "seat", SEAT_FIRST),
                     .revision = (int)request_integer(request, "revision", 0),
                     .time_left = request_integer(request, "time_left", 0)};
    Match match;
    const bool done = request_match(request, &match, error) && run(&job, &match, reply, error);

    match_free(&match);
    return done;
}

/* Makes the bot before it is needed, so that its files come while the person thinks. */
EXPORTED_CALL(bot_prepare)
{
    Match match;
    const bool done = request_match(request, &match, error) &&
                      bot_for(&match, (Seat)request_integer(request, "seat", SEAT_FIRST), error) != NULL;

    match_free(&match);
    return done;
}
