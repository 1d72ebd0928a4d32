/* The keyboard and joystick, as asm/machine drives them. */
#ifndef DEVICES_H
#define DEVICES_H

#include "outing.h"

#define COMMAND_PAUSE   0x01
#define COMMAND_SOUND   0x02
#define COMMAND_RESTART 0x04
#define COMMAND_RETIRE  0x08

/* Sets input_keys, and returns the COMMAND_ keys that are down. */
uint8_t keyboard_scan(void);

/* Non-zero if any key has been down since keyboard_forget(), or a fire button is. */
void keyboard_forget(void);
uint8_t anything_touched(void);

/* Polls the joystick, and returns the fire buttons that are down, as INPUT_GEAR_UP and
 * INPUT_GEAR_DOWN. */
uint8_t joystick_read(void);

void joystick_start(void);

#endif
