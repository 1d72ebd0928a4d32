#include "recording.h"

#include <string.h>

#include "race/car/field.h"
#include "race/car/player.h"
#include "race/car/track.h"
#include "race/maths/arithmetic.h"

#define FIELDS_A_TICK 2

BEGIN_BUFFERS
struct ghost kept_lap;
static struct ghost this_lap;
END_BUFFERS

static uint8_t samples;
static uint8_t ticks_unsampled;
static uint16_t recorded; /* how far the samples go, in half progress steps, modulo 65,536 */

static uint8_t next_sample;
static uint8_t ticks_left;
static uint8_t speed;
static uint16_t half_steps; /* into the segment */
static uint16_t fine_line;  /* in 1/128 step */
static int16_t line_change;

void record_from_line(uint16_t longest)
{
    this_lap.interval = (uint8_t)(longest / (FIELDS_A_TICK * (GHOST_SAMPLES - 1)) + 1);
    this_lap.first_line = car_line[player];
    recorded = samples = ticks_unsampled = 0;
}

/* What rounding leaves out of one sample goes into the next, as does any way lost in a spin. */
static void take_sample(uint16_t segment)
{
    static int16_t gone;

    gone = (int16_t)((segment << 8 | player_progress) * 2u - recorded);
    gone = gone < 0 ? 0 : limit((uint16_t)gone / ticks_unsampled, 255);
    recorded += (uint16_t)gone * ticks_unsampled;
    this_lap.speed[samples] = (uint8_t)gone;
    this_lap.line[samples] = car_line[player];
    ++samples;
    ticks_unsampled = 0;
}

void record_tick(void)
{
    if (samples != GHOST_SAMPLES && ++ticks_unsampled == this_lap.interval)
        take_sample(player_segment);
}

void keep_recording(uint16_t lap_time)
{
    if (samples == GHOST_SAMPLES)
        return;
    ++ticks_unsampled;
    take_sample(lap_segments);
    if (samples != GHOST_SAMPLES) { /* in case rounding leaves it just short of the line */
        this_lap.speed[samples] = 255;
        this_lap.line[samples] = car_line[player];
    }
    this_lap.lap_time[0] = (uint8_t)lap_time;
    this_lap.lap_time[1] = HIGH_BYTE(lap_time);
    memcpy(&kept_lap, &this_lap, sizeof this_lap);
}

void replay_from_line(void)
{
    half_steps = next_sample = ticks_left = 0;
    ghost_place.line = kept_lap.first_line;
    fine_line = kept_lap.first_line << 7;
}

void replay_tick(void)
{
    if (!ticks_left && next_sample != GHOST_SAMPLES) {
        ticks_left = kept_lap.interval;
        speed = kept_lap.speed[next_sample];
        line_change = (int16_t)((kept_lap.line[next_sample] << 7) - fine_line);
        line_change /= (int16_t)ticks_left;
        ++next_sample;
    }
    --ticks_left;
    fine_line += line_change;
    ghost_place.line = (uint8_t)(fine_line >> 7);
    half_steps += speed;
    if (half_steps >= 512) {
        half_steps -= 512;
        ++ghost_place.segment;
    }
    ghost_place.progress = (uint8_t)(half_steps >> 1);
}
