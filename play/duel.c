#include "play/duel.h"

#include <stdio.h>
#include <string.h>

#include "sys/numbers.h"

/* A position may be so near its end that no random opening leaves a game to play. */
enum { OPENING_TRIES = 20 };

static uint64_t derived_seed(uint64_t seed, int index)
{
    return rng_mix(rng_mix(seed) + (uint64_t)index);
}

static bool play_choice(Match *match, Seat seat, const char *action, Error *error)
{
    Verdict verdict;

    return match_act(match, seat, action, &verdict) ||
           FAIL(error, "a bot chose '%s', which was refused: %s", action, verdict.text);
}

static bool play_random_turns(Match *match, int turns, Error *error)
{
    const GameRules *rules = match->setup.rules;
    const int last = match_turn(match).number + turns;
    const char *level = rules->duel_opening_bot != NULL ? rules->duel_opening_bot : "random";
    GameBot *bot = rules->bot_create(level, match->setup.seed, error);
    bool played = bot != NULL;

    while (played && !match_outcome(match).over && match_turn(match).number < last) {
        const Seat seat = match_next_seat(match);
        char action[ACTION_SIZE] = "";

        rules->bot_choose(bot, match->state, seat, 0, action);
        played = play_choice(match, seat, action, error);
    }
    if (bot != NULL)
        rules->bot_destroy(bot);
    return played;
}

static bool play_opening(const Duel *duel, int number, Match *match, Error *error)
{
    MatchSetup setup = {.rules = duel->rules};

    snprintf(setup.position, sizeof setup.position, "%s", duel->position != NULL ? duel->position : "");
    snprintf(setup.options, sizeof setup.options, "%s", duel->options != NULL ? duel->options : "");
    for (int bot = 0; bot < DUEL_BOTS; bot++)
        snprintf(setup.players[(bot + number) % SEAT_COUNT].bot, NAME_SIZE, "%s", duel->bots[bot]);
    for (int attempt = 0; attempt < OPENING_TRIES; attempt++) {
        setup.seed = derived_seed(derived_seed(duel->seed, number / 2), attempt);
        if (!match_begin(match, &setup, error) ||
            !play_random_turns(match, duel->rules->duel_opening_turns, error))
            return false;
        if (!match_outcome(match).over)
            return true;
        match_free(match);
    }
    return match_begin(match, &setup, error);
}

static bool play_out(const Duel *duel, Match *match, GameBot *const bots[], BotEffort *const efforts[],
                     Error *error)
{
    int last_turn[SEAT_COUNT] = {-1, -1};

    for (Seat seat; (seat = match_next_seat(match)) != NO_SEAT;) {
        const int turn = match_turn(match).number;
        const int64_t started = duel->cpu_microseconds();
        char action[ACTION_SIZE] = "";

        duel->rules->bot_choose(bots[seat], match->state, seat, 0, action);

        const int64_t taken = duel->cpu_microseconds() - started;
        efforts[seat]->decisions++;
        efforts[seat]->turns += turn != last_turn[seat];
        efforts[seat]->microseconds += taken;
        efforts[seat]->slowest = max_int64(efforts[seat]->slowest, taken);
        last_turn[seat] = turn;
        if (!play_choice(match, seat, action, error))
            return false;
    }
    return true;
}

static void count_outcome(DuelTally *tally, Outcome outcome, Seat first_bot)
{
    int cause = 0;

    if (outcome.winner == NO_SEAT) {
        tally->draws++;
    } else {
        tally->seat_wins[outcome.winner]++;
        *(outcome.winner == first_bot ? &tally->wins : &tally->losses) += 1;
    }
    while (cause < tally->cause_count && strcmp(tally->causes[cause].name, outcome.cause) != 0)
        cause++;
    if (cause == MAX_DUEL_CAUSES)
        return;
    tally->cause_count = max_int(tally->cause_count, cause + 1);
    tally->causes[cause].name = outcome.cause;
    tally->causes[cause].games++;
}

static void count_measures(DuelTally *tally, const Match *match)
{
    Measure measures[MAX_MEASURES];

    if (match->setup.rules->measure == NULL)
        return;
    tally->total_count = match->setup.rules->measure(match->state, measures);
    for (int i = 0; i < tally->total_count; i++)
        tally->totals[i] = (Measure){measures[i].name, tally->totals[i].value + measures[i].value};
}

bool duel_play_game(const Duel *duel, int number, Match *match, DuelTally *tally, Error *error)
{
    GameBot *bots[SEAT_COUNT] = {NULL, NULL};
    BotEffort *efforts[SEAT_COUNT] = {&tally->effort[number % 2], &tally->effort[1 - number % 2]};
    bool played = play_opening(duel, number, match, error);

    for (int bot = 0; played && bot < DUEL_BOTS; bot++) {
        const int seat = (bot + number) % SEAT_COUNT;

        bots[seat] = duel->rules->bot_create(duel->bots[bot],
                                             derived_seed(~duel->seed, number * DUEL_BOTS + bot), error);
        played = bots[seat] != NULL;
    }
    played = played && play_out(duel, match, bots, efforts, error);
    if (played) {
        count_outcome(tally, match_outcome(match), (Seat)(number % SEAT_COUNT));
        count_measures(tally, match);
    }
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        if (bots[seat] != NULL)
            duel->rules->bot_destroy(bots[seat]);
    }
    return played;
}
