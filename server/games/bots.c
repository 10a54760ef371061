#include "server/games/bots.h"

#include "play/job.h"
#include "play/match_text.h"
#include "server/games/cache.h"
#include "server/games/deadlines.h"
#include "server/games/steps.h"
#include "server/memory.h"
#include "sys/numbers.h"

enum { RETRY = 5 * SECOND };

typedef struct {
    char game[GAME_ID_SIZE];
    Job job;
    bool has_answer;
    RoomCommand answer;
    Milliseconds thinking;
} BotWork;

typedef struct {
    const GameRules *rules;
    GameBot *bot;
} Thinker;

static pthread_mutex_t thinkers_mutex = PTHREAD_MUTEX_INITIALIZER;
static Thinker thinkers[MOST_POOL_THREADS];
static bool is_stopping;

bool bots_are_awaited(const Game *game)
{
    const Seat next = game->terms.bot[0] != '\0' ? match_next_seat(&game->match) : NO_SEAT;

    return next != NO_SEAT && match_is_bot(&game->match, next);
}

Milliseconds bots_due(const Referee *referee, const Game *game)
{
    Job job;

    if (game->terms.bot[0] == '\0' || game->is_bot_thinking || !room_bot_job(&game->room, &job))
        return NO_DEADLINE;
    return game->bot_due + (referee->settings.has_test_clock ? 0 : job_pause(&job, &game->match));
}

void bots_start(Referee *referee, Game *game)
{
    Request *request = request_create(REQUEST_BOT_TURN);
    BotWork *work = request->work = NEW(BotWork);

    COPY_TEXT(work->game, game->id);
    room_bot_job(&game->room, &work->job);
    match_write(&game->match, &request->body);
    game->batch = referee->batch;
    game->is_bot_thinking = true;
    queue_add(&referee->bots.waiting, &request->link);
}

static void replace_thinker(const GameBot *old, Thinker new)
{
    int i = 0;

    pthread_mutex_lock(&thinkers_mutex);
    while (thinkers[i].bot != old)
        i++;
    thinkers[i] = new;
    if (is_stopping && new.bot != NULL &&new.rules->bot_hurry != NULL)
        new.rules->bot_hurry(new.bot);
    pthread_mutex_unlock(&thinkers_mutex);
}

void bots_hurry(void)
{
    pthread_mutex_lock(&thinkers_mutex);
    is_stopping = true;
    for (const Thinker *thinker = thinkers; thinker < thinkers + MOST_POOL_THREADS; thinker++) {
        if (thinker->bot != NULL && thinker->rules->bot_hurry != NULL)
            thinker->rules->bot_hurry(thinker->bot);
    }
    pthread_mutex_unlock(&thinkers_mutex);
}

void bots_work(Request *request)
{
    BotWork *work = request->work;
    Match match;
    Error error;
    GameBot *bot = match_read(text_buffer_text(&request->body), &match, &error)
                       ? job_create_bot(&match, work->job.seat, &error)
                       : NULL;

    if (bot != NULL) {
        const Milliseconds start = clock_now();

        replace_thinker(NULL, (Thinker){match.setup.rules, bot});
        job_run(&work->job, &match, bot, &work->answer);
        replace_thinker(bot, (Thinker){0});
        match.setup.rules->bot_destroy(bot);
        work->thinking = clock_now() - start;
        work->has_answer = true;
    } else {
        fprintf(stderr, "luft-server: no bot for game %s: %s\n", work->game, error.cause);
    }
    match_free(&match);
}

void bots_take_answer(Referee *referee, const Request *request)
{
    const BotWork *work = request->work;
    Game *game = cache_peek(referee, work->game);
    RoomRefusal refusal;
    Job job;

    if (game == NULL)
        return;
    game->batch = referee->batch;
    game->is_bot_thinking = false;
    if (db_has_failed(referee->db))
        return;
    if (room_bot_job(&game->room, &job) && job.revision == work->job.revision && job.kind == work->job.kind) {
        const Milliseconds waited = max_int64(0, referee->now - game->room.charged_until);
        const Milliseconds thinking = min_int64(work->thinking, job.time_left - 1);
        const Step step = {.seat = job.seat,
                           .command = work->answer.kind == COMMAND_ACT    ? "act"
                                      : work->answer.kind == COMMAND_DRAW ? "draw"
                                                                          : "decline",
                           .action = work->answer.text,
                           .at = referee->now,
                           .lag =
                               bots_are_awaited(game) ? waited - clamp_int64(thinking, 0, waited) : waited};

        if (!work->has_answer || !steps_take(referee, game, step, &refusal))
            game->bot_due = referee->now + RETRY;
    }
    deadlines_plan(referee, game);
}
