#include <stdio.h>
#include <string.h>

#include "cli/session/state.h"
#include "play/campaign.h"
#include "sys/args/spelling.h"
#include "sys/words.h"

typedef struct {
    const char *name;
    const char *other_name;
    const char *operand; /* NULL if it takes none */
    const char *help;
    void (*obey)(Session *session, const char *operand);
} Order;

static void give_hint(Session *session, const char *unused)
{
    RoomCommand answer;
    RoomRefusal refusal;
    Job job;

    (void)unused;
    if (room_hint_job(&session->room, session->seat, &job, &refusal)) {
        terminal_keep_alive(session->terminal, "Looking for a hint...");
        job_run(&job, session->match, NULL, &answer);
        if (session_handle(session, session->seat, &answer, &refusal))
            return;
    }
    terminal_say(session->terminal, TONE_BAD, "%s", refusal.text);
}

static void recall_lesson(Session *session, const char *unused)
{
    const CampaignStage *stage = campaign_stage_of(session->match);

    (void)unused;
    terminal_say(session->terminal, TONE_PLAIN, "%s",
                 stage != NULL ? stage->lesson : "Only the campaign's stages have lessons.");
}

static void take_back(Session *session, const char *unused)
{
    (void)unused;
    session_send(session, COMMAND_UNDO);
}

static void flip_board(Session *session, const char *unused)
{
    (void)unused;
    session->flipped = !session->flipped;
}

/* A bot answers by a job, and a person at the same keyboard is asked at once. */
static void offer_draw(Session *session, const char *unused)
{
    static const Choice ANSWERS[] = {{"no", "n decline"}, {"yes", "y accept agree draw ok"}, {0}};
    const Seat other = other_seat(session->seat);
    char prompt[SENTENCE_SIZE];
    RoomRefusal too_late;

    (void)unused;
    if (!session_send(session, COMMAND_DRAW) || match_is_bot(session->match, other) ||
        session_is_over(session))
        return;
    snprintf(prompt, sizeof prompt, "%s, do you accept a draw?", session->rules->seat_names[other]);

    const CommandKind answer = session_choose(session, prompt, ANSWERS) == 1 ? COMMAND_DRAW : COMMAND_DECLINE;
    session_handle(session, other, &(RoomCommand){.kind = answer}, &too_late);
}

static void resign(Session *session, const char *unused)
{
    (void)unused;
    session_send(session, COMMAND_RESIGN);
}

static void save(Session *session, const char *path)
{
    Error error;

    if (path[0] == '\0') {
        session->store_failed = false;
        if (session_save(session))
            terminal_say(session->terminal, TONE_PLAIN, "Saved in %s, as after every move.",
                         session->store->folder);
    } else if (session_write_copy(session, path, &error)) {
        terminal_say(session->terminal, TONE_PLAIN, "Saved to %s.", path);
    } else {
        terminal_warn(session->terminal, &error);
    }
}

static void show_board(Session *session, const char *unused)
{
    (void)unused;
    terminal_print_scene(session->terminal);
}

static void quit(Session *session, const char *unused)
{
    (void)unused;
    session->leaving = true;
}

static void show_help(Session *session, const char *topic);

static const Order ORDERS[] = {
    {"hint", NULL, NULL, "A good move, and why", give_hint},
    {"lesson", NULL, NULL, "This stage's lesson again; always free", recall_lesson},
    {"undo", "takeback", NULL, "Take back your last turn; always free", take_back},
    {"rules", "?", "[TOPIC]", "How the game is played; ? does the same", session_show_rules},
    {"flip", NULL, NULL, "Turn the board round", flip_board},
    {"draw", NULL, NULL, "Offer a draw", offer_draw},
    {"resign", NULL, NULL, "Give up this game", resign},
    {"review", NULL, NULL, "The mistakes so far, and what was better", session_show_review},
    {"moves", "log", NULL, "Everything played so far", session_show_moves},
    {"board", NULL, NULL, "Show the board again", show_board},
    {"save", NULL, "[FILE]", "Write a copy; the game is saved after every move anyway", save},
    {"help", NULL, "", "This page", show_help},
    {"quit", "exit", NULL, "Leave; the game can be resumed", quit},
};

static void show_help(Session *session, const char *topic)
{
    TextBuffer list = {0};

    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
        if ((order->obey == offer_draw && !session->rules->allows_draw_offers) ||
            (order->obey == recall_lesson && campaign_stage_of(session->match) == NULL) ||
            (order->obey == session_show_review && session->rules->review == NULL))
            continue;
        text_buffer_add(&list, "  %s %-*s %s\n", order->name, 14 - (int)strlen(order->name),
                        order->operand != NULL ? order->operand : "", order->help);
    }
    if (topic[0] != '\0')
        session_show_rules(session, topic);
    else
        session_show_help(session, text_buffer_text(&list));
    text_buffer_free(&list);
}

bool session_obey(Session *session, const char *line)
{
    const Word word = word_next(&line);
    const char *operand = skip_space(line);

    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
        if ((!word_is(word, order->name) &&
             (order->other_name == NULL || !word_is(word, order->other_name))) ||
            (order->operand == NULL && operand[0] != '\0'))
            continue;
        order->obey(session, operand);
        return true;
    }
    return false;
}

const char *session_nearest_order(const char *line)
{
    Spelling spelling = spelling_begin(line);

    for (int i = 0; i < COUNT_OF(ORDERS); i++)
        spelling_consider(&spelling, ORDERS[i].name);
    return strlen(line) > 2 && spelling_is_close(&spelling) ? spelling.nearest : NULL;
}
