/* The model of people's moves while it learns: floats, cross-entropy and AdamW. */
#pragma once

#include "engine/levels/human_model.h"

typedef struct Pupil Pupil;

typedef struct {
    Outlook outlook;
    int rating;
    Move played;
    Survey survey;
} Example;

/* `model` has its habits' signatures, and outlives the pupil. NULL when memory runs out. */
Pupil *pupil_create(HumanModel *model, uint64_t seed);
void pupil_destroy(Pupil *pupil);

/* Adds the example's gradient to the batch, and returns its loss. */
float pupil_study(Pupil *pupil, const Example *example);

/* Ends a batch. */
void pupil_step(Pupil *pupil, float rate);

/* Rounds the weights into the model. */
void pupil_export(const Pupil *pupil);
