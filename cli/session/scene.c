#include <stdio.h>
#include <string.h>

#include "cli/session/state.h"
#include "sys/numbers.h"

enum { FIRST_COLUMN_WIDTH = 12 };

/* The actions of one seat's turn, with commas between. Returns the place in the log after them. */
static int write_turn(const Match *match, int first, TextBuffer *text)
{
    int next = first;

    for (; next < match->length && match->log[next].turn == match->log[first].turn; next++)
        text_buffer_add(text, "%s%s", next > first ? "," : "", match->log[next].text);
    return next;
}

void session_list_moves(const Match *match, int first_number, TextBuffer *text)
{
    int number = max_int(first_number, 1);
    size_t row_start = 0;
    Seat last = SEAT_SECOND;

    for (int i = 0; i < match->length;) {
        const Seat seat = match->log[i].seat;

        if (match->log[i].secret) {
            i++;
            continue;
        }
        if (seat == SEAT_FIRST || last == SEAT_SECOND) {
            text_buffer_add(text, "%s%3d. ", text->length > 0 ? "\n" : "", number++);
            row_start = text->length;
            text_buffer_add(text, "%s", seat == SEAT_FIRST ? "" : "...");
        }
        if (seat == SEAT_SECOND)
            text_buffer_add(text, "%*s", max_int(1, FIRST_COLUMN_WIDTH - (int)(text->length - row_start)),
                            "");
        i = write_turn(match, i, text);
        last = seat;
    }
}

static void fill_moves(const Match *match, Scene *scene)
{
    TextBuffer text = {0};

    session_list_moves(match, scene->view.first_move_number, &text);

    const char *tail = text_buffer_text(&text);
    if (text.length >= sizeof scene->moves)
        tail += text.length - sizeof scene->moves + 1;
    snprintf(scene->moves, sizeof scene->moves, "%s", tail);
    text_buffer_free(&text);
}

static void fill_players(const Session *session, Scene *scene)
{
    const Match *match = session->match;
    const Seat next = match_next_seat(match);

    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        const char *side = session->rules->seat_names[seat];
        const char *name = match->setup.players[seat].name;

        if (strcmp(side, name) == 0)
            snprintf(scene->names[seat], NOTE_SIZE, "%s", side);
        else
            snprintf(scene->names[seat], NOTE_SIZE, "%s: %s", side, name);
        scene->to_act[seat] = seat == next;
        scene->timed[seat] = match_has_clock(match);
        scene->clocks[seat] = match->clocks[seat];
    }
    if (next == NO_SEAT || match_is_bot(match, next))
        return;

    const Milliseconds left = match_time_left(match, next);
    if (left != NO_DEADLINE && (!match_has_clock(match) || left < match->clocks[next]))
        scene->turn_time = left;
}

/* Two people share one board, so it turns to whoever acts; but not for a bid, which needs no new look. */
static void turn_board(Session *session, const View *view)
{
    if (!match_is_between_people(session->match) ||
        (!session_is_over(session) &&
         !(match_turn(session->match).secret && view->surface == SURFACE_CHESSBOARD)))
        session->facing = session->seat;
}

static void mark_hint(const Verdict *hint, View *view)
{
    for (int i = 0; i < hint->effect.shift_count; i++) {
        const Shift *shift = &hint->effect.shifts[i];

        /* The steps that are still to be made, and can be now. */
        if (shift->from != NO_CELL && shift->to != NO_CELL &&
            view->cells[shift->from].symbol == shift->symbol) {
            view->cells[shift->from].marks |= MARK_PATH;
            view->cells[shift->to].marks |= MARK_PATH;
            if (view->surface == SURFACE_PITCH)
                return;
        }
    }
}

void session_show(Session *session)
{
    const Match *match = session->match;
    const int hints = match_hints_left(match, session->seat);
    Scene scene = {0};
    Verdict verdict = {0};

    session->rules->view(match->state, session->seat, &scene.view);
    if (session->proposal[0] != '\0' && !session_is_over(session))
        session->rules->preview(match->state, session->seat, session->proposal, &verdict, &scene.view);
    else if (session->room.hints[session->seat] != NULL)
        mark_hint(session->room.hints[session->seat], &scene.view);
    turn_board(session, &scene.view);
    scene.bottom = session->flipped ? other_seat(session->facing) : session->facing;
    snprintf(scene.title, sizeof scene.title, "%s",
             session->options.title != NULL ? session->options.title : session->rules->title);
    if (hints != UNLIMITED_HINTS && !session_is_over(session))
        snprintf(scene.status, sizeof scene.status, "%d hint%s left", hints, hints == 1 ? "" : "s");
    fill_players(session, &scene);
    if (scene.view.surface == SURFACE_CHESSBOARD)
        fill_moves(match, &scene);
    terminal_show(session->terminal, &scene);
}
