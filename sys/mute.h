/* Silences standard error around a call to a library that writes there. Not for use beside other threads. */
#pragma once

typedef struct {
    int saved_descriptor; /* -1 if nothing was silenced */
} Mute;

Mute mute_begin(void);
void mute_end(Mute mute);
