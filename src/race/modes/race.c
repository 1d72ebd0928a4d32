/* From the grid to the flag. */
#include "modes.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/driver/driver.h"
#include "race/rules/board.h"
#include "race/rules/finish.h"
#include "race/rules/flag.h"
#include "race/rules/gaps.h"
#include "race/rules/grid.h"
#include "race/rules/laps.h"
#include "race/rules/lights.h"
#include "race/rules/places.h"
#include "race/rules/splits.h"
#include "race/rules/wreck.h"
#include "race/traffic/contact.h"
#include "race/traffic/motion.h"
#include "race/traffic/rivals.h"

BEGIN_ONCE
void race_start(void)
{
    line_up_grid();
    rivals_start();
    seat_player();
    motion_start();
    laps_start();
    clear_best_laps();
    splits_start();
    places_start();
    lights_start();
}
END_ONCE

void race_tick(void)
{
    player_held = run_lights();
    if (flag_is_out)
        cool_down();
    driver_update();
    player_drive();
    if (player_held)
        return;

    measure_player();
    move_field();
    count_crossings();
    follow_overtakes();

    /* Times are worked out from the speeds that the cars have just moved at, so they come first. */
    time_race_laps();
    time_sectors();
    warn_of_last_lap();
    advance_race_clock();
    wave_flag();
    time_gaps();

    take_tactics();
    keep_cars_apart();
    watch_damage();
}

uint8_t race_run_on(void)
{
    if (!rivals_run_on())
        return 0;
    move_field();
    count_crossings();
    follow_overtakes();
    time_race_laps();
    advance_race_clock();
    take_tactics();
    keep_cars_apart();
    return 1;
}

void race_finish(void)
{
    places_finish();
    note_progress();
}
