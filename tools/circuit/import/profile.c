#include "profile.h"

#include <math.h>

/* The width of the smoothing, as the standard deviation of a Gaussian, in metres. */
#define NARROWEST 30
#define WIDEST    160
#define WIDENING  1.2

/* Heights are noisy if the narrowest smoothing leaves less than this share of their bumpiness. */
#define NOISY_SHARE 0.55

/* The changes of gradient in a kilometre may add up to this, and to this much more for each metre
 * from the lowest point to the highest. */
#define LEVEL_BUMPINESS 0.1
#define HILL_BUMPINESS  0.004

static void blur(const struct curve *curve, const double *from, double *to, double metres)
{
    double weight[MAX_SAMPLES] = {0}, width = metres / curve->step, total = 0;
    int n = curve->samples, reach = (int)fmin(3 * width, n / 2);
    for (int k = -reach; k <= reach; k++)
        total += weight[k < 0 ? -k : k] = exp(-k * k / (2 * width * width));
    for (int i = 0; i < n; i++) {
        to[i] = from[i] / total;
        for (int k = 1; k <= reach; k++)
            to[i] += (from[(i + k) % n] + from[(i + n - k) % n]) * weight[k] / total;
    }
}

/* Blurring lowers real hills too. What it took away, blurred in turn, gives them back. */
static void smooth(const struct curve *curve, const double *rough, double *height, double metres)
{
    double lost[MAX_SAMPLES] = {0}, regained[MAX_SAMPLES];
    blur(curve, rough, height, metres);
    for (int i = 0; i < curve->samples; i++)
        lost[i] = rough[i] - height[i];
    blur(curve, lost, regained, metres);
    for (int i = 0; i < curve->samples; i++)
        height[i] += regained[i];
}

/* The sum of the changes of gradient, for each kilometre. */
static double bumpiness(const struct curve *curve, const double *height)
{
    double sum = 0;
    for (int i = 0, n = curve->samples; i < n; i++)
        sum += fabs(height[(i + n - 1) % n] - 2 * height[i] + height[(i + 1) % n]) / curve->step;
    return 1000 * sum / curve->length;
}

static bool is_believable(const struct curve *curve, const double *height)
{
    double lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i < curve->samples; i++) {
        lowest = fmin(lowest, height[i]);
        highest = fmax(highest, height[i]);
    }
    return bumpiness(curve, height) < LEVEL_BUMPINESS + HILL_BUMPINESS * (highest - lowest);
}

void smooth_heights(struct curve *curve, bool is_measured)
{
    double rough[MAX_SAMPLES] = {0}, height[MAX_SAMPLES];
    for (int i = 0; i < curve->samples; i++)
        rough[i] = curve->point[i].height;
    blur(curve, rough, height, NARROWEST);
    if (!is_measured && !curve->was_noisy &&
        bumpiness(curve, height) >= NOISY_SHARE * bumpiness(curve, rough))
        return;
    double metres = NARROWEST;
    do
        smooth(curve, rough, height, metres);
    while (!is_believable(curve, height) && (metres *= WIDENING) < WIDEST);
    for (int i = 0; i <= curve->samples; i++)
        curve->point[i].height = height[i % curve->samples];
}
