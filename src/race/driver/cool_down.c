#include "driver.h"
#include "outing.h"
#include "race/car/car.h"
#include "race/car/input.h"
#include "race/car/track.h"

#define MOST_STICK 70

/* Off the throttle, so that it has grip in hand wherever the flag finds it. */
void cool_down(void)
{
    int16_t wanted;

    aids = ALL_AIDS;
    input_keys = 0;
    aim_line = ring_line[player_slot];
    wanted = steering_to_aim_line();
    input_stick_x = (int8_t)limit_to_byte(wanted, MOST_STICK);
    input_stick_y = 0;
    if (ring_speed[player_slot] < player_speed)
        input_keys = INPUT_BRAKE;
}
