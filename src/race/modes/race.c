/* One tick of the simulation, from the player's car to the race rules. */
#include "race/rules/race.h"
#include "race/car/player.h"
#include "race/rules/rules.h"

void race_tick(void)
{
    run_lights();
    remember_player();
    player_drive();
    if (player_held)
        return;

    if (outing.mode == MODE_PRACTICE) {
        count_crossings();
        apply_rules();
        return;
    }
    measure_player();
    move_field();
    count_crossings();
    keep_road_order();

    /* Times are worked out from the speeds that the cars have just moved at, so they come first. */
    apply_rules();
    if (outing.mode != MODE_QUALIFYING)
        time_gaps();
    take_tactics();
    keep_cars_apart();
}

void race_finish(void)
{
    for (car = 0; car < CARS; ++car) {
        other = car_status[car] & STATUS_FINISHED;
        outing.finished[car] = other;
    }
}
