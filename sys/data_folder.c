#include "sys/data_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "sys/folders.h"

static const int64_t NANOSECONDS = 1000000000;

#ifdef _WIN32

#include <io.h>
#include <windows.h>

#define HOME_VARIABLE "APPDATA"
#define DATA_UNDER_HOME ""

static int make_one_folder(const char *path)
{
    char converted[PATH_SIZE];
    Error error;

    errno = EINVAL;
    return path_for_system(path, converted, &error) ? mkdir(converted) : -1;
}

static int64_t time_changed(const struct stat *status)
{
    return status->st_mtime * NANOSECONDS;
}

void file_survive_size_limit(void)
{
}

bool lock_try(FILE *file, uint32_t number)
{
    OVERLAPPED place = {.Offset = number};

    return LockFileEx((HANDLE)_get_osfhandle(fileno(file)),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void lock_release(FILE *file, uint32_t number)
{
    UnlockFile((HANDLE)_get_osfhandle(fileno(file)), number, 0, 1, 0);
}

/* A lock here keeps readers out of its bytes, so it lies far beyond the end. */
bool lock_whole_file(FILE *file)
{
    HANDLE handle = (HANDLE)_get_osfhandle(fileno(file));
    OVERLAPPED place = {.OffsetHigh = INT32_MAX};

    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, 0);
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place);
}

#else

#include <sys/file.h>

#define HOME_VARIABLE "HOME"
#ifdef __APPLE__
#define DATA_UNDER_HOME "/Library/Application Support"
#define st_mtim st_mtimespec
#else
#define DATA_UNDER_HOME "/.local/share"
#endif

static int make_one_folder(const char *path)
{
    return mkdir(path, 0777);
}

static int64_t time_changed(const struct stat *status)
{
    return status->st_mtim.tv_sec * NANOSECONDS + status->st_mtim.tv_nsec;
}

void file_survive_size_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

static bool set_lock(FILE *file, uint32_t number, short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};

    return fcntl(fileno(file), F_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool lock_try(FILE *file, uint32_t number)
{
    return set_lock(file, number, F_WRLCK);
}

void lock_release(FILE *file, uint32_t number)
{
    set_lock(file, number, F_UNLCK);
}

bool lock_whole_file(FILE *file)
{
    fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

#endif

bool folder_for_data(const char *program, char path[PATH_SIZE], Error *error)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv(HOME_VARIABLE);
    int length;

    if (data != NULL && data[0] == '/')
        length = snprintf(path, PATH_SIZE, "%s/%s", data, program);
    else if (home != NULL && home[0] != '\0')
        length = snprintf(path, PATH_SIZE, "%s" DATA_UNDER_HOME "/%s", home, program);
    else
        return FAIL(error, HOME_VARIABLE " is not set");
    return length < PATH_SIZE || FAIL(error, "the path '%.60s...' is too long", path);
}

bool folder_make(const char *path, Error *error)
{
    char partial[PATH_SIZE];

    for (size_t length = 1; length <= strlen(path) && length < PATH_SIZE; length++) {
        if (path[length] != '/' && path[length] != '\0')
            continue;
        snprintf(partial, sizeof partial, "%.*s", (int)length, path);
        if (!file_exists(partial) && make_one_folder(partial) != 0 && errno != EEXIST)
            return FAIL(error, "cannot make the folder '%s': %s", partial, strerror(errno));
    }
    return true;
}

static int by_age(const void *left, const void *right)
{
    const FolderEntry *a = left;
    const FolderEntry *b = right;

    return a->changed != b->changed ? (a->changed > b->changed) - (a->changed < b->changed)
                                    : strcmp(a->name, b->name);
}

static bool add_entry(void *context, const char *path, const char *name, Error *error)
{
    FolderListing *listing = context;
    struct stat status;

    if (name[0] == '.' || stat(path, &status) != 0)
        return true;

    FolderEntry *grown = realloc(listing->entries, (size_t)(listing->count + 1) * sizeof *grown);
    if (grown == NULL)
        return FAIL(error, "out of memory");
    listing->entries = grown;

    FolderEntry *entry = &grown[listing->count++];
    snprintf(entry->name, sizeof entry->name, "%s", name);
    entry->changed = time_changed(&status);
    return true;
}

bool folder_list(const char *path, FolderListing *listing, Error *error)
{
    char folder[PATH_SIZE];

    *listing = (FolderListing){0};
    if (!file_exists(path))
        return true;

    const bool listed =
        path_for_system(path, folder, error) && folder_visit(folder, add_entry, listing, error);
    if (listing->count > 0)
        qsort(listing->entries, (size_t)listing->count, sizeof *listing->entries, by_age);
    return listed;
}

bool file_is_ordinary(const char *path)
{
    char converted[PATH_SIZE];
    struct stat status;
    Error error;

    return path_for_system(path, converted, &error) && stat(converted, &status) == 0 &&
           S_ISREG(status.st_mode);
}

bool file_move(const char *from, const char *to, Error *error)
{
    char source[PATH_SIZE];
    char target[PATH_SIZE];

    return path_for_system(from, source, error) && path_for_system(to, target, error) &&
           (rename(source, target) == 0 ||
            FAIL(error, "cannot move '%s' to '%s': %s", from, to, strerror(errno)));
}

void file_remove(const char *path)
{
    char converted[PATH_SIZE];
    Error error;

    if (path_for_system(path, converted, &error))
        remove(converted);
}
