#include "sys/process.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

#ifdef _WIN32

#include <io.h>
#include <windows.h>

#include "sys/files.h"

static bool open_private_pipe(int ends[2])
{
    return _pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT) == 0;
}

static HANDLE inheritable(int descriptor)
{
    HANDLE handle = (HANDLE)_get_osfhandle(descriptor);

    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

/* No argument of Luft's holds a quote. */
static int spawn(intptr_t *id, const char *const arguments[], int input, int output)
{
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = inheritable(input),
                            .hStdOutput = inheritable(output),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    char line[PATH_SIZE] = "";
    wchar_t wide[PATH_SIZE];

    for (; *arguments != NULL; arguments++)
        snprintf(line + strlen(line), sizeof line - strlen(line), "\"%s\" ", *arguments);
    if (MultiByteToWideChar(CP_UTF8, 0, line, -1, wide, PATH_SIZE) == 0 ||
        !CreateProcessW(NULL, wide, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &started))
        return GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : ENOEXEC;
    CloseHandle(started.hThread);
    *id = (intptr_t)started.hProcess;
    return 0;
}

static int wait_for(intptr_t id)
{
    DWORD code = 0;

    WaitForSingleObject((HANDLE)id, INFINITE);
    GetExitCodeProcess((HANDLE)id, &code);
    CloseHandle((HANDLE)id);
    return (int)code;
}

#else

#include <spawn.h>
#include <sys/wait.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it

static bool open_private_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

static int spawn(intptr_t *id, const char *const arguments[], int input, int output)
{
    posix_spawn_file_actions_t actions;
    pid_t started = 0;

    /* Writing to a program that has died should fail, not end this one. */
    signal(SIGPIPE, SIG_IGN);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    const int failure =
        posix_spawnp(&started, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    *id = started;
    return failure;
}

static int wait_for(intptr_t id)
{
    int status = 0;

    while (waitpid((pid_t)id, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

#endif

bool process_start(Process *process, const char *const arguments[], Error *error)
{
    /* A program started by another thread must not inherit these pipes before they are private. */
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    intptr_t id = 0;

    pthread_mutex_lock(&starting);
    const int failure = open_private_pipe(input) && open_private_pipe(output)
                            ? spawn(&id, arguments, input[READ_END], output[WRITE_END])
                            : errno;
    close(input[READ_END]);
    close(output[WRITE_END]);
    pthread_mutex_unlock(&starting);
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
    if (process->input != NULL)
        fclose(process->input);
    fclose(process->output);
    return wait_for(process->id);
}
