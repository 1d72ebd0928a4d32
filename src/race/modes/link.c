/* A race against the car of another machine, at the far end of the lead. */
#include "modes.h"
#include "race/car/input.h"
#include "race/car/player.h"
#include "race/driver/driver.h"
#include "race/link/duel.h"
#include "race/link/exchange.h"
#include "race/link/guest.h"
#include "race/link/touch.h"
#include "race/rules/board.h"
#include "race/rules/flag.h"
#include "race/rules/grid.h"
#include "race/rules/laps.h"
#include "race/rules/wreck.h"

BEGIN_ONCE
void link_start(void)
{
    line_up_grid();
    clear_circuit();
    guest_start();
    seat_player();
    laps_start();
    clear_best_laps();
    duel_start();
    exchange_start();
}
END_ONCE

void link_tick(void)
{
    accept_walkover();
    player_held = duel_lights();
    if (flag_is_out)
        cool_down();
    driver_update();
    player_drive();
    describe_own_car();
    move_guest();
    if (player_held)
        return;

    count_crossings();
    time_own_laps();
    advance_race_clock();
    wave_flag();
    compare_cars();
    meet_guest();
    watch_damage();
}
