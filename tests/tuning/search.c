/* A driver follows a plan, which has a line and a speed for each segment. The search drives the
 * plan again and again. At each segment it tries random changes to the next few, and keeps any that
 * brings the car sooner to a point well beyond them. */
#include "search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "car/rig.h"

#define RUN_UP        90 /* segments before the line */
#define HORIZON       36 /* segments over which a change is judged */
#define WIDEST_CHANGE 20
#define MOST_SEGMENTS 1800
#define TRIES         8 /* at each segment, in each pass */

/* In ticks. */
#define SPEED_WORTH   0.1 /* of a step of speed at the horizon */
#define OFF_ROAD_COST 5   /* of a tick there, and as much again for each 10 line steps further */
#define CRASH_COST    1000

/* mk/tuning.mk gathers the car's variables into one section, so that they can be copied. */
extern char __start_car_state[], __stop_car_state[];
#define STATE_BYTES ((size_t)((uintptr_t)__stop_car_state - (uintptr_t)__start_car_state))

struct waypoint {
    double line, speed;
};

static struct waypoint plan[MOST_SEGMENTS];
static bool may_cut;

/* What driving has added up to. */
struct run {
    int ticks, ticks_in_top, ticks_off_road;
    double cost;
    double early; /* the part of the last tick that was left when the car reached its mark */
};

static double between(double first, double next)
{
    return first + (next - first) * (double)(rig_distance & 255) / 256;
}

static int8_t stick(double deflection)
{
    return (int8_t)(deflection > 127 ? 127 : deflection < -127 ? -127 : deflection);
}

static void follow_plan(void)
{
    const struct waypoint *here = &plan[rig_distance >> 8];
    int ahead = player_progress + 8 * player_speed, slot = player_slot + (ahead >> 8);
    uint8_t first = ring_heading[slot & RING_MASK], next = ring_heading[(slot + 1) & RING_MASK];
    int16_t error =
        (int16_t)(first * 256 + (int8_t)(next - first) * (ahead & 255) - player_heading);
    double wheel =
        error * (player_speed + 18) / 2048.0 + player_line - between(here[0].line, here[1].line);
    input_stick_x = stick(wheel + copysign(STICK_DEAD_ZONE + 1, wheel));
    input_stick_y = stick(40 * (between(here[0].speed, here[1].speed) + 1 - player_speed));
}

static void drive_to(struct run *run, int segment)
{
    for (int patience = 60 * HORIZON; rig_distance < segment * 256L; patience--) {
        long before = rig_distance;
        follow_plan();
        rig_tick(0);
        run->ticks++;
        run->ticks_in_top += player_gear == GEAR_TOP;
        run->ticks_off_road += (player_state & PLAYER_OFF_ROAD) != 0;
        if (player_state & (PLAYER_CRASHED | PLAYER_WRONG_WAY) || rig_distance < 0 || !patience) {
            run->cost += CRASH_COST * (1 + segment - rig_distance / 256.0);
            return;
        }
        if (player_state & PLAYER_OFF_ROAD && !may_cut)
            run->cost += OFF_ROAD_COST * (abs(player_line - 128) - 150) / 10.0;
        if (rig_distance >= segment * 256L)
            run->early = (double)(rig_distance - segment * 256L) / (double)(rig_distance - before);
    }
}

/* The time to the horizon. It leaves the car as it was. */
static double judge(int segment)
{
    char saved[STATE_BYTES];
    long distance = rig_distance;
    struct run run = {0};
    memcpy(saved, __start_car_state, STATE_BYTES);
    drive_to(&run, segment + HORIZON);
    double time = run.ticks - run.early + run.cost - SPEED_WORTH * player_speed;
    memcpy(__start_car_state, saved, STATE_BYTES);
    rig_distance = distance;
    return time;
}

static double either_way(void)
{
    return 2 * drand48() - 1;
}

/* Each change is a hump in the line, the speed or both. */
static void improve_from(int segment)
{
    double best = judge(segment);
    for (int try = 0; try < TRIES || (best > CRASH_COST && try < 50 * TRIES); try++) {
        struct waypoint old[WIDEST_CHANGE], *changed = &plan[segment + 1];
        int width = 1 + (int)(drand48() * WIDEST_CHANGE), kind = (int)(drand48() * 3);
        double line = kind == 0 ? 0 : 50 * either_way() * drand48();
        double speed = kind == 1 ? 0 : 10 * either_way() * drand48();
        memcpy(old, changed, sizeof old);
        for (int i = 0; i < width; i++) {
            double share = sin(M_PI * (i + 1) / (width + 1));
            changed[i].line += line * share;
            changed[i].speed += speed * share;
        }
        double time = judge(segment);
        if (time < best)
            best = time;
        else
            memcpy(changed, old, sizeof old);
    }
}

static void line_up(struct search search)
{
    memset(__start_car_state, 0, STATE_BYTES);
    outing.gearing = (uint8_t)search.gearing;
    outing.weather = (uint8_t)search.weather;
    rig_start(AID_ENGINE | AID_GEARS, (uint8_t)search.wing,
              (uint8_t)(search.wing + search.more_at_rear));
    track_start(RUN_UP);
    player_start();
}

/* The circuit's own racing line, at a safe share of its speeds. */
static void first_plan(struct search search)
{
    line_up(search);
    for (int segment = 0; segment < MOST_SEGMENTS; segment++, track_advance()) {
        int speed = ring_speed[(player_slot + 1) & RING_MASK];
        plan[segment].line = ring_line[(player_slot + 1 + speed / 24) & RING_MASK];
        plan[segment].speed = speed * (search.weather ? 0.8 : 0.95);
    }
}

static struct best_lap drive_pass(struct search search)
{
    struct run run_up = {0}, lap = {0};
    line_up(search);
    for (int segment = 0; segment < RUN_UP + lap_segments; segment++) {
        improve_from(segment);
        drive_to(segment < RUN_UP ? &run_up : &lap, segment + 1);
    }
    double ticks = lap.ticks - lap.early + run_up.early;
    return (struct best_lap){lap.cost ? INFINITY : ticks * TICK_SECONDS, lap.ticks_in_top / ticks,
                             lap.ticks_off_road};
}

struct best_lap search_lap(struct search search)
{
    struct best_lap best = {.seconds = INFINITY};
    srand48(search.seed + 1);
    may_cut = search.may_cut;
    first_plan(search);
    for (int pass = 0; pass < search.passes; pass++) {
        struct best_lap lap = drive_pass(search);
        if (lap.seconds < best.seconds)
            best = lap;
    }
    return best;
}
