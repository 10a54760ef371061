#include "sys/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sys/words.h"

enum { MOST_WATCHED = 16, RECOGNISED_BYTES = 4096 };

/* The files that are being written, where a signal handler can find them. */
static const char *_Atomic half_written[MOST_WATCHED];

#ifdef _WIN32

#include <io.h>
#include <windows.h>

static bool is_pipe_or_device(const char *path)
{
    wchar_t wide[PATH_SIZE];
    wchar_t full[PATH_SIZE];

    /* NUL, CON and named pipes all have full names that start so. */
    return GetFullPathNameW(path_widen(path, wide), PATH_SIZE, full, NULL) > 0 &&
           wcsncmp(full, L"\\\\.\\", 4) == 0;
}

static bool follow_links(char path[PATH_SIZE])
{
    wchar_t wide[PATH_SIZE];
    const HANDLE file = CreateFileW(path_widen(path, wide), 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                    OPEN_EXISTING, 0, NULL);

    if (file == INVALID_HANDLE_VALUE)
        return true;

    const bool is_link = (GetFileAttributesW(wide) & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
    const DWORD length = is_link ? GetFinalPathNameByHandleW(file, wide, PATH_SIZE, 0) : 0;
    CloseHandle(file);
    errno = ENAMETOOLONG;
    return length == 0 ||
           (length < PATH_SIZE && WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL) > 0);
}

static FILE *create_like(const char *path, const char *model)
{
    wchar_t wide[PATH_SIZE];

    if (file_exists(model) && _waccess(path_widen(model, wide), W_OK) != 0)
        return NULL;
    return _wfopen(path_widen(path, wide), L"wb");
}

static bool sync_stream(FILE *stream)
{
    return _commit(fileno(stream)) == 0;
}

static bool rename_over(const char *from, const char *to)
{
    wchar_t wide_from[PATH_SIZE];
    wchar_t wide_to[PATH_SIZE];

    errno = EACCES;
    return MoveFileExW(path_widen(from, wide_from), path_widen(to, wide_to), MOVEFILE_REPLACE_EXISTING);
}

static void remove_file(const char *path)
{
    wchar_t wide[PATH_SIZE];

    _wremove(path_widen(path, wide));
}

/* Windows cannot remove a file that is open. */
static void catch_fatal_signals(void)
{
}

#else

static bool is_pipe_or_device(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(char path[PATH_SIZE])
{
    enum { MOST_LINKS = 40 };

    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_SIZE];
        const ssize_t length = readlink(path, link, sizeof link);

        if (length <= 0)
            return true;

        const char *slash = strrchr(path, '/');
        const size_t folder = link[0] == '/' || slash == NULL ? 0 : (size_t)(slash + 1 - path);
        errno = ENAMETOOLONG;
        if (folder + (size_t)length >= PATH_SIZE)
            return false;
        snprintf(path + folder, PATH_SIZE - folder, "%.*s", (int)length, link);
    }
    errno = ELOOP;
    return false;
}

static FILE *create_like(const char *path, const char *model)
{
    struct stat old;
    const bool replaces = stat(model, &old) == 0;

    errno = EISDIR;
    if (replaces && (S_ISDIR(old.st_mode) || access(model, W_OK) != 0))
        return NULL;
    unlink(path); /* left by a dead process that had this one's number */

    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (file >= 0 && replaces) {
        /* The group's rights must not pass to another group. */
        const bool same_group =
            fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;

        fchmod(file, old.st_mode & (same_group ? 0777 : 0707));
    }
    return file >= 0 ? fdopen(file, "wb") : NULL;
}

static bool sync_stream(FILE *stream)
{
    return fsync(fileno(stream)) == 0;
}

static bool rename_over(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

static void remove_file(const char *path)
{
    unlink(path);
}

/* A signal that is ignored or already has a handler is left so. */
static void catch_fatal_signals(void)
{
    static const int SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};

    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction current;

        if (sigaction(SIGNALS[i], NULL, &current) == 0 && current.sa_handler == SIG_DFL)
            signal(SIGNALS[i], replacements_abandon_and_die);
    }
}

#endif

