#include "point_mass.h"

#include "setup.h"

/* Fitted to the search's laps: how far the path may be from the centre line, in metres, and the
 * shares of the front tyres' grip that it corners and brakes with. The rear tyres have more. */
#define WIDEST    6.7
#define CORNERING 1.08
#define BRAKING   0.7

#define GRAVITY 9.81
#define FORCE   (SPEED_STEP / 256 / TICK_TIME) /* one of setup.h's, in m/s^2 */

#define ROUNDS 150  /* of smoothing, for each span */
#define NUDGE  0.01 /* m */

static double apart(struct pose a, struct pose b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Of the circle through three points, with a sign. */
static double curvature(struct pose a, struct pose b, struct pose c)
{
    double area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return 2 * area / (apart(a, b) * apart(b, c) * apart(a, c));
}

/* Moves each point across the road until the path bends there as it does on average at the points
 * `span` segments either side. */
static void smooth(struct pose *points, double *left, const struct road *road, int span)
{
    for (int i = 0; i < road->segments; i++) {
        struct pose p[5];
        for (int k = 0; k < 5; k++)
            p[k] = points[road_wrap(road, i + (k - 2) * span)];
        double before = apart(p[1], p[2]), after = apart(p[2], p[3]);
        double wanted =
            (after * curvature(p[0], p[1], p[2]) + before * curvature(p[2], p[3], p[4])) /
            (before + after);
        double now = curvature(p[1], p[2], p[3]);
        double nudged = curvature(p[1], road_point(road, i, left[i] + NUDGE), p[3]);
        left[i] =
            fmax(-WIDEST, fmin(WIDEST, left[i] + NUDGE * (wanted - now) / (nudged - now) / 2));
        points[i] = road_point(road, i, left[i]);
    }
}

void find_best_path(struct path *path, const struct road *road)
{
    struct pose points[MAX_SEGMENTS];
    double left[MAX_SEGMENTS];
    for (int i = 0; i < road->segments; i++)
        points[i] = road_point(road, i, left[i] = road->line[i]);
    for (int span = 4; span; span /= 2)
        for (int round = 0; round < ROUNDS; round++)
            smooth(points, left, road, span);

    path->segments = road->segments;
    for (int i = 0; i < road->segments; i++) {
        struct pose next = points[road_wrap(road, i + 1)];
        path->curvature[i] = fabs(curvature(points[road_wrap(road, i - 1)], points[i], next));
        path->metres[i] = apart(points[i], next);
        path->slope[i] = road->slope[i];
    }
}

/* Speeds are in m/s and accelerations in m/s^2 from here on. */

static double pressure(double speed)
{
    return speed * speed / (SPEED_STEP * SPEED_STEP) / 64;
}

static double grip(struct setup car, double speed)
{
    return 2 * FORCE *
           (FRONT_GRIP - car.weather * WET_GRIP_LOSS +
            WING_DOWNFORCE(car.wing) * fmin(pressure(speed), PRESSURE_AT_LIMIT) / 128);
}

static double drag(struct setup car, double speed)
{
    return FORCE * (WING_DRAG(car.wing, car.wing) * pressure(speed) / 256 + ROLLING_RESISTANCE);
}

static double drive(struct setup car, double speed)
{
    static const uint8_t ratios[] = GEAR_RATIOS, torque[] = TORQUE_CURVE;
    const uint8_t *ratio = ratios + car.gearing * FORWARD_GEARS, *top = ratio + FORWARD_GEARS - 1;
    while (ratio < top && speed / SPEED_STEP * *ratio / 32 >= UPSHIFT_REVS)
        ratio++;
    double revs = fmin(LIMITER_REVS, fmax(144, speed / SPEED_STEP * *ratio / 32));
    return FORCE * torque[(int)revs / 16] * *ratio / 256;
}

static double corner_speed(struct setup car, double curvature)
{
    double slow = 0, fast = 127 * SPEED_STEP;
    while (fast - slow > 0.01) {
        double speed = (slow + fast) / 2;
        *(speed * speed * curvature < CORNERING * grip(car, speed) ? &slow : &fast) = speed;
    }
    return slow;
}

/* The grip that a bend leaves for braking or driving. */
static double spare_grip(struct setup car, double speed, double curvature)
{
    double used = speed * speed * curvature / (CORNERING * grip(car, speed));
    return grip(car, speed) * sqrt(fmax(0, 1 - used * used));
}

static double after(double speed, double acceleration, double metres)
{
    return sqrt(fmax(1, speed * speed + 2 * acceleration * metres));
}

/* Each pass goes round twice, since the lap's end leads to its start. */
double point_mass_lap(const struct path *path, struct setup car)
{
    int n = path->segments;
    double speeds[MAX_SEGMENTS], seconds = 0;
    for (int i = 0; i < n; i++)
        speeds[i] = corner_speed(car, path->curvature[i]);
    for (int k = 2 * n - 1; k >= 0; k--) {
        int i = k % n, next = (k + 1) % n;
        double slowing = BRAKING * spare_grip(car, speeds[next], path->curvature[next]) +
                         drag(car, speeds[next]) + GRAVITY * path->slope[i];
        speeds[i] = fmin(speeds[i], after(speeds[next], slowing, path->metres[i]));
    }
    for (int k = 0; k < 2 * n; k++) {
        int i = k % n, next = (k + 1) % n;
        double gaining =
            fmin(drive(car, speeds[i]), spare_grip(car, speeds[i], path->curvature[i]) / 2) -
            drag(car, speeds[i]) - GRAVITY * path->slope[i];
        speeds[next] = fmin(speeds[next], after(speeds[i], gaining, path->metres[i]));
        seconds += k < n ? 0 : 2 * path->metres[i] / (speeds[i] + speeds[next]);
    }
    return seconds;
}
