/* race.c's race, with the autopilot driving. */
#include "modes.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/driver/driver.h"
#include "race/rules/flag.h"
#include "race/rules/gaps.h"
#include "race/rules/grid.h"
#include "race/rules/laps.h"
#include "race/rules/lights.h"
#include "race/rules/places.h"
#include "race/rules/wreck.h"
#include "race/traffic/contact.h"
#include "race/traffic/motion.h"
#include "race/traffic/rivals.h"

BEGIN_ONCE
void demo_start(void)
{
    line_up_grid();
    rivals_start();
    seat_player();
    motion_start();
    laps_start();
    clear_best_laps();
    places_start();
    lights_start();
}
END_ONCE

void demo_tick(void)
{
    player_held = run_lights();
    autopilot_drive();
    obey_stick();
    player_drive();
    if (player_held)
        return;

    measure_player();
    move_field();
    count_crossings();
    follow_overtakes();

    time_race_laps();
    advance_race_clock();
    wave_flag();
    time_gaps();

    take_tactics();
    keep_cars_apart();
    watch_damage();
}
