/* The program on a pseudo-terminal. */
#include "tests/support/testing.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#define UP "\x1b[A"
#define DOWN "\x1b[B"
#define RIGHT "\x1b[C"
#define SCREEN_GIVEN_BACK "\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"

enum { LONGEST_SILENCE = 60000 };

typedef struct {
    pid_t child;
    int master;
    int slave;
    char output[1 << 20];
    size_t length;
    size_t seen;
} Window;

static void resize(const Window *window, int columns, int rows)
{
    const struct winsize size = {.ws_row = rows, .ws_col = columns};

    assert_int_equal(ioctl(window->slave, TIOCSWINSZ, &size), 0);
}

/* Reads until the text appears after whatever was expected last. */
static void expect(Window *window, const char *text)
{
    struct pollfd input = {.fd = window->master, .events = POLLIN};
    const char *found;

    while ((found = strstr(window->output + window->seen, text)) == NULL) {
        assert_int_equal(poll(&input, 1, LONGEST_SILENCE), 1);

        const ssize_t count =
            read(window->master, window->output + window->length, sizeof window->output - window->length - 1);
        assert_true(count > 0);
        window->length += (size_t)count;
    }
    window->seen = (size_t)(found - window->output) + strlen(text);
}

static void type(const Window *window, const char *keys)
{
    assert_int_equal(write(window->master, keys, strlen(keys)), strlen(keys));
}

static Window *open_window(const char *environment, const char *flags)
{
    Window *window = calloc(1, sizeof *window);
    char command[2 * PATH_SIZE];

    assert_non_null(window);
    window->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(grantpt(window->master) == 0 && unlockpt(window->master) == 0);
    window->slave = open(ptsname(window->master), O_RDWR | O_NOCTTY);
    resize(window, 80, 24);
    snprintf(command, sizeof command,
             "exec env TERM=xterm NO_COLOR= LUFT_HOME='%s' %s \"${LUFT:-build/test/luft}\" play %s",
             scratch_path("home").text, environment, flags);
    window->child = fork();
    if (window->child == 0) {
        setsid();
        ioctl(window->slave, TIOCSCTTY, 0);
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        for (int stream = 0; stream < 3; stream++)
            dup2(window->slave, stream);
        close(window->master);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(1);
    }
    expect(window, "quit");
    return window;
}

/* Returns the child's status, having checked that the terminal is as it was. */
static int close_window(Window *window)
{
    struct termios modes;
    int status;

    assert_int_equal(waitpid(window->child, &status, 0), window->child);
    assert_int_equal(tcgetattr(window->master, &modes), 0);
    assert_int_equal(modes.c_lflag & (ECHO | ICANON), ECHO | ICANON);
    close(window->master);
    close(window->slave);
    free(window);
    return status;
}

static void leave(Window *window)
{
    type(window, "\x03");
    expect(window, SCREEN_GIVEN_BACK);
    expect(window, "luft play --resume");
    assert_int_equal(close_window(window), 0);
}

TEST(arrows_enter_and_space_make_a_move_and_escape_cancels)
{
    Window *window = open_window("", "--two-players");

    type(window, UP "\r");
    expect(window, "From e2:");
    type(window, "\x1b" RIGHT RIGHT DOWN " ");
    expect(window, "From g1:");
    type(window, UP UP RIGHT "\r");
    expect(window, "White plays Nh3.");
    leave(window);
}

TEST(clicks_make_moves_on_either_side_and_after_a_resize)
{
    Window *window = open_window("", "--two-players");

    type(window, "\x1b[<0;26;14M\x1b[<0;26;14m\x1b[<0;26;10M");
    expect(window, "White plays e4.");
    type(window, "\x1b[<0;26;14M\x1b[<0;26;10M");
    expect(window, "Black plays d5.");
    resize(window, 60, 16);
    expect(window, "\x1b[2J");
    type(window, "\x1b[<0;17;5M\x1b[<0;14;4M");
    expect(window, "White plays exd5.");
    leave(window);
}

TEST(any_size_of_window_is_survived)
{
    static const int SIZES[][2] = {{1, 1}, {20, 5}, {79, 23}, {107, 39}, {500, 200}};
    Window *window = open_window("", "--two-players");

    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        resize(window, SIZES[i][0], SIZES[i][1]);
        type(window, "help\r" DOWN "\r" UP);
        expect(window, "\x1b[2J");
    }
    leave(window);
}

TEST(fatal_signals_give_the_terminal_back)
{
    static const int SIGNALS[] = {SIGTERM, SIGHUP};

    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        Window *window = open_window("", "--two-players");

        kill(window->child, SIGNALS[i]);
        expect(window, SCREEN_GIVEN_BACK);

        const int status = close_window(window);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGNALS[i]);
    }
}

TEST(the_flag_falls_while_the_prompt_waits)
{
    Window *window = open_window("", "--two-players --clock 0.002+0");

    expect(window, "Result: 0-1, timeout");
    type(window, "\x04");
    expect(window, SCREEN_GIVEN_BACK);
    expect(window, "Result: 0-1, timeout");
    assert_int_equal(close_window(window), 0);
}

TEST(a_bid_is_not_shown_or_remembered_before_both_are_in)
{
    Window *window = open_window("NO_COLOR=1", "--two-players --variant bidding");

    type(window, "87\r");
    expect(window, "White has chosen in secret.");
    type(window, "moves\r");
    expect(window, "(secret)");
    assert_null(strstr(window->output, "87"));
    assert_null(strstr(window->output, "38;5"));
    type(window, "\r"
                 "3\r");
    expect(window, "87");
    type(window, "\x10"
                 "e4\r");
    expect(window, "e4.");
    leave(window);
}
RUN_TESTS(cmocka_unit_test(arrows_enter_and_space_make_a_move_and_escape_cancels),
          cmocka_unit_test(clicks_make_moves_on_either_side_and_after_a_resize),
          cmocka_unit_test(any_size_of_window_is_survived),
          cmocka_unit_test(fatal_signals_give_the_terminal_back),
          cmocka_unit_test(the_flag_falls_while_the_prompt_waits),
          cmocka_unit_test(a_bid_is_not_shown_or_remembered_before_both_are_in))
