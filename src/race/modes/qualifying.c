/* Among the rivals, against the clock. */
#include "modes.h"
#include "race/car/player.h"
#include "race/driver/driver.h"
#include "race/rules/board.h"
#include "race/rules/flag.h"
#include "race/rules/grid.h"
#include "race/rules/laps.h"
#include "race/rules/session.h"
#include "race/rules/splits.h"
#include "race/rules/wreck.h"
#include "race/traffic/contact.h"
#include "race/traffic/motion.h"
#include "race/traffic/order.h"
#include "race/traffic/rivals.h"

BEGIN_ONCE
void qualifying_start(void)
{
    line_up_grid();
    rivals_start();
    spread_round_lap();
    seat_player();
    motion_start();
    laps_start();
    splits_start();
    session_start();
}
END_ONCE

void qualifying_tick(void)
{
    if (flag_is_out)
        cool_down();
    driver_update();
    player_drive();

    measure_player();
    move_field();
    count_crossings();
    while (next_overtake()) {
    }

    time_qualifying_laps();
    time_sectors();
    advance_race_clock();
    wave_flag();
    count_down();

    take_tactics();
    keep_cars_apart();
    watch_damage();
}
