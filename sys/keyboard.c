#include "sys/keyboard.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "sys/compiler.h"
#include "sys/numbers.h"
#include "sys/replacement.h"

#ifdef _WIN32
#include <windows.h>
typedef struct {
    DWORD input;
    DWORD output;
    UINT code_page;
} Modes;
#else
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
typedef struct termios Modes;
#endif

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, LONGEST_WAIT = 60000 };

/* A process has one terminal, and a signal handler has nowhere else to look. */
static struct {
    Modes usual;
    Modes taken;
    const char *enter;
    const char *leave;
    atomic_bool is_taken;
    atomic_bool suspended;
    atomic_bool interrupted;
} terminal;

#ifdef _WIN32

static bool get_modes(Modes *modes)
{
    modes->code_page = GetConsoleOutputCP();
    GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &modes->output);
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &modes->input);
}

static void set_modes(const Modes *modes)
{
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), modes->input);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), modes->output);
    SetConsoleOutputCP(modes->code_page);
}

static void adapt_modes(Modes *modes, KeyboardMode mode)
{
    modes->input &= ~(DWORD)ENABLE_ECHO_INPUT;
    if (mode == KEYBOARD_KEYS)
        *modes = (Modes){ENABLE_PROCESSED_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_EXTENDED_FLAGS,
                         modes->output | ENABLE_VIRTUAL_TERMINAL_PROCESSING, CP_UTF8};
}

/* A console also queues events that give no byte, and a read would wait behind them. */
static bool input_is_ready(HANDLE input)
{
    INPUT_RECORD record;
    DWORD count = 0;

    if (GetFileType(input) == FILE_TYPE_PIPE)
        return !PeekNamedPipe(input, NULL, 0, NULL, &count, NULL) || count > 0;
    while (PeekConsoleInputA(input, &record, 1, &count)) {
        if (count == 0)
            return false;
        if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown &&
            record.Event.KeyEvent.uChar.AsciiChar != 0)
            return true;
        ReadConsoleInputA(input, &record, 1, &count);
    }
    return true;
}

bool keyboard_has_input(Milliseconds timeout)
{
    const Milliseconds deadline = clock_now() + min_int64(timeout, LONGEST_WAIT);

    while (!input_is_ready(GetStdHandle(STD_INPUT_HANDLE))) {
        if (terminal.interrupted || clock_now() >= deadline)
            return false;
        clock_sleep(10);
    }
    return true;
}

static int read_byte(unsigned char *byte)
{
    DWORD count = 0;

    errno = 0;
    return ReadFile(GetStdHandle(STD_INPUT_HANDLE), byte, 1, &count, NULL) ? (int)count : -1;
}

void keyboard_window_size(int *columns, int *rows)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    const bool known = GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info);

    *columns = known ? info.srWindow.Right - info.srWindow.Left + 1 : USUAL_COLUMNS;
    *rows = known ? info.srWindow.Bottom - info.srWindow.Top + 1 : USUAL_ROWS;
}

#else

static bool get_modes(Modes *modes)
{
    return tcgetattr(STDIN_FILENO, modes) == 0;
}

static void set_modes(const Modes *modes)
{
    tcsetattr(STDIN_FILENO, TCSANOW, modes);
}

static void adapt_modes(Modes *modes, KeyboardMode mode)
{
    modes->c_lflag &= ~(tcflag_t)ECHO;
    if (mode == KEYBOARD_KEYS) {
        modes->c_lflag &= ~(tcflag_t)(ICANON | IEXTEN);
        modes->c_iflag &= ~(tcflag_t)IXON;
        modes->c_cc[VMIN] = 1;
        modes->c_cc[VTIME] = 0;
    }
}

bool keyboard_has_input(Milliseconds timeout)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

    return poll(&input, 1, (int)clamp_int64(timeout, 0, LONGEST_WAIT)) > 0;
}

static int read_byte(unsigned char *byte)
{
    return (int)read(STDIN_FILENO, byte, 1);
}

void keyboard_window_size(int *columns, int *rows)
{
    struct winsize size;
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;

    *columns = known ? size.ws_col : USUAL_COLUMNS;
    *rows = known ? size.ws_row : USUAL_ROWS;
}

#endif

int keyboard_read(Milliseconds timeout)
{
    unsigned char byte;

    if (!keyboard_has_input(timeout))
        return KEYBOARD_NOTHING;

    const int count = read_byte(&byte);
    if (count == 1)
        return byte;
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? KEYBOARD_NOTHING : KEYBOARD_CLOSED;
}

/* Safe in a signal handler, which stdio is not. */
static bool send_sequence(const char *sequence)
{
    return write(STDOUT_FILENO, sequence, strlen(sequence)) >= 0;
}

static void enter_terminal(void)
{
    if (terminal.is_taken) {
        set_modes(&terminal.taken);
        send_sequence(terminal.enter);
    }
}

static void leave_terminal(void)
{
    if (terminal.is_taken) {
        send_sequence(terminal.leave);
        set_modes(&terminal.usual);
    }
}

static void handle(int signal_number, void (*handler)(int))
{
    /* A signal that the parent chose to ignore, as nohup does, stays ignored. */
    if (signal(signal_number, handler) == SIG_IGN)
        signal(signal_number, SIG_IGN);
}

static void leave_and_die(int signal_number)
{
    leave_terminal();
    replacements_abandon_and_die(signal_number);
}

static void note_interrupt(int signal_number)
{
    handle(signal_number, note_interrupt);
    if (atomic_exchange(&terminal.interrupted, true))
        leave_and_die(signal_number);
}

#ifdef SIGTSTP
static void leave_and_suspend(int signal_number)
{
    const int saved_errno = errno;
    sigset_t stop;

    sigemptyset(&stop);
    sigaddset(&stop, signal_number);
    sigprocmask(SIG_UNBLOCK, &stop, NULL);
    leave_terminal();
    signal(signal_number, SIG_DFL);
    raise(signal_number);

    /* Execution goes on from here once the user brings the program back. */
    handle(signal_number, leave_and_suspend);
    enter_terminal();
    terminal.suspended = true;
    errno = saved_errno;
}
#endif

bool keyboard_take(KeyboardMode mode, const char *enter, const char *leave)
{
    static const int FATAL_SIGNALS[] = {
        SIGTERM, SIGABRT, SIGSEGV, SIGFPE,  SIGILL,
#ifndef _WIN32
        SIGHUP,  SIGQUIT, SIGBUS,  SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU,
#endif
    };

    if (terminal.is_taken || !get_modes(&terminal.usual))
        return false;
    terminal.taken = terminal.usual;
    adapt_modes(&terminal.taken, mode);
    terminal.enter = enter;
    terminal.leave = leave;
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        handle(FATAL_SIGNALS[i], leave_and_die);
#ifdef SIGTSTP
    handle(SIGTSTP, leave_and_suspend);
#endif
    fflush(stdout);
    terminal.is_taken = true;
    enter_terminal();
    return true;
}

void keyboard_release(void)
{
    fflush(stdout);
    leave_terminal();
    terminal.is_taken = false;
}

bool keyboard_was_suspended(void)
{
    return atomic_exchange(&terminal.suspended, false);
}

void keyboard_catch_interrupt(void)
{
    keyboard_forget_interrupt();
    handle(SIGINT, note_interrupt);
}

bool keyboard_interrupted(void)
{
    return terminal.interrupted;
}

void keyboard_forget_interrupt(void)
{
    terminal.interrupted = false;
}
