#include "haunt.h"

#include <string.h>

#include "pace_car.h"
#include "race/car/field.h"
#include "race/car/player.h"
#include "race/car/track.h"
#include "race/maths/arithmetic.h"
#include "race/maths/interpolate.h"
#include "race/rules/board.h"
#include "recording.h"

/* Segments ahead of the player's in which it is drawn. */
#define FURTHEST 34

/* With no lap to beat, a recording has room for one this long: 4 minutes. */
#define UNHURRIED_LAP 12000

struct place ghost_place;

static enum {
    ABSENT,
    REPLAYING,
    PACING
} source;

BEGIN_ONCE
void haunt_start(void)
{
    memcpy(&kept_lap, &ghost, sizeof ghost);
    pace_car_start();
}

void haunt_take_car(void)
{
    ghost_car = player ^ 1;
    car_ahead[player] = ghost_car;
    car_ahead[ghost_car] = player;
}
END_ONCE

void haunt_show(void)
{
    static uint16_t ahead;

    car_status[ghost_car] = STATUS_GUEST | STATUS_UNSEEN;
    ahead = ghost_place.segment - player_segment;
    if (source == ABSENT || ahead > FURTHEST)
        return;
    car_status[ghost_car] = STATUS_GUEST;
    car_segment_low[ghost_car] = (uint8_t)ghost_place.segment;
    car_segment_high[ghost_car] = HIGH_BYTE(ghost_place.segment);
    car_progress[ghost_car] = ghost_place.progress;
    car_line[ghost_car] = ghost_place.line;
}

void haunt_tick(void)
{
    if (race_lap)
        record_tick();
    if (source == REPLAYING)
        replay_tick();
    else if (source == PACING)
        pace_car_tick();
    if (ghost_place.segment >= lap_segments)
        source = ABSENT;
}

void haunt_new_lap(uint8_t keep)
{
    static uint16_t to_beat;

    if (keep)
        keep_recording(last_lap);
    to_beat = outing.to_beat.high[SECTORS - 1] << 8 | outing.to_beat.low[SECTORS - 1];
    ghost_place.segment = ghost_place.progress = 0;
    if (to_beat == NO_LAP_TIME) {
        source = ABSENT;
        to_beat = UNHURRIED_LAP;
    } else if (to_beat == BYTE_PAIR(kept_lap.lap_time[0], kept_lap.lap_time[1])) {
        source = REPLAYING;
        replay_from_line();
    } else {
        source = PACING;
        pace_car_from_line(to_beat);
    }

    /* Any lap will take the place of a medal's, so it may be a good deal slower. */
    record_from_line(outing.to_beat.driven ? to_beat : to_beat + to_beat / 2);
}

void haunt_finish(void)
{
    memcpy(&ghost, &kept_lap, sizeof ghost);
}
