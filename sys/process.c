#include "sys/process.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it

enum { READ_END, WRITE_END };

static bool open_private_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

static int spawn(pid_t *id, const char *const arguments[], int input, int output)
{
    posix_spawn_file_actions_t actions;

    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    const int failure = posix_spawnp(id, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool process_start(Process *process, const char *const arguments[], Error *error)
{
    /* A program started by another thread must not inherit these pipes before they are private. */
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t id = 0;

    /* Writing to a program that has died should fail, not end this one. */
    signal(SIGPIPE, SIG_IGN);
    pthread_mutex_lock(&starting);
    const int failure = open_private_pipe(input) && open_private_pipe(output)
                            ? spawn(&id, arguments, input[READ_END], output[WRITE_END])
                            : errno;
    pthread_mutex_unlock(&starting);
    close(input[READ_END]);
    close(output[WRITE_END]);
    if (failure != 0) {
        close(input[WRITE_END]);
        close(output[READ_END]);
        return FAIL(error, "cannot start '%s': %s", arguments[0], strerror(failure));
    }
    *process = (Process){id, fdopen(input[WRITE_END], "w"), fdopen(output[READ_END], "r")};
    return true;
}

int process_finish(Process *process)
{
    int status = 0;

    if (process->input != NULL)
        fclose(process->input);
    fclose(process->output);
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
