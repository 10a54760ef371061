#include "sys/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

const wchar_t *path_widen(const char *text, wchar_t wide[PATH_SIZE])
{
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, PATH_SIZE) == 0 &&
        MultiByteToWideChar(CP_ACP, 0, text, -1, wide, PATH_SIZE) == 0)
        wide[0] = L'\0';
    return wide;
}

static FILE *open_stream(const char *path, const char *mode)
{
    wchar_t wide_path[PATH_SIZE];
    wchar_t wide_mode[PATH_SIZE];

    return _wfopen(path_widen(path, wide_path), path_widen(mode, wide_mode));
}

bool file_exists(const char *path)
{
    wchar_t wide_path[PATH_SIZE];

    return GetFileAttributesW(path_widen(path, wide_path)) != INVALID_FILE_ATTRIBUTES;
}

static FileIdentity identity_of_handle(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION file;

    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &file))
        return (FileIdentity){0};
    return (FileIdentity){true, file.dwVolumeSerialNumber,
                          (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow};
}

FileIdentity file_identity_of(const char *path)
{
    wchar_t wide_path[PATH_SIZE];
    const HANDLE handle =
        CreateFileW(path_widen(path, wide_path), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, 0, NULL);

    if (handle == INVALID_HANDLE_VALUE)
        return (FileIdentity){0};

    const FileIdentity identity = identity_of_handle(handle);
    CloseHandle(handle);
    return identity;
}

FileIdentity file_identity_of_stream(FILE *file)
{
    return identity_of_handle((HANDLE)_get_osfhandle(fileno(file)));
}

FILE *file_binary_input(void)
{
    _setmode(fileno(stdin), _O_BINARY);
    return stdin;
}

#else

FILE *file_binary_input(void)
{
    return stdin;
}

static FILE *open_stream(const char *path, const char *mode)
{
    struct stat status;

    /* fopen would succeed, and the first read fail with no clear cause. */
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return NULL;
    }
    return fopen(path, mode);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static FileIdentity identity_in(const struct stat *status)
{
    return (FileIdentity){S_ISREG(status->st_mode), status->st_dev, status->st_ino};
}

FileIdentity file_identity_of(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? identity_in(&status) : (FileIdentity){0};
}

FileIdentity file_identity_of_stream(FILE *file)
{
    struct stat status;

    return fstat(fileno(file), &status) == 0 ? identity_in(&status) : (FileIdentity){0};
}

#endif

FILE *file_open(const char *path, const char *mode, Error *error)
{
    FILE *file = open_stream(path, mode);

    if (file == NULL)
        error_set(error, "cannot open '%s': %s", path, strerror(errno));
    return file;
}

static bool read_stream(FILE *file, const char *path, size_t size_limit, Bytes *bytes, Error *error)
{
    for (size_t capacity = 1 << 16;; capacity *= 2) {
        uint8_t *grown = realloc(bytes->data, capacity + 1);
        if (grown == NULL)
            return FAIL(error, "not enough memory to read '%s'", path);
        bytes->data = grown;
        bytes->size += fread(grown + bytes->size, 1, capacity - bytes->size, file);
        grown[bytes->size] = 0;
        if (ferror(file))
            return FAIL(error, "cannot read '%s': %s", path, strerror(errno));
        if (bytes->size > size_limit)
            return FAIL(error, "'%s' is larger than the limit of %zu bytes", path, size_limit);
        if (bytes->size < capacity)
            return true;
    }
}

bool file_read_all(const char *path, size_t size_limit, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){0};
    FILE *file = file_open(path, "rb", error);
    if (file == NULL)
        return false;

    const bool read = read_stream(file, path, size_limit, bytes, error);
    fclose(file);
    if (!read) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return read;
}

int64_t file_stream_size(FILE *file)
{
    struct stat status;

    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? (int64_t)status.st_size : 0;
}

bool file_truncate(FILE *file, int64_t size)
{
    return fflush(file) == 0 && ftruncate(fileno(file), size) == 0;
}
