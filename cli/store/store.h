/* The folder in which Luft keeps things between runs. Files in it are replaced whole, never changed in
 * place, and locks keep two processes apart. Nothing is made on disk until there is something to keep. */
#pragma once

#include "sys/data_folder.h"

/* Ends the name of a replacement that is being written, or that a killed process left behind. */
#define PART_SUFFIX ".part"

/* For trouble that does not stop the work in hand, such as one damaged file among many. */
typedef struct {
    void *context;
    void (*warn)(void *context, const Error *error);
} StoreListener;

typedef struct {
    char folder[PATH_SIZE - 320]; /* leaves room for the longest name inside; empty if there is none */
    Error folder_error;           /* then why */
    FILE *locks;
    StoreListener listener;
} Store;

typedef struct {
    char text[PATH_SIZE];
} StorePath;

/* LUFT_HOME, or else the system's data folder. If there is neither, every write says so. */
void store_open(Store *store, StoreListener listener);
void store_open_at(Store *store, const char *folder, StoreListener listener);
void store_close(Store *store);

StorePath store_path(const Store *store, const char *format, ...) PRINTF_LIKE(2, 3);
bool store_make_folder(const Store *store, const char *name, Error *error);
void store_warn(const Store *store, const Error *error);

/* False only if another process holds the lock of that name. A store that cannot be written has no locks. */
bool store_try_lock(Store *store, const char *name);
bool store_wait_for_lock(Store *store, const char *name, Error *error);
void store_unlock(Store *store, const char *name);
