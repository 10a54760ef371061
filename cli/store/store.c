#include "cli/store/store.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "sys/checksum.h"
#include "sys/clock.h"

static const Milliseconds LONGEST_WAIT = 10000;

void store_open_at(Store *store, const char *folder, StoreListener listener)
{
    *store = (Store){.listener = listener};
    if (strlen(folder) < sizeof store->folder)
        memcpy(store->folder, folder, strlen(folder));
    else
        error_set(&store->folder_error, "the path '%.60s...' is too long", folder);
    file_survive_size_limit();
}

void store_open(Store *store, StoreListener listener)
{
    const char *home = getenv("LUFT_HOME");
    char folder[PATH_SIZE];
    Error error;

    if (home != NULL && home[0] != '\0') {
        store_open_at(store, home, listener);
    } else if (folder_for_data("luft", folder, &error)) {
        store_open_at(store, folder, listener);
    } else {
        *store = (Store){.listener = listener};
        error_set(&store->folder_error, "%s; set LUFT_HOME to a folder for saved games", error.cause);
    }
}

void store_close(Store *store)
{
    if (store->locks != NULL)
        fclose(store->locks);
    store->locks = NULL;
}

StorePath store_path(const Store *store, const char *format, ...)
{
    StorePath path = {""};
    va_list arguments;

    if (store->folder[0] == '\0')
        return path;

    const int used = snprintf(path.text, sizeof path.text, "%s/", store->folder);
    va_start(arguments, format);
    vsnprintf(path.text + used, sizeof path.text - (size_t)used, format, arguments);
    va_end(arguments);
    return path;
}

bool store_make_folder(const Store *store, const char *name, Error *error)
{
    if (store->folder[0] != '\0')
        return folder_make(store_path(store, "%s", name).text, error);
    *error = store->folder_error;
    return false;
}

void store_warn(const Store *store, const Error *error)
{
    if (store->listener.warn != NULL)
        store->listener.warn(store->listener.context, error);
}

static uint32_t lock_number(const char *name)
{
    return (uint32_t)(checksum_of(name, strlen(name)) >> 34);
}

bool store_try_lock(Store *store, const char *name)
{
    Error error;

    if (store->locks == NULL && store_make_folder(store, ".", &error))
        store->locks = file_open(store_path(store, "locks").text, "ab", &error);
    return store->locks == NULL || lock_try(store->locks, lock_number(name));
}

bool store_wait_for_lock(Store *store, const char *name, Error *error)
{
    const Milliseconds deadline = clock_now() + LONGEST_WAIT;

    while (!store_try_lock(store, name)) {
        if (clock_now() > deadline)
            return FAIL(error, "another Luft is keeping '%s' locked", store->folder);
        clock_sleep(2);
    }
    return true;
}

void store_unlock(Store *store, const char *name)
{
    if (store->locks != NULL)
        lock_release(store->locks, lock_number(name));
}
