#include "sys/startup.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* An exit handler has nowhere else to find it. */
static UINT code_page_before;

static char *narrowed(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);

    if (text != NULL)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* The new arguments last as long as the process. */
static void read_arguments_as_utf8(int *argc, char ***argv)
{
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = calloc((size_t)count + 1, sizeof *arguments);
    int converted = 0;

    while (arguments != NULL && converted < count &&
           (arguments[converted] = narrowed(wide[converted])) != NULL)
        converted++;
    if (count > 0 && converted == count) {
        *argc = count;
        *argv = arguments;
    }
    LocalFree(wide);
}

static void prepare_stream(FILE *stream, DWORD standard_handle)
{
    const HANDLE handle = GetStdHandle(standard_handle);
    DWORD mode;

    if (!GetConsoleMode(handle, &mode))
        _setmode(_fileno(stream), _O_BINARY);
    else if (stream != stdin)
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

void startup_prepare(int *argc, char ***argv)
{
    read_arguments_as_utf8(argc, argv);
    prepare_stream(stdin, STD_INPUT_HANDLE);
    prepare_stream(stdout, STD_OUTPUT_HANDLE);
    prepare_stream(stderr, STD_ERROR_HANDLE);
    code_page_before = GetConsoleOutputCP();
    if (code_page_before != 0 && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
}

#else

void startup_prepare(int *argc, char ***argv) // NOLINT(readability-non-const-parameter): written on Windows
{
    (void)argc, (void)argv;
}

#endif
