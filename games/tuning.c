/* The loss is convex and the weights are few, so Newton's method finds the best in a handful of steps, with
 * no learning rate to choose. */
#include "games/tuning.h"

#include <stdlib.h>
#include <string.h>

#include "sys/numbers.h"

enum { MOST_STEPS = 30, MOST_HALVINGS = 20 };

/* How hard each weight is drawn to its guess, in log-odds: about as hard as by a few games. */
static const double PULL_TO_GUESS = 8;
static const double SETTLED_GAIN_A_SAMPLE = 1e-7;

/* In log-odds, which are weights divided by the scale. */
typedef struct {
    double at[MAX_WEIGHTS];
} Vector;

typedef struct {
    const Tunable *tunable;
    const TuningSamples *samples;
    int size;
    Vector guess;
    Vector slope;
    double curvature[MAX_WEIGHTS][MAX_WEIGHTS]; /* symmetric, so only the lower triangle is kept */
} Fit;

int tuning_weight_count(const Tunable *tunable)
{
    int count = 0;

    for (const WeightGroup *group = tunable->groups; group->name != NULL; group++)
        count += group->count;
    return count;
}

void tuning_guess(const Tunable *tunable, Weight *weights)
{
    for (const WeightGroup *group = tunable->groups; group->name != NULL; group++) {
        for (int i = 0; i < group->count; i++)
            *weights++ = group->guess;
    }
}

static Vector vector_of(const Tunable *tunable, const Weight *weights)
{
    Vector vector = {{0}};

    for (int i = tuning_weight_count(tunable) - 1; i >= 0; i--)
        vector.at[i] = weights[i] / tunable->scale;
    return vector;
}

static double log_odds_of(const TuningSamples *samples, const TuningSample *sample, const Vector *point)
{
    const TermCount *terms = samples->terms + sample->first_term;
    double sum = 0;

    for (int i = 0; i < sample->term_count; i++)
        sum += point->at[terms[i].term] * terms[i].count;
    return sum;
}

static double target_of(const Tunable *tunable, const TuningSample *sample)
{
    return tunable->result_share * sample->result + (1 - tunable->result_share) * sample->estimate;
}

static double total_loss(const Tunable *tunable, const TuningSamples *samples, const Vector *point,
                         bool held_out)
{
    double loss = 0;

    for (size_t i = 0; i < samples->count; i++) {
        const TuningSample *sample = &samples->items[i];

        if (sample->held_out != held_out)
            continue;

        /* Cross-entropy, in a form that cannot overflow. */
        const double odds = log_odds_of(samples, sample, point);
        loss += fmax(odds, 0) + log1p(exp(-fabs(odds))) - odds * target_of(tunable, sample);
    }
    return loss;
}

double tuning_held_out_loss(const Tunable *tunable, const TuningSamples *samples, const Weight *weights)
{
    const Vector point = vector_of(tunable, weights);
    size_t count = 0;

    for (size_t i = 0; i < samples->count; i++)
        count += samples->items[i].held_out;
    return count == 0 ? 0 : total_loss(tunable, samples, &point, true) / (double)count;
}

static double cost_at(const Fit *fit, const Vector *point)
{
    double cost = total_loss(fit->tunable, fit->samples, point, false);

    for (int i = 0; i < fit->size; i++)
        cost += PULL_TO_GUESS / 2 * pow(point->at[i] - fit->guess.at[i], 2);
    return cost;
}

static void add_derivatives(Fit *fit, const TuningSample *sample, const Vector *point)
{
    const TermCount *terms = fit->samples->terms + sample->first_term;
    const double chance = chance_of_sum(log_odds_of(fit->samples, sample, point), 1);
    const double miss = chance - target_of(fit->tunable, sample);

    for (int i = 0; i < sample->term_count; i++) {
        const double bend = chance * (1 - chance) * terms[i].count;

        fit->slope.at[terms[i].term] += miss * terms[i].count;
        for (int j = 0; j <= i; j++)
            fit->curvature[terms[i].term][terms[j].term] += bend * terms[j].count;
    }
}

static void find_derivatives(Fit *fit, const Vector *point)
{
    memset(fit->curvature, 0, sizeof fit->curvature);
    for (int i = 0; i < fit->size; i++) {
        fit->slope.at[i] = PULL_TO_GUESS * (point->at[i] - fit->guess.at[i]);
        fit->curvature[i][i] = PULL_TO_GUESS;
    }
    for (size_t i = 0; i < fit->samples->count; i++) {
        if (!fit->samples->items[i].held_out)
            add_derivatives(fit, &fit->samples->items[i], point);
    }
}

/* Cholesky's method: the curvature becomes the triangle L, where L times its transpose is the curvature. */
static void factor_curvature(Fit *fit)
{
    for (int row = 0; row < fit->size; row++) {
        for (int column = 0; column <= row; column++) {
            double rest = fit->curvature[row][column];

            for (int k = 0; k < column; k++)
                rest -= fit->curvature[row][k] * fit->curvature[column][k];
            fit->curvature[row][column] = row == column ? sqrt(rest) : rest / fit->curvature[column][column];
        }
    }
}

/* Solves curvature × step = slope. */
static Vector newton_step(Fit *fit)
{
    Vector step = fit->slope;

    factor_curvature(fit);
    for (int row = 0; row < fit->size; row++) {
        for (int k = 0; k < row; k++)
            step.at[row] -= fit->curvature[row][k] * step.at[k];
        step.at[row] /= fit->curvature[row][row];
    }
    for (int row = fit->size - 1; row >= 0; row--) {
        for (int k = row + 1; k < fit->size; k++)
            step.at[row] -= fit->curvature[k][row] * step.at[k];
        step.at[row] /= fit->curvature[row][row];
    }
    return step;
}

/* Far from the best point a whole step can overshoot, so it is halved until it helps. Returns the gain. */
static double descend(Fit *fit, Vector *point)
{
    const double cost = cost_at(fit, point);

    find_derivatives(fit, point);

    const Vector step = newton_step(fit);
    for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
        Vector next = *point;

        for (int i = 0; i < fit->size; i++)
            next.at[i] -= ldexp(step.at[i], -halvings);

        const double gain = cost - cost_at(fit, &next);
        if (gain > 0) {
            *point = next;
            return gain;
        }
    }
    return 0;
}

bool tuning_fit(const Tunable *tunable, const TuningSamples *samples, Weight *weights, Error *error)
{
    Fit *fit = samples->overflowed ? NULL : malloc(sizeof *fit);
    Vector point = vector_of(tunable, weights);

    if (fit == NULL)
        return FAIL(error, "out of memory");
    tuning_guess(tunable, weights);
    fit->tunable = tunable;
    fit->samples = samples;
    fit->size = tuning_weight_count(tunable);
    fit->guess = vector_of(tunable, weights);
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        if (descend(fit, &point) <= SETTLED_GAIN_A_SAMPLE * (double)samples->count)
            break;
    }
    for (int i = 0; i < fit->size; i++)
        weights[i] = (Weight)clamp_int64(llround(point.at[i] * tunable->scale), -INT16_MAX, INT16_MAX);
    free(fit);
    return true;
}
