#include "referee.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "race/modes/modes.h"

#define MOST_SIDEWAYS      10 /* line steps that a rival in view may move in a tick */
#define WALKING_PACE       4
#define ALWAYS_SEEN_BEHIND 8
#define ALWAYS_SEEN_AHEAD  27
#define SUDDEN             28 /* speed steps in a tick: more than brakes, a slide or a scrape */
#define WITHIN_TOUCH       (3 * 256)

__attribute__((format(printf, 2, 3))) static void fault(struct referee *referee, const char *why,
                                                        ...)
{
    if (*referee->fault)
        return;
    int used = snprintf(referee->fault, sizeof referee->fault, "tick %ld: ", referee->ticks);
    va_list arguments;
    va_start(arguments, why);
    vsnprintf(referee->fault + used, sizeof referee->fault - used, why, arguments);
    va_end(arguments);
}

static bool racing(void)
{
    return outing.mode == MODE_RACE || outing.mode == MODE_DEMO;
}

static bool on_circuit(int driver)
{
    return outing.mode != MODE_PRACTICE || driver == player;
}

static long lap_length(void)
{
    return lap_segments * 256L;
}

/* The shorter way round the lap, signed. */
static long nearest(long steps)
{
    if (steps > lap_length() / 2)
        return steps - lap_length();
    return steps < -lap_length() / 2 ? steps + lap_length() : steps;
}

static long place_of(int driver)
{
    return car_segment_high[driver] << 16 | car_segment_low[driver] << 8 | car_progress[driver];
}

static int line_of(int driver)
{
    return driver == player ? player_line : car_line[driver];
}

void referee_start(struct referee *referee)
{
    *referee = (struct referee){0};
    simulation_start();
    for (int driver = 0; driver < CARS; ++driver) {
        referee->place[driver] = place_of(driver);
        referee->distance[driver] = place_of(driver) - lap_length();
        referee->line[driver] = line_of(driver);
    }
}

static void time_crossing(struct referee *referee, int driver, long moved)
{
    double now = 2 * (referee->ticks - (double)referee->place[driver] / moved);
    bool first = !referee->crossings[driver]++;
    double lap = now - referee->crossed[driver];
    if (!first && (!referee->best_lap[driver] || lap < referee->best_lap[driver]))
        referee->best_lap[driver] = lap;
    if (!first || !racing())
        referee->crossed[driver] = now;
    if (racing() && referee->crossings[driver] > outing.laps)
        referee->flag_is_out = true;
    referee->finished[driver] = referee->flag_is_out && !first;
}

static long time_crossed(int driver)
{
    return outing.crossed_high[driver] << 16 | outing.crossed_middle[driver] << 8 |
           outing.crossed_low[driver];
}

/* In the tick that qualifying's flag falls, a crossing may count or not. */
static bool sheet_is_closed(const struct referee *referee, int driver)
{
    return flag_is_out && !racing() && time_crossed(driver) < 2 * (referee->ticks - 1);
}

static void follow_car(struct referee *referee, int driver)
{
    long moved = nearest(place_of(driver) - referee->place[driver]);
    referee->place[driver] = place_of(driver);
    referee->distance[driver] += moved;
    referee->speed[driver] = (int)moved;
    if (referee->distance[driver] >= referee->crossings[driver] * lap_length() &&
        !referee->finished[driver] && !sheet_is_closed(referee, driver))
        time_crossing(referee, driver, moved);

    bool visible = !(car_status[driver] & STATUS_UNSEEN);
    if (driver != player) {
        if (visible && referee->visible[driver] &&
            abs(line_of(driver) - referee->line[driver]) > MOST_SIDEWAYS)
            fault(referee, "car %d jumped sideways", driver);
        referee->ticks_crawling[driver] =
            moved < WALKING_PACE && !(car_status[driver] & STATUS_RETIRED)
                ? referee->ticks_crawling[driver] + 1
                : 0;
        if (referee->ticks_crawling[driver] > referee->longest_crawl)
            referee->longest_crawl = referee->ticks_crawling[driver];
    }
    referee->line[driver] = line_of(driver);
    referee->visible[driver] = visible;
}

static void check_visibility(struct referee *referee, int driver)
{
    long segments = nearest((place_of(driver) / 256 - player_segment) * 256) / 256;
    if (referee->visible[driver] ? segments < -RING_BEHIND || segments >= RING_AHEAD
                                 : segments >= -ALWAYS_SEEN_BEHIND && segments <= ALWAYS_SEEN_AHEAD)
        fault(referee, "car %d, %ld segments away, has status %#x", driver, segments,
              car_status[driver]);
}

/* Following car_ahead from car to car must go round the lap exactly once. */
static void check_road_order(struct referee *referee)
{
    long total = 0;
    int driver = player;
    for (int count = 1; count <= CARS; ++count) {
        int next = car_ahead[driver];
        total += (referee->place[next] - referee->place[driver] + lap_length()) % lap_length();
        if (car_behind[next] != driver || (next == player) != (count == CARS))
            fault(referee, "the links of cars %d and %d are wrong", driver, next);
        driver = next;
    }
    if (total != lap_length())
        fault(referee, "the links are out of road order");
}

static void check_overlaps(struct referee *referee)
{
    for (int a = 0; a < CARS; ++a) {
        for (int b = 0; b < a; ++b) {
            int across = referee->line[a] - referee->line[b];
            long along = nearest(referee->place[a] - referee->place[b]);
            if (abs(across) < CAR_WIDTH && labs(along) < CAR_LENGTH)
                fault(referee, "cars %d and %d overlap: %ld along, %d across", a, b, along, across);
        }
    }
}

