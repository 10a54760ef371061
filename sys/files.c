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

static const wchar_t *widen(const char *text, wchar_t wide[PATH_SIZE])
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

    return _wfopen(widen(path, wide_path), widen(mode, wide_mode));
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
    return MoveFileExW(widen(from, wide_from), widen(to, wide_to), MOVEFILE_REPLACE_EXISTING);
}

bool file_exists(const char *path)
{
    wchar_t wide_path[PATH_SIZE];

    return GetFileAttributesW(widen(path, wide_path)) != INVALID_FILE_ATTRIBUTES;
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

static bool sync_stream(FILE *stream)
{
    return fsync(fileno(stream)) == 0;
}

static bool rename_over(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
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

bool replacement_begin(Replacement *replacement, const char *path, Error *error)
{
    if (snprintf(replacement->temporary, PATH_SIZE, "%s.%ld.part", path, (long)getpid()) >= PATH_SIZE)
        return FAIL(error, "the path '%.60s...' is too long", path);
    snprintf(replacement->target, PATH_SIZE, "%s", path);
    replacement->stream = open_stream(replacement->temporary, "wb");
    if (replacement->stream == NULL)
        return FAIL(error, "cannot write '%s': %s", path, strerror(errno));
    return true;
}

bool replacement_commit(Replacement *replacement, Error *error)
{
    FILE *stream = replacement->stream;
    const bool written = fflush(stream) == 0 && !ferror(stream) && sync_stream(stream);

    if (fclose(stream) == 0 && written && rename_over(replacement->temporary, replacement->target))
        return true;
    error_set(error, "cannot write '%s': %s", replacement->target, strerror(errno));
    remove(replacement->temporary);
    return false;
}

void replacement_abandon(Replacement *replacement)
{
    fclose(replacement->stream);
    remove(replacement->temporary);
}

bool file_replace(const char *path, const void *data, size_t size, Error *error)
{
    Replacement replacement;

    if (!replacement_begin(&replacement, path, error))
        return false;
    fwrite(data, 1, size, replacement.stream);
    return replacement_commit(&replacement, error);
}
