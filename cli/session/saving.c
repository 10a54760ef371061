#include <string.h>

#include "cli/session/state.h"

bool session_write_copy(const Session *session, const char *path, Error *error)
{
    const char *ending = strrchr(path, '.');

    if (!game_file_may_replace(path, error))
        return false;
    if (match_has_pgn(session->match) && (ending == NULL || strcmp(ending, ".luft") != 0))
        return game_file_write_pgn(path, session->match, session->id, error);
    return game_file_write(path, session->match, error);
}

static void note_attempt(Session *session, bool worked, bool *failed, const char *problem, Error error)
{
    if (!worked && !*failed) {
        error_add_context(&error, "the game goes on, but %s", problem);
        terminal_warn(session->terminal, &error);
    }
    if (worked && *failed)
        terminal_say(session->terminal, TONE_GOOD, "Saving works again.");
    *failed = !worked;
}

bool session_save(Session *session)
{
    const char *copy = session->options.copy_path;
    Error error = {0};

    if (!session->filed) {
        const bool saved =
            saved_game_write(session->store, session->id, session->match, &session->store_error);

        note_attempt(session, saved, &session->store_failed, "it cannot be saved", session->store_error);
        session->filed = saved && session_is_over(session);
    }
    if (copy != NULL) {
        const bool copied = session_write_copy(session, copy, &error);

        note_attempt(session, copied, &session->copy_failed, "its copy cannot be written", error);
    }
    return !session->store_failed;
}

/* The finished game stays in the history, so what follows an undo is another game. It was counted once. */
void session_reopen(Session *session)
{
    if (session->filed) {
        session->id = game_id_new();
        session->match->setup.unrated = true;
    }
    session->filed = false;
    session->announced = false;
}
