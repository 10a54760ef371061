#include "server/people/glicko.h"

#include <math.h>

/* The names are the paper's. */
static const double SCALE = 173.7178;
static const double TAU = 0.5;
static const double EPSILON = 1e-6;

static double square(double x)
{
    return x * x;
}

typedef struct {
    double a;
    double delta;
    double phi;
    double v;
} Equation;

static double f(const Equation *e, double x)
{
    const double spread = square(e->phi) + e->v + exp(x);

    return exp(x) * (square(e->delta) - spread) / (2 * square(spread)) - (x - e->a) / square(TAU);
}

/* Step 5, by the Illinois method. */
static double solve_volatility(const Equation *e)
{
    const double excess = square(e->delta) - square(e->phi) - e->v;
    double a = e->a;
    double b = excess > 0 ? log(excess) : a - TAU;

    while (excess <= 0 && f(e, b) < 0)
        b -= TAU;

    double f_a = f(e, a);
    double f_b = f(e, b);
    while (fabs(b - a) > EPSILON) {
        const double c = a + (a - b) * f_a / (f_b - f_a);
        const double f_c = f(e, c);

        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return exp(a / 2);
}

Glicko glicko_update(Glicko player, const GlickoResult *results, int count)
{
    const double phi = player.deviation / SCALE;
    double information = 0;
    double surprise = 0;

    for (const GlickoResult *result = results; result < results + count; result++) {
        const double g = 1 / sqrt(1 + 3 * square(result->opponent.deviation / SCALE / M_PI));
        const double expected = 1 / (1 + exp(-g * (player.rating - result->opponent.rating) / SCALE));

        information += square(g) * expected * (1 - expected);
        surprise += g * (result->score - expected);
    }

    const double sigma = solve_volatility(
        &(Equation){log(square(player.volatility)), surprise / information, phi, 1 / information});
    const double variance = 1 / (1 / (square(phi) + square(sigma)) + information);
    return (Glicko){player.rating + SCALE * variance * surprise, SCALE * sqrt(variance), sigma};
}

Glicko glicko_rest(Glicko player, double periods)
{
    player.deviation = fmin(GLICKO_START.deviation,
                            sqrt(square(player.deviation) + periods * square(player.volatility * SCALE)));
    return player;
}