void replacements_abandon_and_die(int signal_number)
{
    for (int i = 0; i < MOST_WATCHED; i++) {
        const char *path = half_written[i];

        if (path != NULL)
            remove_file(path);
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void change_watch(const char *from, const char *to)
{
    for (int i = 0; i < MOST_WATCHED; i++) {
        const char *expected = from;

        if (atomic_compare_exchange_strong(&half_written[i], &expected, to))
            return;
    }
}

bool replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    snprintf(replacement->target, PATH_SIZE, "%s", path);
    replacement->temporary[0] = '\0';
    if (is_pipe_or_device(path))
        return (replacement->stream = file_open(path, "wb", error)) != NULL;
    errno = ENOENT;
    if (path[0] == '\0' || !follow_links(replacement->target))
        return FAIL(error, "cannot write '%s': %s", path, strerror(errno));
    if (snprintf(replacement->temporary, PATH_SIZE, "%s.%ld.part", replacement->target, (long)getpid()) >=
        PATH_SIZE)
        return FAIL(error, "the path '%.60s...' is too long", path);
    catch_fatal_signals();
    change_watch(NULL, replacement->temporary);
    replacement->stream = create_like(replacement->temporary, replacement->target);
    if (replacement->stream != NULL)
        return true;
    change_watch(replacement->temporary, NULL);
    return FAIL(error, "cannot write '%s': %s", path, strerror(errno));
}

static void remove_temporary(const Replacement *replacement)
{
    if (replacement->temporary[0] != '\0')
        remove_file(replacement->temporary);
    change_watch(replacement->temporary, NULL);
}

bool replacement_commit(Replacement *replacement, Error *error)
{
    FILE *stream = replacement->stream;
    const bool is_direct = replacement->temporary[0] == '\0';
    const bool written = fflush(stream) == 0 && !ferror(stream) && (is_direct || sync_stream(stream));

    if (fclose(stream) == 0 && written &&
        (is_direct || rename_over(replacement->temporary, replacement->target))) {
        change_watch(replacement->temporary, NULL);
        return true;
    }
    error_set(error, "cannot write '%s': %s", replacement->target, strerror(errno));
    remove_temporary(replacement);
    return false;
}

void replacement_abandon(Replacement *replacement)
{
    fclose(replacement->stream);
    remove_temporary(replacement);
}

bool file_replace(const char *path, const void *data, size_t size, Error *error)
{
    Replacement replacement;

    if (!replacement_begin(&replacement, path, error))
        return false;
    fwrite(data, 1, size, replacement.stream);
    return replacement_commit(&replacement, error);
}

static bool starts_with(const char *text, const char *signature)
{
    return strncasecmp(text, signature, strlen(signature)) == 0;
}

static bool looks_like_web_page(const uint8_t *start, size_t length, int64_t file_size)
{
    const char *text = skip_space((const char *)start);

    (void)length, (void)file_size;
    return starts_with(text, "<!doctype html") || starts_with(text, "<html");
}

const OutputKind OUTPUT_WEB_PAGE = {"a web page", .fits = looks_like_web_page};

static bool check_kind(const char *path, const OutputKind *kind, Error *error)
{
    uint8_t start[RECOGNISED_BYTES + 1] = {0};
    FILE *file = file_open(path, "rb", error);

    if (file == NULL)
        return false;

    const size_t length = fread(start, 1, RECOGNISED_BYTES, file);
    const int64_t size = file_stream_size(file);
    fclose(file);
    return size == 0 ||
           (kind->fits != NULL ? kind->fits(start, length, size)
                               : starts_with((const char *)start, kind->signature)) ||
           FAIL(error, "'%s' is not %s, and is kept; choose another name", path, kind->name);
}

bool output_check(const char *path, const OutputKind *kind, char *const inputs[], int input_count,
                  Error *error)
{
    /* Opening a pipe on trial would end its reader's input. */
    if (is_pipe_or_device(path))
        return true;

    const FileIdentity identity = file_identity_of(path);
    for (int i = 0; i < input_count; i++) {
        if (file_identity_equal(identity, strcmp(inputs[i], "-") == 0 ? file_identity_of_stream(stdin)
                                                                      : file_identity_of(inputs[i])))
            return FAIL(error, "writing '%s' would overwrite the input '%s'", path, inputs[i]);
    }
    if (file_identity_equal(identity, file_identity_of_stream(stdout)))
        return FAIL(error, "writing '%s' would overwrite what goes to standard output", path);

    Replacement trial;
    if ((identity.known && !check_kind(path, kind, error)) || !replacement_begin(&trial, path, error))
        return false;
    replacement_abandon(&trial);
    return true;
}
