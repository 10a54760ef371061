#include "cli/practice/sitting.h"

#include <string.h>

#include "coach/review_words.h"
#include "notation/names.h"

enum { REPLY_PAUSE = 500 };

typedef enum { WISH_STAY, WISH_SKIP, WISH_LEAVE } Wish;

static const char HELP[] =
    "Find the one good move, and go on until the puzzle ends. After a wrong try you are told why it fails, "
    "and can "
    "try again.\n\n"
    "Type a move such as Nf3 or g1f3, or the square of a piece to see where it can go. At a terminal you can "
    "also click, or use the arrow keys and Enter.\n\n"
    "hint       first the idea, then the piece, then the move\n"
    "solution   give up and see the moves\n"
    "skip       go on to the next puzzle, if there is one\n"
    "flip       turn the board\n"
    "quit       leave, and try again later";

static void show(const Sitting *sitting, const Solving *solving, int ply, Scene *scene)
{
    Position position = solving->puzzle.position;
    Sentence moves = {""};

    solving_view(solving, ply, &scene->view);
    for (int i = 0; i < ply; position_advance(&position, solving->puzzle.moves[i++]))
        sentence_add(&moves, "%s%s", review_numbered_move(&position, solving->puzzle.moves[i], i == 0).text,
                     position.side == BLACK || i + 1 == ply ? "\n" : " ");
    snprintf(scene->moves, sizeof scene->moves, "%s", moves.text);
    for (Color side = WHITE; side <= BLACK; side++) {
        snprintf(scene->names[side], NOTE_SIZE, "%s%s", color_name(side),
                 side == solving->puzzle.position.side ? ": You" : "");
        scene->to_act[side] = solving->state == SOLVING_GOES_ON && side == position.side;
    }
    terminal_show(sitting->terminal, scene);
}

static void try_move(const Sitting *sitting, Solving *solving, const char *text, Scene *scene)
{
    const PuzzleTry attempt = solving_try(solving, sitting->engine, text);

    if (attempt.verdict == TRY_RIGHT) {
        show(sitting, solving, solving->ply - 1, scene);
        terminal_linger(sitting->terminal, REPLY_PAUSE);
    }
    if (attempt.verdict != TRY_SOLVED)
        terminal_say(sitting->terminal, attempt.verdict == TRY_RIGHT ? TONE_GOOD : TONE_BAD, "%s",
                     attempt.text.text);
}

static void reveal(const Sitting *sitting, Solving *solving, Scene *scene)
{
    const int shown = solving->ply;

    solving_reveal(solving);
    for (int ply = shown + 1; ply <= solving->ply; ply++) {
        show(sitting, solving, ply, scene);
        terminal_linger(sitting->terminal, 2 * (Milliseconds)REPLY_PAUSE);
    }
}

static Wish obey(const Sitting *sitting, Solving *solving, const Reply *answer, Scene *scene)
{
    const Word word = {answer->text, (int)strlen(answer->text)};

    if (answer->kind == ANSWER_CLOSED || word_is(word, "quit") || word_is(word, "exit"))
        return WISH_LEAVE;
    if (sitting->may_skip && (word_is(word, "skip") || word_is(word, "next")))
        return WISH_SKIP;
    if (word_is(word, "solution") || word_is(word, "resign"))
        reveal(sitting, solving, scene);
    else if (word_is(word, "hint"))
        terminal_say(sitting->terminal, TONE_PLAIN, "%s", solving_hint(solving).text.text);
    else if (word_is(word, "flip"))
        scene->bottom = other_seat(scene->bottom);
    else if (word_is(word, "help") || word_is(word, "?"))
        terminal_page(sitting->terminal, "Puzzles", HELP);
    else
        try_move(sitting, solving, answer->text, scene);
    return WISH_STAY;
}

bool sitting_solve(const Sitting *sitting, Solving *solving)
{
    const Seat solver = (Seat)solving->puzzle.position.side;
    Scene scene = {.bottom = solver};
    ActionList actions;
    Wish wish = WISH_STAY;

    snprintf(scene.title, NOTE_SIZE, "%s", sitting->title);
    snprintf(scene.status, NOTE_SIZE, "%s", sitting->status);
    while (wish == WISH_STAY && solving->state == SOLVING_GOES_ON) {
        const Sentence task = solving_task(solving);
        const Question question = {.prompt = task.text,
                                   .actions = &actions,
                                   .seat = solver,
                                   .commands = sitting->may_skip ? "hint solution skip flip help quit"
                                                                 : "hint solution flip help quit"};

        solving_actions(solving, &actions);
        show(sitting, solving, solving->ply, &scene);

        const Reply answer = terminal_ask(sitting->terminal, &question);
        wish = obey(sitting, solving, &answer, &scene);
    }
    scene.status[0] = '\0'; /* it may be out of date now */
    show(sitting, solving, solving->ply, &scene);
    return wish != WISH_LEAVE;
}
