/* Drives the car with seeded random controls and prints checksums of its state. The host and the
 * 6502 must print the same; same_on_6502.sh compares them. */
#include <stdio.h>

#include "race/car/car.h"
#include "race/traffic/proximity.h"
#include "rig.h"

#define RUNS          48
#define TICKS_PER_RUN 750

struct outing outing;
struct circuit circuit;

static uint16_t seed = 1;
static uint16_t sum;

static uint8_t next_byte(void)
{
    seed ^= (uint16_t)(seed << 7);
    seed ^= seed >> 9;
    seed ^= (uint16_t)(seed << 8);
    return (uint8_t)seed;
}

static uint16_t next_word(void)
{
    next_byte();
    return seed;
}

static void add(uint16_t value)
{
    sum = (uint16_t)(sum * 3u + value);
}

/* Every factor, on values of every size. */
static void trace_arithmetic(void)
{
    uint16_t i;

    for (i = 0; i < 20000; i++) {
        uint8_t factor = (uint8_t)i;
        int16_t value = (int16_t)next_word() >> (i >> 8 & 15);
        int16_t bound = (int16_t)(next_word() >> 1 >> (i & 15));

        add(byte_256ths((uint8_t)value, factor));
        add(mul_bytes(value, factor));
        add(mul_256ths(value, factor));
        add(limit(value, bound));
        add(limit_to_byte(value, factor));
        if (factor != 128 && value != INT16_MIN)
            add(mul_128ths(value, factor));
    }
    printf("arithmetic %04X\n", sum);
}

static void add_state(void)
{
    add(forward_velocity);
    add(front_sideways);
    add(rear_sideways);
    add(player_heading);
    add(player_line);
    add(player_segment);
    add(player_progress);
    add(player_revs);
    add(player_gear);
    add(player_state);
    add((uint8_t)player_pitch);
    add((uint8_t)player_steering);
    add(car_line[player]);
    add(car_speed[player]);
}

/* Two cars for the autopilot to avoid. */
static void scatter_traffic(void)
{
    for (car = 1; car <= 2; car++) {
        car_segment_low[car] = (uint8_t)(player_segment + (next_byte() & 15) - 2);
        car_progress[car] = next_byte();
        car_line[car] = next_byte();
        car_speed[car] = next_byte() >> 1;
    }
    car_ahead[player] = 1;
    car_ahead[1] = car_behind[player] = 2;
    car_gap[2] = next_byte();
}

static uint8_t meddle(uint8_t run)
{
    uint8_t keys = next_byte();

    keys &= next_byte() | INPUT_LEFT | INPUT_RIGHT;
    if (next_byte() & 3)
        keys = (keys & (INPUT_LEFT | INPUT_RIGHT | INPUT_STARTER)) | INPUT_THROTTLE;
    if (run % 5 == 4) {
        input_stick_x = (int8_t)(next_byte() | 1);
        input_stick_y = (int8_t)(next_byte() | 1);
    }
    player_tow = next_byte() & 63;
    scatter_traffic();
    if (next_byte() < 24 && !(player_state & PLAYER_CRASHED)) {
        player_bump(next_byte() >> 1);
        player_shove((int8_t)((next_byte() & 15) - 8));
    }
    return keys;
}

int main(void)
{
    static const int8_t bends[] = {0, 1, -3, 17, 0, -17, 6};
    uint8_t run, keys = 0, seen = 0;
    uint16_t tick;

    trace_arithmetic();
    for (run = 0; run < RUNS; run++) {
        uint8_t front_wing = next_byte() % (MAX_WING + 1u);

        rig_even_road(bends[run % sizeof bends], (int8_t)(next_byte() | 1));
        rig_start(run & ALL_AIDS, front_wing, next_byte() % (MAX_WING + 1u));
        autopilot_on = run % 6 == 5;
        for (tick = 0; tick < TICKS_PER_RUN; tick++) {
            if (!(tick & 7))
                keys = meddle(run);
            seen |= rig_tick(keys);
            add_state();
        }
        printf("run %u %04X\n", run, sum);
    }
    printf("states %02X\n", seen);
    return 0;
}
