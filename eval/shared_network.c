#include <pthread.h>

#include "eval/network.h"

const Network *network_shared(Error *error)
{
    static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
    static Network shared;

    pthread_mutex_lock(&loading);
    const bool loaded = shared.image != NULL || network_load(&shared, NULL, error);
    pthread_mutex_unlock(&loading);
    return loaded ? &shared : NULL;
}
