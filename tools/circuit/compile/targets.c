/* All of these come from the best lap of a point mass that has the player's car's grip, drag and
 * gears. */
#include "targets.h"

#include "setup.h"
#include "speeds.h"

/* A force of setup.h, in m/s^2. */
#define FORCE (SPEED_STEP / 256 / TICK_TIME)

#define GRAVITY 9.81

/* The shares of the front tyres' grip that the search's laps use. */
#define CORNERING 1.0
#define BRAKING   0.9

#define SPAN 2 /* segments each way over which the racing line's curvature is measured */

#define UPSHIFT_REVS 216
#define MAX_REVS     224
#define WING_STEP    5

/* Times, from 0 for the steady lap that the circuit's own speeds give, to 1 for the best. */
static const double medal_share[MEDALS] = {-0.6, 0, 0.5};
static const double class_share[CLASSES] = {-0.2, 0.2, 0.6, 1};

struct car {
    int wing, gearing, weather;
};

/* The racing line, by segment. */
struct path {
    int segments;
    double curvature[MAX_SEGMENTS], metres[MAX_SEGMENTS], slope[MAX_SEGMENTS];
};

static double apart(struct pose a, struct pose b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static struct pose on_line(const struct road *road, int segment)
{
    return road_point(road, segment, road->line[road_wrap(road, segment)]);
}

static void trace_path(struct path *path, const struct road *road)
{
    path->segments = road->segments;
    for (int i = 0; i < road->segments; i++) {
        struct pose a = on_line(road, i - SPAN), b = on_line(road, i), c = on_line(road, i + SPAN);
        double area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        path->curvature[i] = 2 * fabs(area) / (apart(a, b) * apart(b, c) * apart(a, c));
        path->metres[i] = apart(b, on_line(road, i + 1));
        path->slope[i] = road->slope[i];
    }
}

/* Speeds are in m/s and accelerations in m/s^2 from here on. */

static double pressure(double speed)
{
    return speed * speed / (SPEED_STEP * SPEED_STEP) / 64;
}

static double grip(struct car car, double speed)
{
    return 2 * FORCE *
           (FRONT_GRIP - car.weather * WET_GRIP_LOSS +
            WING_DOWNFORCE(car.wing) * fmin(pressure(speed), PRESSURE_AT_LIMIT) / 256);
}

static double drag(struct car car, double speed)
{
    return FORCE * (WING_DRAG(car.wing, car.wing) * pressure(speed) / 256 + ROLLING_RESISTANCE);
}

static double drive(struct car car, double speed)
{
    static const uint8_t ratios[][FORWARD_GEARS] = GEAR_RATIOS, torque[] = TORQUE_CURVE;
    const uint8_t *ratio = ratios[car.gearing], *top = ratio + FORWARD_GEARS - 1;
    while (ratio < top && speed / SPEED_STEP * *ratio / 32 >= UPSHIFT_REVS)
        ratio++;
    double revs = fmin(MAX_REVS, fmax(144, speed / SPEED_STEP * *ratio / 32));
    return FORCE * torque[(int)revs / 16] * *ratio / 256;
}

static double corner_speed(struct car car, double curvature)
{
    double slow = 0, fast = 127 * SPEED_STEP;
    while (fast - slow > 0.01) {
        double speed = (slow + fast) / 2;
        *(speed * speed * curvature < CORNERING * grip(car, speed) ? &slow : &fast) = speed;
    }
    return slow;
}

/* The grip that a bend leaves for braking or driving. */
static double spare_grip(struct car car, double speed, double curvature)
{
    double used = speed * speed * curvature / (CORNERING * grip(car, speed));
    return grip(car, speed) * sqrt(fmax(0, 1 - used * used));
}

static double after(double speed, double acceleration, double metres)
{
    return sqrt(fmax(1, speed * speed + 2 * acceleration * metres));
}

/* Each pass goes round twice, since the lap's end leads to its start. */
static double best_lap(const struct path *path, struct car car)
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

/* Returns the best lap with the set-up that it chooses. */
static double choose_setup(struct circuit_targets *targets, const struct path *path, int weather)
{
    double best = INFINITY;
    for (int wing = 0; wing <= MAX_WING; wing += WING_STEP) {
        for (int gearing = 0; gearing <= MAX_GEARING; gearing++) {
            double seconds = best_lap(path, (struct car){wing, gearing, weather});
            if (seconds < best) {
                best = seconds;
                targets->wing[weather] = (uint8_t)wing;
                targets->gearing[weather] = (uint8_t)gearing;
            }
        }
    }
    return best;
}

static void put_time(uint8_t *bytes, double seconds)
{
    long fields = lround(seconds / FIELD_TIME);
    bytes[0] = (uint8_t)fields;
    bytes[1] = (uint8_t)(fields >> 8);
}

/* The least cornering with which a rival at full pace laps in this time. */
static void fit_form(struct class_form *form, const struct circuit *circuit, double seconds)
{
    double speeds[MAX_SEGMENTS];
    form->cornering = 0;
    for (int bit = 128; bit; bit /= 2)
        if (lap_seconds(circuit, form->cornering + bit, speeds) > seconds)
            form->cornering += bit;
    put_time(form->lap_time, lap_seconds(circuit, form->cornering, speeds));
}

static void find_sectors(struct circuit_targets *targets, const struct compiled *compiled)
{
    double speeds[MAX_SEGMENTS], elapsed[MAX_SEGMENTS + 1] = {0};
    int n = compiled->road.segments;
    lap_seconds(&compiled->circuit, USUAL_CORNERING, speeds);
    for (int i = 0; i < n; i++)
        elapsed[i + 1] = elapsed[i] + 1 / speeds[i];
    for (int sector = 0; sector < 2; sector++)
        targets->sector_end[sector] =
            (uint8_t)lround(256 * elapsed[n / 3 * (sector + 1)] / elapsed[n]);
}

/* A time that is this far from the steady lap to the best. */
static double towards_best(double steady, double best, double share)
{
    return steady + share * (best - steady);
}

void find_targets(struct circuit_targets *targets, const struct compiled *compiled)
{
    struct path path;
    double best[WEATHERS];
    trace_path(&path, &compiled->road);
    for (int weather = 0; weather < WEATHERS; weather++) {
        best[weather] = choose_setup(targets, &path, weather);
        double steady = compiled->lap_seconds * best[weather] / best[WEATHER_DRY];
        for (int class = 0; class < CLASSES; class ++)
            fit_form(&targets->form[weather][class], &compiled->circuit,
                     towards_best(steady, best[weather], class_share[class]));
    }
    for (int medal = 0; medal < MEDALS; medal++) {
        double seconds = towards_best(compiled->lap_seconds, best[WEATHER_DRY], medal_share[medal]);
        put_time(targets->medal_time[medal], round(2 * seconds) / 2);
    }
    find_sectors(targets, compiled);
    double mean_speed = path.segments * SEGMENT_METRES / compiled->lap_seconds;
    targets->twistiness = (uint8_t)fmax(0, fmin(4, round((47 - mean_speed) / 3.5)));
}
