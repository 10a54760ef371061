/* Folders, and paths for libraries that open files by themselves. */
#pragma once

#include "sys/files.h"

#ifdef _WIN32
#define PATH_LIST_SEPARATOR ";"
#else
#define PATH_LIST_SEPARATOR ":"
#endif

/* A UTF-8 path in the encoding of the C library, which on Windows is the user's code page. */
bool path_for_system(const char *path, char converted[PATH_SIZE], Error *error);

/* Returns false, with the error filled in, to end the visit. */
typedef bool (*FolderVisitor)(void *context, const char *path, const char *name, Error *error);

/* Calls `visit` for each entry, in no set order. `folder` comes from path_for_system. */
bool folder_visit(const char *folder, FolderVisitor visit, void *context, Error *error);

/* -1 for anything but an ordinary file. */
int64_t file_size(FILE *file);
