#include "sys/folders.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
#endif

bool path_for_system(const char *path, char converted[PATH_SIZE], Error *error)
{
    if (snprintf(converted, PATH_SIZE, "%s", path) >= PATH_SIZE)
        return FAIL(error, "the path '%.60s...' is too long", path);
#ifdef _WIN32
    wchar_t wide[PATH_SIZE];
    BOOL has_lost_letters = FALSE;

    /* A path that is not UTF-8 came from an older program, and is in the code page already. */
    if (GetACP() != CP_UTF8 && MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, PATH_SIZE))
        WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, wide, -1, converted, PATH_SIZE, NULL,
                            &has_lost_letters);
    if (has_lost_letters)
        return FAIL(error, "'%s' has letters outside this system's code page; rename the folder", path);
#endif
    return true;
}

bool folder_visit(const char *folder, FolderVisitor visit, void *context, Error *error)
{
    DIR *listing = opendir(folder);
    bool goes_on = true;

    if (listing == NULL)
        return FAIL(error, "cannot open the folder '%s': %s", folder, strerror(errno));
    for (const struct dirent *entry; goes_on && (entry = readdir(listing)) != NULL;) {
        char path[PATH_SIZE];

        if (snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) >= PATH_SIZE)
            goes_on = FAIL(error, "the path '%.60s...' is too long", path);
        else
            goes_on = visit(context, path, entry->d_name, error);
    }
    closedir(listing);
    return goes_on;
}

int64_t file_size(FILE *file)
{
    struct stat status;

    return fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? (int64_t)status.st_size : -1;
}
