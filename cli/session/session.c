#include "cli/session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/session/state.h"

static const struct {
    const char *cause;
    const char *explanation;
} DRAWS[] = {
    {"stalemate", "The side to move has no legal move, and is not in check."},
    {"repetition", "The same position has come up three times."},
    {"fifty-moves", "Fifty moves each have passed with no capture or pawn move."},
    {"insufficient-material", "Too few pieces are left to give checkmate."},
    {"timeout", "Time ran out, but the other side could not have won."},
};

static void warn_at_terminal(void *terminal, const Error *error)
{
    terminal_warn(terminal, error);
}

StoreListener session_store_listener(Terminal *terminal)
{
    return (StoreListener){terminal, warn_at_terminal};
}

/* Saved before it is told: what the player has seen is on the disk. */
void session_report_action(Session *session, Seat seat, const Verdict *verdict)
{
    const Match *match = session->match;
    const char *side = session->rules->seat_names[seat];

    session_save(session);
    if (verdict->text[0] != '\0')
        terminal_say(session->terminal, TONE_PLAIN, "%s", verdict->text);
    else if (!match->log[match->length - 1].secret)
        terminal_say(session->terminal, match_is_bot(match, seat) ? TONE_PLAIN : TONE_QUIET, "%s plays %s.",
                     side, verdict->action);
    else if (session_is_shared(session) && !match_turn(match).awaited[seat])
        terminal_say(session->terminal, TONE_PLAIN, "%s has chosen in secret.", side);
}

Answer session_ask(Session *session, Question question)
{
    Match *match = session->match;
    const Seat seat = session->seat;
    Verdict verdict;

    question.time_left = session_is_over(session) ? NO_DEADLINE : match_time_left(match, seat);
    question.timed = question.time_left != NO_DEADLINE;
    question.pages_are_free = !match_has_clock(match);
    session_show(session);

    Answer answer = terminal_ask(session->terminal, &question);
    session->proposal[0] = '\0';
    session->leaving = answer.kind == ANSWER_CLOSED;
    if (match_spend(match, seat, answer.waited, &verdict)) {
        answer.kind = ANSWER_TIMEOUT;
        terminal_say(session->terminal, TONE_BAD, "%s has run out of time.",
                     session->rules->seat_names[seat]);
        if (match->ending != ENDING_TIMEOUT)
            session_report_action(session, seat, &verdict);
    }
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
        const bool hidden = session_must_hide(session);
        const char *side = session->rules->seat_names[session->seat];
        const bool named = hidden && strstr(turn.prompt, side) == NULL;

        snprintf(prompt, sizeof prompt, "%s%s%s", named ? side : "", named ? ": " : "", turn.prompt);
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

    const Answer answer = session_ask(session, question);
    if (answer.kind == ANSWER_LINE && !session_obey(session, answer.text))
        session_try_action(session, answer.text);
}

static void say_who_won(const Session *session, Outcome outcome)
{
    const int points = saved_game_points(session->match);
    const char *explanation = "";

    for (int i = 0; i < COUNT_OF(DRAWS); i++) {
        if (strcmp(outcome.cause, DRAWS[i].cause) == 0)
            explanation = DRAWS[i].explanation;
    }
    if (outcome.winner == NO_SEAT)
        terminal_say(session->terminal, TONE_PLAIN, "It is a draw. %s", explanation);
    else if (session_is_shared(session) || outcome.winner != session->seat)
        terminal_say(session->terminal, TONE_PLAIN, "%s wins.%s", session->rules->seat_names[outcome.winner],
                     session->match->setup.kids ? " Good try! Type undo to try another way." : "");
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
    } else if (game_has_pgn(session->match)) {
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

        if (next == NO_SEAT && !session->announced) {
            announce_result(session);
        } else if (next != NO_SEAT && session->bots[next] != NULL) {
            sound = session_let_bot_act(session, next, error);
        } else {
            session->seat = next != NO_SEAT ? next : session->seat;
            take_order(session);
        }
    }
    say_farewell(session);
    return sound;
}

/* A resumed bot does not repeat the random choices with which it began. */
static bool create_bots(Session *session, Error *error)
{
    const MatchSetup *setup = &session->match->setup;

    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        const uint64_t seed = rng_mix(~setup->seed) + (uint64_t)session->match->length * SEAT_COUNT + seat;

        if (!match_is_bot(session->match, seat))
            continue;
        session->bots[seat] = session->rules->bot_create(setup->players[seat].bot, seed, error);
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
    session->rules = match->setup.rules;
    session->options = *options;
    session->id = id;
    session->filed = options->already_filed;
    session->seat = session->facing = match_is_bot(match, SEAT_FIRST) ? SEAT_SECOND : SEAT_FIRST;

    const bool played = create_bots(session, error) && play(session, error);
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        if (session->bots[seat] != NULL)
            session->rules->bot_destroy(session->bots[seat]);
    }
    free(session);
    return played;
}
