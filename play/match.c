#include "play/match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/action_list.h"
#include "sys/numbers.h"
#include "sys/words.h"

static GameState *create_state(const MatchSetup *setup, Error *error)
{
    const GameSetup start = {.position = setup->position[0] != '\0' ? setup->position : NULL,
                             .options = setup->options[0] != '\0' ? setup->options : NULL,
                             .seed = setup->seed,
                             .rules_version = setup->rules_version};

    return setup->rules->create(&start, error);
}

/* As they stood after each seat's last action. */
static void rewind_clocks(Match *match)
{
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        match->clocks[seat] = match->setup.clock.base;
        match->spent[seat] = 0;
    }
    for (int i = 0; i < match->length; i++)
        match->clocks[match->log[i].seat] = match->log[i].clock;
}

bool match_begin(Match *match, const MatchSetup *setup, Error *error)
{
    *match = (Match){.setup = *setup, .draw_offered_by = NO_SEAT, .ended_by = NO_SEAT};
    if (setup->rules_version == 0)
        match->setup.rules_version = setup->rules->version;
    rewind_clocks(match);
    match->state = create_state(&match->setup, error);
    return match->state != NULL;
}

void match_free(Match *match)
{
    if (match->state != NULL)
        match->setup.rules->destroy(match->state);
    free(match->log);
    *match = (Match){0};
}

Turn match_turn(const Match *match)
{
    Turn turn = {0};

    match->setup.rules->turn(match->state, &turn);
    return turn;
}

const char *ending_name(Ending ending)
{
    static const char *const NAMES[ENDING_COUNT] = {"none",      "resignation", "timeout",
                                                    "agreement", "abandonment", "aborted"};

    return NAMES[ending];
}

Outcome match_outcome(const Match *match)
{
    const GameRules *rules = match->setup.rules;

    if (match->ending == ENDING_NONE)
        return rules->outcome(match->state);

    Outcome outcome = {.over = true, .winner = NO_SEAT, .cause = ending_name(match->ending)};
    const Seat other = other_seat(match->ended_by);
    if (match->ending == ENDING_RESIGNATION || match->ending == ENDING_ABANDONMENT ||
        (match->ending == ENDING_TIMEOUT && (rules->can_win == NULL || rules->can_win(match->state, other))))
        outcome.winner = other;
    return outcome;
}

const char *outcome_score(Outcome outcome)
{
    static const char *const SCORES[] = {[SEAT_FIRST] = "1-0", [SEAT_SECOND] = "0-1", [NO_SEAT] = "1/2-1/2"};

    return outcome.over ? SCORES[outcome.winner] : "*";
}

Seat match_next_seat(const Match *match)
{
    if (match_outcome(match).over)
        return NO_SEAT;

    const Turn turn = match_turn(match);
    if (turn.awaited[SEAT_FIRST] && turn.awaited[SEAT_SECOND])
        return match_is_bot(match, SEAT_FIRST) && !match_is_bot(match, SEAT_SECOND) ? SEAT_SECOND
                                                                                    : SEAT_FIRST;
    return turn.awaited[SEAT_FIRST] ? SEAT_FIRST : SEAT_SECOND;
}

static bool refuse(Verdict *verdict, const char *code, const char *reason)
{
    verdict->refusal = code;
    snprintf(verdict->text, sizeof verdict->text, "%s", reason);
    return false;
}

static bool grow_log(Match *match)
{
    if (match->length < match->capacity)
        return true;

    const int capacity = match->capacity * 2 + 16;
    LoggedAction *grown = realloc(match->log, (size_t)capacity * sizeof *grown);
    if (grown == NULL)
        return false;
    match->log = grown;
    match->capacity = capacity;
    return true;
}

static bool apply(const GameRules *rules, GameState *state, Seat seat, const char *text, uint64_t dice,
                  Verdict *verdict)
{
    if (dice != 0 && rules->reseed != NULL)
        rules->reseed(state, dice);
    return rules->apply(state, seat, text, verdict);
}

