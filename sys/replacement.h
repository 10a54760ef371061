/* Writing a file so that nothing is lost. A command calls output_check before its work, and then writes
 * through a Replacement. */
#pragma once

#include "sys/files.h"

/* How to tell that a file which is in the way is an earlier output of the same kind. */
typedef struct {
    const char *name;      /* as in "a web page" */
    const char *signature; /* what such a file starts with, in any letter case; or else: */
    bool (*fits)(const uint8_t *start, size_t length, int64_t file_size); /* a zero byte follows `start` */
} OutputKind;

extern const OutputKind OUTPUT_WEB_PAGE;

/* Refuses a path that cannot be written, leads to one of the inputs ("-" is standard input) or to the file
 * that standard output fills, or holds something of another kind. */
bool output_check(const char *path, const OutputKind *kind, char *const inputs[], int input_count,
                  Error *error);

/* A file that is written beside its target and renamed, so that a crash leaves the old one whole. It keeps
 * the old one's permissions. A symbolic link is followed, and a pipe or device is written directly.
 * It must stay at one address until it is committed or abandoned. */
typedef struct {
    FILE *stream;
    char target[PATH_SIZE];
    char temporary[PATH_SIZE]; /* empty for a pipe or device */
} Replacement;

bool replacement_begin(Replacement *replacement, const char *path, Error *error);
bool replacement_commit(Replacement *replacement, Error *error);
void replacement_abandon(Replacement *replacement);

bool file_replace(const char *path, const void *data, size_t size, Error *error);

/* For signal handlers: removes the half-written files, and lets the signal end the program. */
void replacements_abandon_and_die(int signal_number);
