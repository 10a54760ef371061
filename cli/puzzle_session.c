#include "cli/puzzle_session.h"

#include <string.h>

#include "cli/session/state.h"
#include "coach/mistake.h"
#include "coach/reasons.h"
#include "coach/refusal.h"
#include "games/chess/chess.h"
#include "notation/names.h"

enum { REFUTATION_NODES = 100000, REPLY_PAUSE = 500 };

static const char HELP[] =
    "Find the one move that wins, and go on until you have mated or won material. A wrong try costs nothing: "
    "you are told why it fails, and can try again.\n\n"
    "Type a move such as Nf3 or g1f3, or the square of a piece to see where it can go. At a terminal you can "
    "also click, or use the arrow keys and Enter.\n\n"
    "hint       which piece to move\n"
    "solution   give up and see the moves, without adding to your streak\n"
    "flip       turn the board\n"
    "quit       leave, and try again later";

typedef struct {
    Terminal *terminal;
    const Puzzle *puzzle;
    Match match;
    Engine *engine;
    Scene scene;
    ActionList actions;
    PuzzleEnding ending;
    bool over;
} Attempt;

static const GameRecord *game_of(const Attempt *attempt)
{
    return chess_record(attempt->match.state);
}

static Seat solver_of(const Attempt *attempt)
{
    return (Seat)attempt->puzzle->position.side;
}

static void show(Attempt *attempt)
{
    Scene *scene = &attempt->scene;
    TextBuffer moves = {0};

    CHESS_RULES.view(attempt->match.state, solver_of(attempt), &scene->view);
    session_list_moves(&attempt->match, 1, &moves);
    snprintf(scene->moves, sizeof scene->moves, "%s", text_buffer_text(&moves));
    text_buffer_free(&moves);
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++) {
        snprintf(scene->names[seat], NOTE_SIZE, "%s%s", CHESS_RULES.seat_names[seat],
                 seat == solver_of(attempt) ? ": You" : "");
        scene->to_act[seat] = !attempt->over && seat == (Seat)game_of(attempt)->position.side;
    }
    terminal_show(attempt->terminal, scene);
}

static bool play(Attempt *attempt, Move move, Error *error)
{
    const Position *position = &game_of(attempt)->position;
    Verdict verdict;

    return match_act(&attempt->match, (Seat)position->side, san_of(position, move).text, &verdict) ||
           FAIL(error, "%s", verdict.text);
}

static bool play_right_move(Attempt *attempt, Move move, Error *error)
{
    const MoveText played = san_of(&game_of(attempt)->position, move);

    if (!play(attempt, move, error))
        return false;
    if (attempt->match.length == attempt->puzzle->length || match_outcome(&attempt->match).over) {
        attempt->ending = PUZZLE_SOLVED;
        attempt->over = true;
        return true;
    }

    const Position *position = &game_of(attempt)->position;
    const Move reply = attempt->puzzle->moves[attempt->match.length];
    show(attempt);
    terminal_linger(attempt->terminal, REPLY_PAUSE);
    terminal_say(attempt->terminal, TONE_GOOD, "%s is right! %s answers %s. Go on.", played.text,
                 color_name(position->side), san_of(position, reply).text);
    return play(attempt, reply, error);
}

static void refute(Attempt *attempt, Move move)
{
    const GameRecord *game = game_of(attempt);
    const bool mate_is_due =
        game->length + 1 == attempt->puzzle->length && puzzle_ends_in_mate(attempt->puzzle);
    SearchLimits limits = search_limits_none();
    Sentence why;

    limits.nodes = REFUTATION_NODES;
    mistake_refute(attempt->engine, game, move, &limits, &why);
    terminal_say(attempt->terminal, TONE_BAD, "%s is not %s. %s Try again.",
                 san_of(&game->position, move).text, mate_is_due ? "checkmate" : "the move", why.text);
}

