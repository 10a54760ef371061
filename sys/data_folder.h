/* What keeping the user's data needs: its folder, listings by age, and locks between processes.
 * Paths are UTF-8. */
#pragma once

#include "sys/files.h"

/* Where this system keeps a program's data for the user. */
bool folder_for_data(const char *program, char path[PATH_SIZE], Error *error);

/* Makes the folder and any that are missing above it. */
bool folder_make(const char *path, Error *error);

typedef struct {
    char name[256];
    int64_t changed; /* in nanoseconds, where the system counts them */
} FolderEntry;

typedef struct {
    FolderEntry *entries; /* from malloc; the file that was changed longest ago comes first */
    int count;
} FolderListing;

/* A folder that does not exist is empty. The caller frees the entries, after a failure too. */
bool folder_list(const char *path, FolderListing *listing, Error *error);

/* False for a folder, a device, a pipe, or nothing at all. */
bool file_is_ordinary(const char *path);

bool file_move(const char *from, const char *to, Error *error);
void file_remove(const char *path);

/* Makes a limit on the size of files fail a write, as a full disk does, instead of ending the program. */
void file_survive_size_limit(void);

/* Numbered locks on one open file. The system drops them when the process ends, however it ends. Where
 * the file system has no locks, every one is granted. */
bool lock_try(FILE *file, uint32_t number);
void lock_release(FILE *file, uint32_t number);

/* Held until this stream is closed, against other streams of the same process too. Programs that this one
 * starts do not inherit the file. */
bool lock_whole_file(FILE *file);
