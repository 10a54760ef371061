#include <stdio.h>
#include <string.h>

#include "cli/session/state.h"

static const Choice PROMOTIONS[] = {
    {"queen", "q =q"}, {"rook", "r =r"}, {"bishop", "b =b"}, {"knight", "n =n k"}, {0}};
static const char PROMOTION_LETTERS[] = "QRBN";

static const Choice YES_FIRST[] = {{"yes", "y ok"}, {"no", "n cancel"}, {0}};
static const Choice NO_FIRST[] = {{"no", "n cancel"}, {"yes", "y ok"}, {0}};

int session_choose(Session *session, const char *prompt, const Choice *choices)
{
    const Answer answer = session_ask(session, (Question){.prompt = prompt, .choices = choices});

    if (answer.kind == ANSWER_LINE)
        terminal_put_back(session->terminal, answer.text);
    return answer.kind == ANSWER_CHOICE ? answer.choice : -1;
}

static void report_refusal(Session *session, const char *typed, const Verdict *verdict)
{
    const char *order = strcmp(verdict->refusal, "unreadable") == 0 ? session_nearest_order(typed) : NULL;

    /* The code is for scripts. */
    if (terminal_is_full_screen(session->terminal) || session->match->setup.kids)
        terminal_say(session->terminal, TONE_BAD, "%s", verdict->text);
    else
        terminal_say(session->terminal, TONE_BAD, "%s [%s]", verdict->text, verdict->refusal);
    if (order != NULL)
        terminal_say(session->terminal, TONE_PLAIN, "Did you mean '%s'?", order);
}

static bool preview(const Session *session, const char *text, Verdict *verdict)
{
    *verdict = (Verdict){0};
    return session->rules->preview(session->match->state, session->seat, text, verdict, NULL);
}

enum { MOST_PROMOTIONS_AN_ACTION = 2 };

static bool needs_promotion(const Session *session, const char *text)
{
    Verdict verdict;

    return !preview(session, text, &verdict) && verdict.refusal != NULL &&
           strcmp(verdict.refusal, REFUSAL_NEEDS_PROMOTION) == 0;
}

/* Where the move that lacks its piece ends, since an action may hold more than one. */
static int end_of_promotion(const Session *session, const char *action)
{
    char start[LINE_SIZE];
    int length = 0;

    do {
        length += 1 + (int)strcspn(action + length + 1, ", ");
        snprintf(start, sizeof start, "%.*s", length, action);
    } while (action[length] != '\0' && !needs_promotion(session, start));
    return length;
}

/* Adds the new piece's letter. False if the player thinks better of the move. */
static bool complete_promotion(Session *session, char action[LINE_SIZE])
{
    const int choice =
        session->options.auto_queen ? 0 : session_choose(session, "Promote to which piece?", PROMOTIONS);
    const int end = end_of_promotion(session, action);
    char completed[LINE_SIZE];
    int length = end;

    if (choice < 0)
        return false;
    while (length > 0 && strchr("+#!?=", action[length - 1]) != NULL)
        length--;
    snprintf(completed, sizeof completed, "%.*s%c%s", length, action, PROMOTION_LETTERS[choice],
             action + end);
    memcpy(action, completed, sizeof completed);
    return true;
}

static bool goes_ahead(Session *session, const Verdict *previewed)
{
    const GameRules *rules = session->rules;
    Verdict warning = {0};
    char prompt[2 * ACTION_SIZE];

    if (session->match->setup.kids && rules->warns != NULL &&
        rules->warns(session->match->state, session->seat, previewed->action, &warning)) {
        terminal_say(session->terminal, TONE_BAD, "Careful! %s", warning.text);
        memcpy(session->proposal, previewed->action, ACTION_SIZE);
        snprintf(prompt, sizeof prompt, "Are you sure you want to play %s?", previewed->action);
        return session_choose(session, prompt, NO_FIRST) == 1;
    }
    if (!rules->confirms_actions || previewed->text[0] == '\0' || session_must_hide(session))
        return true;
    terminal_say(session->terminal, TONE_PLAIN, "%s", previewed->text);
    if (session->options.skips_previews)
        return true;
    memcpy(session->proposal, previewed->action, ACTION_SIZE);
    return session_choose(session, "Go ahead?", YES_FIRST) == 0;
}

void session_try_action(Session *session, const char *text)
{
    const Seat seat = session->seat;
    char action[LINE_SIZE];
    Verdict verdict = {0};

    snprintf(action, sizeof action, "%s", text);
    if (!session_is_over(session)) {
        for (int i = 0; i < MOST_PROMOTIONS_AN_ACTION && needs_promotion(session, action); i++) {
            if (!complete_promotion(session, action))
                return;
        }
        if (preview(session, action, &verdict) && !goes_ahead(session, &verdict))
            return;
    }
    if (match_act(session->match, seat, action, &verdict))
        session_report_action(session, seat, &verdict);
    else
        report_refusal(session, text, &verdict);
}
