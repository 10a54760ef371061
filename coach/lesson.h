/* A hint that teaches: of the moves that are good enough, the one that shows the lesson's idea. */
#pragma once

#include "coach/probe.h"
#include "coach/reason.h"

typedef enum {
    LESSON_NONE,
    LESSON_MATING_NET,
    LESSON_ESCORT,
    LESSON_DECOY,
    LESSON_BRIDGE,
    LESSON_DEFEND,
    LESSON_SIMPLIFY,
    LESSON_DEVELOP,
    LESSON_ATTACK,
    LESSON_COUNT
} LessonTopic;

enum { LESSON_LINES = 5 };

/* `lines` are a search's, the best first. Returns the index of the one to teach with, or -1. */
int lesson_choose(const Probe *probe, LessonTopic topic, const Position *position, const Line *lines,
                  int count, Reason *reason);
