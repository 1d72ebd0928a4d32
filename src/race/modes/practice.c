/* Alone on the circuit, until the player stops. */
#include "modes.h"
#include "race/car/damage.h"
#include "race/car/player.h"
#include "race/driver/driver.h"
#include "race/ghost/haunt.h"
#include "race/rules/grid.h"
#include "race/rules/laps.h"
#include "race/rules/splits.h"
#include "race/rules/wreck.h"

BEGIN_ONCE
void practice_start(void)
{
    line_up_grid();
    spread_round_lap();
    clear_circuit();
    seat_player();
    laps_start();
    clear_best_laps();
    splits_start();
    haunt_start();
    haunt_take_car();
}
END_ONCE

void practice_tick(void)
{
    driver_update();
    player_drive();
    count_crossings();
    if (next_at_line()) {
        end_lap();
        note_crossing();
        begin_players_lap();
        haunt_new_lap(time_sectors());
        if (player_damage != WRECKED) /* each lap starts with a sound car */
            player_damage = 0;
    } else {
        time_sectors();
        haunt_tick();
    }
    haunt_show();
    advance_race_clock();
    watch_damage();
}

void practice_finish(void)
{
    haunt_finish();
}