static bool try_move(Attempt *attempt, const char *text, Error *error)
{
    Refusal refusal;
    Move move;

    if (refusal_read_move(game_of(attempt), text, &move, &refusal) != SAN_READ) {
        terminal_say(attempt->terminal, TONE_BAD, "%s", refusal.why.text);
        return true;
    }
    if (puzzle_accepts(attempt->puzzle, attempt->match.length, move))
        return play_right_move(attempt, move, error);
    refute(attempt, move);
    return true;
}

static bool reveal(Attempt *attempt, Error *error)
{
    attempt->ending = PUZZLE_REVEALED;
    attempt->over = true;
    while (attempt->match.length < attempt->puzzle->length) {
        if (!play(attempt, attempt->puzzle->moves[attempt->match.length], error))
            return false;
        show(attempt);
        terminal_linger(attempt->terminal, 2 * (Milliseconds)REPLY_PAUSE);
    }
    return true;
}

static bool obey(Attempt *attempt, const Reply *answer, Error *error)
{
    const Word word = {answer->text, (int)strlen(answer->text)};
    const Move due = attempt->puzzle->moves[attempt->match.length];

    if (answer->kind == ANSWER_CLOSED || word_is(word, "quit") || word_is(word, "exit"))
        attempt->over = true;
    else if (word_is(word, "solution") || word_is(word, "resign"))
        return reveal(attempt, error);
    else if (word_is(word, "hint"))
        terminal_say(attempt->terminal, TONE_PLAIN, "%s",
                     reasons_nudge(&game_of(attempt)->position, due).text);
    else if (word_is(word, "flip"))
        attempt->scene.bottom = other_seat(attempt->scene.bottom);
    else if (word_is(word, "help") || word_is(word, "?"))
        terminal_page(attempt->terminal, "The daily puzzle", HELP);
    else
        return try_move(attempt, answer->text, error);
    return true;
}

static bool ask(Attempt *attempt, Error *error)
{
    const Puzzle *puzzle = attempt->puzzle;
    char prompt[NOTE_SIZE];
    const Question question = {.prompt = prompt,
                               .actions = &attempt->actions,
                               .seat = solver_of(attempt),
                               .commands = "hint solution flip help quit"};

    if (puzzle_ends_in_mate(puzzle))
        snprintf(prompt, sizeof prompt, "%s to move and mate in %d", color_name(puzzle->position.side),
                 (puzzle->length - attempt->match.length + 1) / 2);
    else
        snprintf(prompt, sizeof prompt, "%s to move and win", color_name(puzzle->position.side));
    attempt->actions.count = 0;
    CHESS_RULES.actions(attempt->match.state, question.seat, &attempt->actions);
    show(attempt);

    const Reply answer = terminal_ask(attempt->terminal, &question);
    return obey(attempt, &answer, error);
}

static PuzzleResult result_of(const Attempt *attempt)
{
    PuzzleResult result = {.ending = attempt->ending, .solution.length = attempt->match.length};

    for (int ply = 0; ply < result.solution.length; ply++)
        result.solution.moves[ply] = game_of(attempt)->played[ply].move;
    return result;
}

bool puzzle_session_run(Terminal *terminal, const Puzzle *puzzle, const char *title, const char *status,
                        PuzzleResult *result, Error *error)
{
    Attempt attempt = {.terminal = terminal, .puzzle = puzzle, .ending = PUZZLE_LEFT};
    MatchSetup setup = {.rules = &CHESS_RULES};

    snprintf(setup.position, sizeof setup.position, "%s", fen_of(&puzzle->position).text);
    snprintf(attempt.scene.title, NOTE_SIZE, "%s", title);
    snprintf(attempt.scene.status, NOTE_SIZE, "%s", status);
    attempt.scene.bottom = solver_of(&attempt);
    attempt.engine = engine_create(1, 1, error);

    bool sound = attempt.engine != NULL && match_begin(&attempt.match, &setup, error);
    while (sound && !attempt.over)
        sound = ask(&attempt, error);
    if (sound) {
        attempt.scene.status[0] = '\0'; /* it may be out of date now */
        show(&attempt);
        *result = result_of(&attempt);
    }
    match_free(&attempt.match);
    engine_destroy(attempt.engine);
    return sound;
}