/* Contact makes no speed from nothing: after a sudden change, a car is no faster than the fastest
 * near it was, and no slower than the slowest. The grass has its own ways to stop the player. */
static void check_speeds(struct referee *referee, const int *old_speeds)
{
    for (int a = 0; a < CARS; ++a) {
        int speed = referee->speed[a], least = old_speeds[a], most = old_speeds[a];
        if (abs(speed - old_speeds[a]) <= SUDDEN || (a == player && player_state & PLAYER_OFF_ROAD))
            continue;
        for (int b = 0; b < CARS; ++b) {
            if (labs(nearest(referee->place[a] - referee->place[b])) > WITHIN_TOUCH)
                continue;
            least = MIN(least, old_speeds[b]);
            most = MAX(most, old_speeds[b]);
        }
        if (speed < least - SUDDEN || speed > most + SUDDEN)
            fault(referee, "car %d went from speed %d to %d", a, old_speeds[a], speed);
    }
}

/* A car that has not finished is classed as though it will complete the lap that it is on. */
static bool plainly_beats(const struct referee *referee, int a, int b)
{
    if (!referee->finished[a] && !referee->finished[b])
        return referee->distance[a] > referee->distance[b];
    int laps_a = referee->crossings[a] + !referee->finished[a];
    int laps_b = referee->crossings[b] + !referee->finished[b];
    if (laps_a != laps_b)
        return laps_a > laps_b;
    if (referee->finished[a] != referee->finished[b])
        return referee->finished[a];
    return referee->crossed[a] < referee->crossed[b] - 1;
}

static void check_places(struct referee *referee)
{
    unsigned seen = 0;
    for (int place = 0; place < CARS; ++place) {
        int driver = outing.order[place];
        seen |= 1u << driver;
        if (place && plainly_beats(referee, driver, outing.order[place - 1]))
            fault(referee, "car %d is placed behind car %d", driver, outing.order[place - 1]);
    }
    if (seen != (1u << CARS) - 1)
        fault(referee, "a car is missing from the order");
}

static void check_laps(struct referee *referee, int driver)
{
    int laps = referee->crossings[driver] ? referee->crossings[driver] - 1 : 0;
    if (outing.laps_done[driver] != (laps > 255 ? 255 : laps))
        fault(referee, "car %d has done %d laps, not %d", driver, laps, outing.laps_done[driver]);
}

void referee_tick(struct referee *referee)
{
    int old_speeds[CARS];
    memcpy(old_speeds, referee->speed, sizeof old_speeds);
    uint8_t old_places[CARS];
    for (uint8_t place = 0; place < CARS; ++place)
        old_places[outing.order[place]] = place;

    simulation_tick();
    if (race_lights < LIGHTS_GREEN)
        return;
    ++referee->ticks;
    if (2 * referee->ticks != (race_clock_high << 16 | race_clock))
        fault(referee, "the clock reads %d:%d", race_clock_high, race_clock);

    for (int place = 0; place < CARS; ++place) {
        int driver = outing.order[place];
        referee->overtakes += place < old_places[driver];
        if (!on_circuit(driver))
            continue;
        follow_car(referee, driver);
        check_visibility(referee, driver);
        check_laps(referee, driver);
    }
    referee->touches += player_touched != 0;

    if (outing.mode != MODE_PRACTICE) {
        check_road_order(referee);
        check_overlaps(referee);
        check_speeds(referee, old_speeds);
    }
    if (racing()) {
        check_places(referee);
        if (outing.order[race_position - 1] != player)
            fault(referee, "the player is not in position %d", race_position);
    }
}

/* The player's car has gone, so only the rivals' laps and the places are watched. */
static void watch_run_on(struct referee *referee)
{
    while (outing.mode == MODE_RACE && race_run_on()) {
        ++referee->ticks;
        ++referee->run_on_ticks;
        for (int place = 0; place < CARS; ++place) {
            int driver = outing.order[place];
            if (driver != player)
                follow_car(referee, driver);
            check_laps(referee, driver);
        }
        check_places(referee);
    }
}

void referee_finish(struct referee *referee)
{
    if (racing() && !referee->finished[player])
        referee->crossed[player] = -1;
    watch_run_on(referee);
    if (outing.mode == MODE_RACE)
        race_finish();
    else
        simulation_finish();
    for (int driver = 0; driver < CARS; ++driver) {
        long crossed = time_crossed(driver);
        int best = outing.best_high[driver] << 8 | outing.best_low[driver];
        if (!(outing.finished[driver] & RESULT_FINISHED) != !referee->finished[driver])
            fault(referee, "car %d has the wrong finished flag", driver);
        /* The engine rounds down to a field. */
        if (referee->crossed[driver] >= 0 && fabs(crossed + 0.5 - referee->crossed[driver]) > 0.75)
            fault(referee, "car %d crossed at %.2f, not %ld", driver, referee->crossed[driver],
                  crossed);
        /* The player's quickest lap may not have counted. */
        double error = (best == NO_LAP_TIME ? 0 : best) - referee->best_lap[driver];
        if (driver == player ? best != NO_LAP_TIME && error < -1.05 : fabs(error) > 1.05)
            fault(referee, "car %d's best lap is %.2f, not %d", driver, referee->best_lap[driver],
                  best);
    }
}