bool match_act(Match *match, Seat seat, const char *text, Verdict *verdict)
{
    return match_act_with_dice(match, seat, text, 0, verdict);
}

bool match_act_with_dice(Match *match, Seat seat, const char *text, uint64_t dice, Verdict *verdict)
{
    *verdict = (Verdict){0};
    if (match_outcome(match).over)
        return refuse(verdict, "game-over", "The game is over.");

    const Turn turn = match_turn(match);
    if (seat == NO_SEAT || !turn.awaited[seat])
        return refuse(verdict, "not-your-turn", "It is the other side's turn.");
    if (!grow_log(match))
        return refuse(verdict, "out-of-memory", "There is not enough memory to go on.");
    if (!apply(match->setup.rules, match->state, seat, text, dice, verdict))
        return false;

    if (match_turn(match).number != turn.number) {
        match->spent[SEAT_FIRST] = match->spent[SEAT_SECOND] = 0;
        /* A secret choice is made by both seats, and is not a move. */
        match->clocks[seat] += turn.secret ? 0 : match->setup.clock.increment;
    }
    if (match->draw_offered_by == other_seat(seat))
        match_decline_draw(match);

    LoggedAction *entry = &match->log[match->length++];
    *entry = (LoggedAction){
        .seat = seat, .turn = turn.number, .secret = turn.secret, .clock = match->clocks[seat], .dice = dice};
    snprintf(entry->text, sizeof entry->text, "%s", verdict->action);
    return true;
}

bool match_shows_action(const Match *match, int index, Seat viewer)
{
    const LoggedAction *entry = &match->log[index];

    return !entry->secret || entry->seat == viewer || entry->turn < match->log[match->length - 1].turn ||
           entry->turn != match_turn(match).number;
}

bool match_has_acted(const Match *match, Seat seat)
{
    for (int i = 0; i < match->length; i++) {
        if (match->log[i].seat == seat)
            return true;
    }
    return false;
}

static bool take_opening_action(void *match, const char *action, Verdict *verdict)
{
    return match_act(match, match_turn(match).awaited[SEAT_FIRST] ? SEAT_FIRST : SEAT_SECOND, action,
                     verdict);
}

bool match_play_opening(Match *match, const char *text, Error *error)
{
    const char *separators = strchr(text, ';') != NULL ? SEPARATOR_OF_PHRASES : SEPARATORS_OF_WORDS;

    if (!action_list_play(text, separators, take_opening_action, match, error))
        return false;
    for (int i = 0; i < match->length; i++)
        match->log[i].clock = match->setup.clock.base;
    rewind_clocks(match);
    return true;
}

/* Builds the game again from its first `length` actions. */
static bool replay(Match *match, int length)
{
    const GameRules *rules = match->setup.rules;
    Error error;
    GameState *state = create_state(&match->setup, &error);

    if (state == NULL)
        return false;
    for (int i = 0; i < length; i++) {
        Verdict verdict = {0};

        if (!apply(rules, state, match->log[i].seat, match->log[i].text, match->log[i].dice, &verdict)) {
            rules->destroy(state);
            return false;
        }
    }
    if (match->state != NULL)
        rules->destroy(match->state);
    match->state = state;
    match->length = length;
    return true;
}

bool match_copy(Match *copy, const Match *match, Error *error)
{
    *copy = *match;
    copy->state = NULL;
    copy->capacity = match->length + 1;
    copy->log = calloc((size_t)copy->capacity, sizeof *copy->log);
    if (copy->log != NULL && match->length > 0)
        memcpy(copy->log, match->log, (size_t)match->length * sizeof *copy->log);
    return (copy->log != NULL && replay(copy, match->length)) || FAIL(error, "out of memory");
}

/* Where in the log the last turn begins in which this seat acted, or with NO_SEAT any person; or -1. */
static int start_of_last_turn(const Match *match, Seat seat)
{
    int start = match->length - 1;

    while (start >= 0 &&
           (seat == NO_SEAT ? match_is_bot(match, match->log[start].seat) : match->log[start].seat != seat))
        start--;
    while (start > 0 && match->log[start - 1].turn == match->log[start].turn)
        start--;
    return start;
}

