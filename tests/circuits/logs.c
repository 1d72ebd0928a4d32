#include "logs.h"

#include "laps.h"

#include <stdio.h>
#include <stdlib.h>

#define DRIFT_SECONDS 30
#define GAP_SECONDS   3

/* The pit lane runs this far each way from the start line, and this far to its side. */
#define PIT_REACH  220
#define PIT_OFFSET 22
#define PIT_SPEED  14

#define TOP_SPEED 55
#define CORNERING 11 /* m/s^2 */
#define BRAKING   7

struct gpx {
    FILE *out;
    char *text;
    size_t size;
    double latitude, longitude;
    int metres;
    struct pose *road; /* at each metre of the lap */
};

static double random_normal(void)
{
    return sqrt(-2 * log(random_between(1e-12, 1))) * cos(random_between(0, TURN));
}

static void start_gpx(struct gpx *gpx, const struct plan *plan)
{
    gpx->out = open_memstream(&gpx->text, &gpx->size);
    gpx->latitude = random_between(-60, 68);
    gpx->longitude = random_between(-179, 179);
    gpx->metres = (int)plan_length(plan);
    gpx->road = calloc((size_t)gpx->metres + 1, sizeof *gpx->road);
    plan_trace(plan, (struct pose){0, 0, random_between(0, TURN)}, gpx->metres, gpx->road);
    fputs("<gpx><trk><trkseg>\n", gpx->out);
}

/* The lengths of a degree are the usual series for the WGS 84 ellipsoid. */
static void write_fix(const struct gpx *gpx, double x, double y, double height)
{
    double angle = gpx->latitude / DEGREES;
    fprintf(gpx->out, "<trkpt lat=\"%.7f\" lon=\"%.7f\"><ele>%.1f</ele></trkpt>\n",
            gpx->latitude + y / (111133 - 560 * cos(2 * angle)),
            gpx->longitude + x / (111413 * cos(angle) - 94 * cos(3 * angle)), height);
}

static char *end_gpx(struct gpx *gpx)
{
    fputs("</trkseg></trk></gpx>\n", gpx->out);
    fclose(gpx->out);
    free(gpx->road);
    return gpx->text;
}

static struct pose road_at(const struct gpx *gpx, double distance, double right)
{
    struct pose pose = pose_along(gpx->road[(int)distance % gpx->metres], fmod(distance, 1), 0);
    return (struct pose){pose.x + right * cos(pose.heading), pose.y - right * sin(pose.heading), 0};
}

/* For the bends within 200 m each way. */
static double speed_at(const struct gpx *gpx, double distance)
{
    double square = TOP_SPEED * TOP_SPEED;
    for (int away = -200; away <= 200; away += 5) {
        const struct pose *pose = &gpx->road[((int)distance + away + gpx->metres) % gpx->metres];
        double bend = fabs(pose[1].heading - pose[0].heading) + 1e-9;
        square = fmin(square, CORNERING / bend + 2 * BRAKING * abs(away));
    }
    return sqrt(square);
}

/* From 0 on the circuit to 1 in the pit lane. */
static double in_pits(const struct gpx *gpx, struct logger logger, double distance)
{
    long lap = lround(distance / gpx->metres);
    if (!logger.uses_pits ||
        !(lap == 0 || lap == lround(logger.laps) || (lap == 3 && logger.laps > 4)))
        return 0;
    return fmax(0, fmin(1, (PIT_REACH - fabs(distance - (double)lap * gpx->metres)) / 80));
}

struct logger random_logger(void)
{
    static const double rates[] = {1, 1, 5, 10, 10, 25};
    struct logger logger = {.rate = rates[random_below(COUNT(rates))]};
    logger.jitter = random_between(0, random_below(3) ? 0.5 : 2);
    logger.drift = random_between(0, 3);
    logger.uses_pits = random_below(2);
    logger.laps = logger.uses_pits ? 2 + random_below(6) : random_between(0.99, 1.02);
    logger.laps += logger.uses_pits || random_below(2) ? 0 : random_between(0, 3);
    logger.stops = random_below(3);
    logger.gaps = random_below(2) * random_below(3);
    logger.wild_fixes = random_below(2) * random_below(4);
    logger.lost_heights = random_below(2) * random_below(30);
    return logger;
}

/* Whether one of so many events in the log falls in a step of this share of it. */
static bool happens(int events, double share)
{
    return random_between(0, 1) < events * share;
}

char *log_text(const struct plan *plan, struct logger logger)
{
    struct gpx gpx;
    start_gpx(&gpx, plan);
    double tick = 1 / logger.rate, length = logger.laps * gpx.metres, drift[3] = {0};
    double distance = logger.uses_pits ? 0 : random_between(0, gpx.metres), end = distance + length;
    double standing = logger.stops ? random_between(5, 120) : 0, silent = 0;
    for (; distance < end; standing -= tick, silent -= tick) {
        double pits = in_pits(&gpx, logger, distance), speed = speed_at(&gpx, distance);
        double step = standing > 0 ? 0 : tick * (pits > 0 ? fmin(speed, PIT_SPEED) : speed);
        struct pose car = road_at(&gpx, distance, PIT_OFFSET * pits + 1.5 * sin(distance / 97));
        double error[3], height = 300 + plan_height(plan, distance);
        for (int i = 0; i < 3; i++) {
            drift[i] += logger.drift * sqrt(2 * tick / DRIFT_SECONDS) * random_normal() -
                        drift[i] * tick / DRIFT_SECONDS;
            error[i] = drift[i] + logger.jitter * random_normal();
        }
        if (happens(logger.wild_fixes, step / length))
            error[random_below(2)] += exp(random_between(log(100), log(5000)));
        height += 2 * error[2];
        if (happens(logger.lost_heights, step / length))
            height = random_below(2) ? 0 : -32768;
        if (silent <= 0)
            write_fix(&gpx, car.x + error[0], car.y + error[1], height);
        if (happens(logger.stops, step / length))
            standing = random_between(3, 180);
        if (happens(logger.gaps, step / length))
            silent = GAP_SECONDS;
        distance += step;
    }
    return end_gpx(&gpx);
}

char *drawing_text(const struct plan *plan, double angle)
{
    struct gpx gpx;
    start_gpx(&gpx, plan);
    double start = 0, error = 0, cell = -1;
    for (const struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++) {
        int steps = (int)fmax(1, fabs(piece->angle) / angle + 0.5);
        for (int i = 0; i < steps; i++) {
            double distance = start + piece->length * i / steps;
            struct pose place = road_at(&gpx, distance, 0.3 * random_normal());
            if (floor(distance / 60) != cell)
                error = 2 * random_normal();
            cell = floor(distance / 60);
            write_fix(&gpx, place.x, place.y, round(300 + plan_height(plan, distance) + error));
        }
        start += piece->length;
    }
    write_fix(&gpx, 0, 0, 0);
    return end_gpx(&gpx);
}
