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
    const Reply answer = session_ask(session, (Question){.prompt = prompt, .choices = choices});

    if (answer.kind == ANSWER_LINE)
        terminal_put_back(session->terminal, answer.text);
    return answer.kind == ANSWER_CHOICE ? answer.choice : -1;
}

static void report_refusal(Session *session, const char *typed, const RoomRefusal *refusal)
{
    const char *order = strcmp(refusal->code, "unreadable") == 0 ? session_nearest_order(typed) : NULL;

    /* The code is for scripts. */
    if (terminal_is_full_screen(session->terminal) || session->match->setup.kids)
        terminal_say(session->terminal, TONE_BAD, "%s", refusal->text);
    else
        terminal_say(session->terminal, TONE_BAD, "%s [%s]", refusal->text, refusal->code);
    if (order != NULL)
        terminal_say(session->terminal, TONE_PLAIN, "Did you mean '%s'?", order);
}

/* Adds the new piece's letter. False if the player thinks better of the move. */
static bool choose_promotion(Session *session, RoomCommand *command)
{
    const int choice =
        session->options.auto_queen ? 0 : session_choose(session, "Promote to which piece?", PROMOTIONS);

    if (choice >= 0)
        command->promotions[strlen(command->promotions)] = PROMOTION_LETTERS[choice];
    return choice >= 0;
}

/* By value, since asking replaces the session's events. */
static bool goes_ahead(Session *session, Event preview)
{
    char prompt[2 * ACTION_SIZE];

    if (preview.warning[0] != '\0') {
        terminal_say(session->terminal, TONE_BAD, "Careful! %s", preview.warning);
        memcpy(session->proposal, preview.verdict.action, ACTION_SIZE);
        snprintf(prompt, sizeof prompt, "Are you sure you want to play %s?", preview.verdict.action);
        return session_choose(session, prompt, NO_FIRST) == 1;
    }
    if (!session->rules->confirms_actions || preview.verdict.text[0] == '\0' ||
        room_needs_privacy(&session->room))
        return true;
    terminal_say(session->terminal, TONE_PLAIN, "%s", preview.verdict.text);
    if (session->options.skips_previews)
        return true;
    memcpy(session->proposal, preview.verdict.action, ACTION_SIZE);
    return session_choose(session, "Go ahead?", YES_FIRST) == 0;
}

void session_try_action(Session *session, const char *text)
{
    RoomCommand command = {.kind = COMMAND_PREVIEW};
    RoomRefusal refusal;

    snprintf(command.text, sizeof command.text, "%s", text);
    while (!session_handle(session, session->seat, &command, &refusal)) {
        if (strcmp(refusal.code, REFUSAL_NEEDS_PROMOTION) != 0 ||
            strlen(command.promotions) == MOST_PROMOTIONS) {
            report_refusal(session, text, &refusal);
            return;
        }
        if (!choose_promotion(session, &command))
            return;
    }
    command.kind = COMMAND_ACT;
    if (session->events.count > 0 && goes_ahead(session, session->events.items[session->events.count - 1]) &&
        !session_handle(session, session->seat, &command, &refusal))
        report_refusal(session, text, &refusal);
}