bool match_retract(Match *match, Seat seat)
{
    const int start = start_of_last_turn(match, seat);

    return match->setup.rules->retracts_turns && !match_outcome(match).over && start >= 0 &&
           match->log[start].turn == match_turn(match).number && replay(match, start);
}

bool match_undo(Match *match)
{
    return match_undo_turn_of(match, NO_SEAT);
}

bool match_undo_turn_of(Match *match, Seat seat)
{
    const int start = start_of_last_turn(match, seat);

    if (match->ending == ENDING_NONE && (start < 0 || !replay(match, start)))
        return false;
    if (match->ending == ENDING_NONE || match->ending == ENDING_TIMEOUT)
        rewind_clocks(match);
    match->ending = ENDING_NONE;
    match->ended_by = NO_SEAT;
    match->undos_used++;
    match_decline_draw(match);
    return true;
}

void match_end(Match *match, Ending ending, Seat seat)
{
    if (match_outcome(match).over)
        return;
    match->ending = ending;
    match->ended_by = seat;
    match_decline_draw(match);
}

void match_offer_draw(Match *match, Seat seat)
{
    if (match->draw_offered_by == other_seat(seat))
        match_end(match, ENDING_AGREEMENT, seat);
    else if (match->setup.rules->allows_draw_offers)
        match->draw_offered_by = seat;
}

void match_decline_draw(Match *match)
{
    match->draw_offered_by = NO_SEAT;
}

int match_hints_left(const Match *match, Seat seat)
{
    return match->setup.hints == UNLIMITED_HINTS ? UNLIMITED_HINTS
                                                 : max_int(0, match->setup.hints - match->hints_used[seat]);
}

static bool has_finished_a_turn(const Match *match, Seat seat, const Turn *turn)
{
    for (int i = 0; i < match->length && match->log[i].turn != turn->number; i++) {
        if (match->log[i].seat == seat)
            return true;
    }
    return false;
}

static Milliseconds limit_by_rule(const Match *match, const Turn *turn)
{
    return turn->limit_needs_clock && !match_has_clock(match) ? 0 : turn->time_limit;
}

Milliseconds match_time_left(const Match *match, Seat seat)
{
    const TimeControl *control = &match->setup.clock;
    const Turn turn = match_turn(match);
    Milliseconds limit = limit_by_rule(match, &turn);

    if (limit == 0)
        limit = has_finished_a_turn(match, seat, &turn) ? control->turn_limit : control->first_turn_limit;

    const Milliseconds left = limit > 0 ? max_int64(0, limit - match->spent[seat]) : NO_DEADLINE;
    return match_has_clock(match) ? min_int64(left, match->clocks[seat]) : left;
}

static bool act_by_default(Match *match, Seat seat, Verdict *verdict)
{
    const GameRules *rules = match->setup.rules;
    const Turn turn = match_turn(match);
    char action[ACTION_SIZE] = "";

    if (rules->overdue_action == NULL || limit_by_rule(match, &turn) == 0 ||
        (match_has_clock(match) && match->clocks[seat] == 0))
        return false;
    rules->overdue_action(match->state, seat, action);
    return match_act(match, seat, action, verdict);
}

bool match_spend(Match *match, Seat seat, Milliseconds elapsed, Verdict *verdict)
{
    const Milliseconds left = match_time_left(match, seat);

    if (left == NO_DEADLINE || match_outcome(match).over)
        return false;

    const Milliseconds charged = clamp_int64(elapsed, 0, left);
    match->spent[seat] += charged;
    if (match_has_clock(match))
        match->clocks[seat] -= charged;
    if (charged < left)
        return false;
    if (!act_by_default(match, seat, verdict)) {
        *verdict = (Verdict){0};
        match_end(match, ENDING_TIMEOUT, seat);
    }
    return true;
}
