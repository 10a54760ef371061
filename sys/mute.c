#include "sys/mute.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#ifdef _WIN32
static const char NULL_DEVICE[] = "NUL";
#else
static const char NULL_DEVICE[] = "/dev/null";
#endif

Mute mute_begin(void)
{
    const int null_device = open(NULL_DEVICE, O_WRONLY);

    if (null_device < 0)
        return (Mute){-1};
    fflush(stderr);

    const Mute mute = {dup(STDERR_FILENO)};
    if (mute.saved_descriptor >= 0)
        dup2(null_device, STDERR_FILENO);
    close(null_device);
    return mute;
}

void mute_end(Mute mute)
{
    if (mute.saved_descriptor < 0)
        return;
    fflush(stderr);
    dup2(mute.saved_descriptor, STDERR_FILENO);
    close(mute.saved_descriptor);
}
