/* Alone on the circuit, until the player stops. */
#include "modes.h"
#include "race/car/player.h"
#include "race/driver/driver.h"
#include "race/rules/grid.h"
#include "race/rules/laps.h"

BEGIN_ONCE
void practice_start(void)
{
    line_up_grid();
    spread_round_lap();
    clear_circuit();
    seat_player();
    laps_start();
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
    }
    advance_race_clock();
}
