#include "play/job.h"

#include "games/chess/advice.h"
#include "play/campaign.h"
#include "sys/numbers.h"

/* An instant reply is hard to follow, and a turn of many actions has commentary to read. */
static const Milliseconds SHORTEST_REPLY = 350;
static const Milliseconds BETWEEN_ACTIONS = 900;

bool room_bot_job(const Room *room, Job *job)
{
    const Match *match = room->match;
    const Seat offered_to = match->draw_offered_by == NO_SEAT ? NO_SEAT : other_seat(match->draw_offered_by);
    const Seat next = match_next_seat(match);

    if (next == NO_SEAT)
        return false;
    if (offered_to != NO_SEAT && match_is_bot(match, offered_to))
        *job = (Job){JOB_ANSWER_DRAW, offered_to, room->revision, 0};
    else
        *job = (Job){JOB_ACT, next, room->revision,
                     match_has_clock(match) ? max_int64(match_time_left(match, next), 1) : 0};
    return match_is_bot(match, job->seat);
}

bool room_hint_job(const Room *room, Seat seat, Job *job, RoomRefusal *refusal)
{
    *job = (Job){JOB_HINT, seat, room->revision, 0};
    return room_allows_hint(room, seat, refusal);
}

/* A resumed bot does not repeat the random choices with which it began. */
GameBot *job_create_bot(const Match *match, Seat seat, Error *error)
{
    const MatchSetup *setup = &match->setup;
    const uint64_t seed = rng_mix(~setup->seed) + (uint64_t)match->length * SEAT_COUNT + seat;

    return setup->rules->bot_create(setup->players[seat].bot, seed, error);
}

void job_run(const Job *job, const Match *match, GameBot *bot, RoomCommand *answer)
{
    const GameRules *rules = match->setup.rules;

    *answer = (RoomCommand){.revision = job->revision};
    switch (job->kind) {
    case JOB_ACT:
        answer->kind = COMMAND_ACT;
        rules->bot_choose(bot, match->state, job->seat, job->time_left, answer->text);
        break;
    case JOB_ANSWER_DRAW:
        answer->kind =
            rules->bot_accepts_draw != NULL && rules->bot_accepts_draw(bot, match->state, job->seat)
                ? COMMAND_DRAW
                : COMMAND_DECLINE;
        break;
    case JOB_HINT:
        answer->kind = COMMAND_HINT;
        if (campaign_stage_of(match) != NULL)
            chess_hint_for_lesson(match->state, campaign_stage_of(match)->topic, &answer->hint);
        else
            rules->hint(match->state, job->seat, &answer->hint);
        break;
    }
}

Milliseconds job_pause(const Job *job, const Match *match)
{
    if (job->kind != JOB_ACT || match->length == 0 || match_turn(match).secret)
        return 0;
    return match->log[match->length - 1].seat == job->seat ? BETWEEN_ACTIONS : SHORTEST_REPLY;
}
