/* A keyboard driver for the emulators: prints the keys for each tick of an outing, a byte of
 * input_keys in hex for each. It presses whichever keys bring the controls nearer to the
 * autopilot's, so it needs the aids for the engine and gears.
 * Usage: simulation_robot OUTING CIRCUIT, each the bytes of that struct in hex. */
#include <err.h>
#include <stdio.h>
#include <string.h>

#include "race/driver/driver.h"
#include "simulation.h"

#define LONGEST_DRIVE ((outing.mode == MODE_RACE ? 60L : 10L) * 60 * TICKS_A_SECOND)

static void read_hex(const char *hex, uint8_t *bytes, size_t size)
{
    if (strlen(hex) != 2 * size)
        errx(1, "expected %zu bytes in hex", size);
    for (size_t index = 0; index < size; ++index)
        sscanf(hex + 2 * index, "%2hhx", &bytes[index]);
}

static void choose_keys(void)
{
    pilot_plan();
    int wheel = steering_to_aim_line();
    if (wheel > 0 && wheel > player_steering)
        input_keys |= INPUT_RIGHT;
    if (wheel < 0 && wheel < player_steering)
        input_keys |= INPUT_LEFT;
    if (input_stick_y > 0)
        input_keys |= INPUT_THROTTLE;
    if (input_stick_y < 0)
        input_keys |= INPUT_BRAKE;
    input_stick_x = input_stick_y = 0;
}

int main(int count, char **arguments)
{
    if (count != 3)
        errx(1, "usage: simulation_robot OUTING CIRCUIT");
    read_hex(arguments[1], (uint8_t *)&outing, sizeof outing);
    read_hex(arguments[2], (uint8_t *)&circuit, sizeof circuit);
    simulation_start();
    for (long tick = 0; tick < LONGEST_DRIVE && !outing.end; ++tick) {
        choose_keys();
        printf("%02x", input_keys);
        simulation_tick();
    }
    return 0;
}
