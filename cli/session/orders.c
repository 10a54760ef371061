#include <stdio.h>
#include <string.h>

#include "cli/session/state.h"
#include "sys/args/spelling.h"
#include "sys/words.h"

typedef struct {
    const char *name;
    const char *other_name;
    const char *operand; /* NULL if it takes none */
    const char *help;
    void (*obey)(Session *session, const char *operand);
    bool needs_play; /* makes no sense once the game is over */
} Order;

static void give_hint(Session *session, const char *unused)
{
    Verdict advice;

    (void)unused;
    terminal_keep_alive(session->terminal, "Looking for a hint...");
    if (!match_hint(session->match, session->seat, &advice)) {
        terminal_say(session->terminal, TONE_BAD, "No hints left. Undo is always free.");
        return;
    }
    session_save(session);
    terminal_say(session->terminal, TONE_PLAIN, "Hint: %s", advice.text);
    memcpy(session->proposal, advice.action, ACTION_SIZE);
}

static void take_back(Session *session, const char *unused)
{
    const int length = session->match->length;

    (void)unused;
    if (!match_undo(session->match)) {
        terminal_say(session->terminal, TONE_BAD, "There is nothing to take back.");
        return;
    }
    session_reopen(session);
    session_save(session);

    const int undone = length - session->match->length;
    if (undone == 0)
        terminal_say(session->terminal, TONE_PLAIN, "Taken back: the game goes on.");
    else
        terminal_say(session->terminal, TONE_PLAIN, "Taken back: %d %s%s.", undone,
                     game_has_pgn(session->match) ? "move" : "action", undone == 1 ? "" : "s");
}

static void flip_board(Session *session, const char *unused)
{
    (void)unused;
    session->flipped = !session->flipped;
}

static bool draw_is_accepted(Session *session, Seat other)
{
    static const Choice ANSWERS[] = {{"no", "n decline"}, {"yes", "y accept agree draw ok"}, {0}};
    const GameRules *rules = session->rules;
    char prompt[SENTENCE_SIZE];

    if (session->bots[other] != NULL)
        return rules->bot_accepts_draw != NULL &&
               rules->bot_accepts_draw(session->bots[other], session->match->state, other);
    snprintf(prompt, sizeof prompt, "%s, do you accept a draw?", rules->seat_names[other]);
    return session_choose(session, prompt, ANSWERS) == 1;
}

static void offer_draw(Session *session, const char *unused)
{
    const Seat other = other_seat(session->seat);

    (void)unused;
    if (!session->rules->allows_draw_offers) {
        terminal_say(session->terminal, TONE_BAD, "%s has no draws by agreement.", session->rules->title);
        return;
    }
    match_offer_draw(session->match, session->seat);
    if (draw_is_accepted(session, other)) {
        match_offer_draw(session->match, other);
    } else if (!session_is_over(session)) {
        match_decline_draw(session->match);
        terminal_say(session->terminal, TONE_PLAIN, "%s declines the draw.",
                     session->rules->seat_names[other]);
    }
}

static void resign(Session *session, const char *unused)
{
    (void)unused;
    match_resign(session->match, session->seat);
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
    {"hint", NULL, NULL, "A good move, and why", give_hint, true},
    {"undo", "takeback", NULL, "Take back your last turn; always free", take_back, false},
    {"rules", "?", "[TOPIC]", "How the game is played; ? does the same", session_show_rules, false},
    {"flip", NULL, NULL, "Turn the board round", flip_board, false},
    {"draw", NULL, NULL, "Offer a draw", offer_draw, true},
    {"resign", NULL, NULL, "Give up this game", resign, true},
    {"review", NULL, NULL, "The mistakes so far, and what was better", session_show_review, false},
    {"moves", "log", NULL, "Everything played so far", session_show_moves, false},
    {"board", NULL, NULL, "Show the board again", show_board, false},
    {"save", NULL, "[FILE]", "Write a copy; the game is saved after every move anyway", save, false},
    {"help", NULL, "", "This page", show_help, false},
    {"quit", "exit", NULL, "Leave; the game can be resumed", quit, false},
};

static void show_help(Session *session, const char *topic)
{
    TextBuffer list = {0};

    for (const Order *order = ORDERS; order < ORDERS + COUNT_OF(ORDERS); order++) {
        if ((order->obey == offer_draw && !session->rules->allows_draw_offers) ||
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
        if (order->needs_play && session_is_over(session))
            terminal_say(session->terminal, TONE_BAD, "The game is over.");
        else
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
