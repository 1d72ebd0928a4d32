/* How fast a Professional takes each part of the lap. */
#include "speeds.h"

#define GRAVITY 9.81

/* As the rivals drive at full pace. tests/circuits/driving_test.c holds the two together. */
#define TOP_SPEED         (105 * SPEED_STEP)
#define STEP_A_TICK       (SPEED_STEP / TICK_TIME)
#define BRAKING           (1.14 * STEP_A_TICK)
#define MOST_ACCELERATION (120.0 / 256 * STEP_A_TICK)
#define ACCELERATION_GAIN (1.5 / 256 / TICK_TIME) /* for each m/s short of the top speed */

/* The speed of a section that no car need lift for, whatever its wings or tow. */
#define FLAT_OUT (120 * SPEED_STEP)

/* What the autopilot can use of the player's car. Grip grows with the square of the speed. */
#define CORNERING (1.75 * GRAVITY)
#define DOWNFORCE 0.0007 /* more cornering, in m/s^2, for each square m/s */

/* The curvature of the racing line is measured over this many segments each way. */
#define SPAN 2

/* The line may nearly straighten a chicane, but a car in traffic cannot count on having it. So no
 * bend is taken as if it had more than this many times the road's own radius. */
#define MOST_OPENING 1.5

static double acceleration(double speed)
{
    return fmin(MOST_ACCELERATION, ACCELERATION_GAIN * (TOP_SPEED - speed));
}

static double after_accelerating(double speed)
{
    return sqrt(speed * speed + 2 * acceleration(speed) * SEGMENT_METRES);
}

static double before_braking(double speed)
{
    return sqrt(speed * speed + 2 * BRAKING * SEGMENT_METRES);
}

/* The speed that the tyres allow on the racing line. */
static double grip_speed(const struct road *road, int segment)
{
    struct pose p[3];
    for (int i = 0; i < 3; i++) {
        int at = road_wrap(road, segment + (i - 1) * SPAN);
        p[i] = road_point(road, at, road->line[at]);
    }
    double area = (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
    double sides = hypot(p[1].x - p[0].x, p[1].y - p[0].y) *
                   hypot(p[2].x - p[1].x, p[2].y - p[1].y) *
                   hypot(p[2].x - p[0].x, p[2].y - p[0].y);
    double road_curvature =
        fabs(road_turn_over(road, segment - SPAN, 2 * SPAN)) / (2 * SPAN * SEGMENT_METRES);
    double curvature = fmax(2 * fabs(area) / sides, road_curvature / MOST_OPENING);
    return fmin(FLAT_OUT, sqrt(CORNERING / fmax(1e-9, curvature - DOWNFORCE)));
}

/* Each pass goes round twice, since the lap's end leads to its start. */
void find_best_speeds(const struct road *road, double *speeds)
{
    int n = road->segments;
    for (int i = 0; i < n; i++)
        speeds[i] = fmin(TOP_SPEED, grip_speed(road, i));
    for (int i = 2 * n - 1; i >= 0; i--)
        speeds[i % n] = fmin(speeds[i % n], before_braking(speeds[(i + 1) % n]));
    for (int i = 1; i <= 2 * n; i++)
        speeds[i % n] = fmin(speeds[i % n], after_accelerating(speeds[(i - 1) % n]));
}

/* Works backwards. A section's speed is the most at which a car can both stay in it and leave it;
 * a car may enter it faster, if braking from there keeps it within the grip all the way. */
void fit_speeds(struct circuit *circuit, const struct road *road)
{
    double entry = FLAT_OUT;
    for (int lap = 0; lap < 2; lap++) {
        for (int s = circuit->sections - 1, i = road->segments; s >= 0; s--) {
            double steady = entry;
            for (int k = 0; k < circuit->length[s]; k++) {
                double grip = grip_speed(road, --i);
                steady = fmin(steady, grip);
                entry = fmin(before_braking(entry), grip);
            }
            circuit->speed[s] = (uint8_t)lround(steady / SPEED_STEP);
        }
    }
}

double lap_seconds(const struct circuit *circuit, double *speeds)
{
    double speed = TOP_SPEED / 2, seconds = 0;
    for (int lap = 0; lap < 2; lap++) {
        seconds = 0;
        for (int s = 0, i = 0; s < circuit->sections; s++) {
            double aim = circuit->speed[s] * SPEED_STEP;
            for (int k = 0; k < circuit->length[s]; k++, i++) {
                double braked = sqrt(fmax(0, speed * speed - 2 * BRAKING * SEGMENT_METRES));
                speeds[i] = speed;
                speed = speed > aim ? fmax(aim, braked) : fmin(aim, after_accelerating(speed));
                seconds += 2 * SEGMENT_METRES / (speeds[i] + speed);
            }
        }
    }
    return seconds;
}
