#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/session/state.h"
#include "sys/keyboard.h"

static const char KEYS_HELP[] = "\nOr point: click a piece and then its square, or go there with the arrow "
                                "keys and press Enter or Space. Escape "
                                "cancels. Ctrl-P or Page Up brings back what you typed before.\n";

static void show_page(Session *session, const char *title, TextBuffer *text)
{
    terminal_page(session->terminal, title, text_buffer_text(text));
    text_buffer_free(text);
}

void session_show_help(Session *session, const char *orders)
{
    TextBuffer text = {0};

    text_buffer_add(&text, "%s\n%s\n%s", session->rules->action_help,
                    terminal_is_full_screen(session->terminal) ? KEYS_HELP : "", orders);
    show_page(session, "How to play", &text);
}

/* Letters and digits only, and no plural, so that "En-passant" and "pawns" find their pages. */
static void simplify(const char *text, char simple[NAME_SIZE])
{
    int length = 0;

    for (; *text != '\0' && length < NAME_SIZE - 1; text++) {
        if (isalnum((unsigned char)*text))
            simple[length++] = (char)tolower((unsigned char)*text);
    }
    simple[length - (length > 2 && simple[length - 1] == 's')] = '\0';
}

static int shared_start(const char *a, const char *b)
{
    int length = 0;

    while (a[length] != '\0' && a[length] == b[length])
        length++;
    return length;
}

/* The same word, or else one that starts alike: "castle" finds castling, and "checkmate" check. */
static const RulesPage *page_about(const RulesPage *guide, const char *topic)
{
    const RulesPage *best = NULL;
    int most_shared = 3;
    char wanted[NAME_SIZE];
    char offered[NAME_SIZE];

    simplify(topic, wanted);
    for (const RulesPage *page = guide; page->topic != NULL; page++) {
        simplify(page->topic, offered);
        if (wanted[0] == '\0' || strcmp(wanted, offered) == 0)
            return page;
        if (shared_start(wanted, offered) > most_shared) {
            most_shared = shared_start(wanted, offered);
            best = page;
        }
    }
    return best;
}

void session_show_rules(Session *session, const char *topic)
{
    const RulesPage *guide = session->rules->guide;
    const RulesPage *page = page_about(guide, topic);
    TextBuffer text = {0};
    char title[NOTE_SIZE];

    snprintf(title, sizeof title, "Rules: %s", page != NULL ? page->topic : "no such topic");
    if (page != NULL)
        text_buffer_add(&text, "%s\n\n", page->text);
    text_buffer_add(&text, "For more, type rules and a topic:");
    for (const RulesPage *other = guide + 1; other->topic != NULL; other++)
        text_buffer_add(&text, " %s%s", other->topic, other[1].topic != NULL ? "," : ".");
    show_page(session, title, &text);
}

static void list_every_action(const Match *match, TextBuffer *text)
{
    for (int i = 0; i < match->length; i++) {
        const LoggedAction *entry = &match->log[i];

        if (i == 0 || entry->turn != entry[-1].turn || entry->seat != entry[-1].seat)
            text_buffer_add(text, "%s%s:", i > 0 ? "\n" : "", match->setup.rules->seat_names[entry->seat]);
        else
            text_buffer_add(text, ";");
        text_buffer_add(text, " %s", match_shows_action(match, i, NO_SEAT) ? entry->text : "(secret)");
    }
}

void session_show_moves(Session *session, const char *unused)
{
    const Match *match = session->match;
    TextBuffer text = {0};
    View view;

    (void)unused;
    session->rules->view(match->state, session->seat, &view);
    if (match->length == 0)
        text_buffer_add(&text, "Nothing has been played yet.");
    else if (match_has_pgn(match))
        session_list_moves(match, view.first_move_number, &text);
    else
        list_every_action(match, &text);
    show_page(session, "Played so far", &text);
}

static bool show_progress(void *context, double fraction)
{
    char activity[NOTE_SIZE];

    snprintf(activity, sizeof activity, "Reviewing: %.0f%% (Ctrl-C stops it)", 100 * fraction);
    return terminal_keep_alive(context, activity);
}

void session_show_review(Session *session, const char *unused)
{
    const ProgressListener listener = {session->terminal, show_progress};
    TextBuffer text = {0};
    RoomRefusal refusal;
    Error error;

    (void)unused;
    if (!room_allows_review(&session->room, &refusal))
        terminal_say(session->terminal, TONE_BAD, "%s%s", refusal.text,
                     session->rules->review == NULL ? " Type moves to see what was played." : "");
    else if (session->rules->review(session->match->state, &listener, &text, NULL, &error))
        terminal_page(session->terminal, "Review", text_buffer_text(&text));
    else
        terminal_warn(session->terminal, &error);
    keyboard_forget_interrupt();
    text_buffer_free(&text);
}
