/* The keyboard and the joystick, as the menus see them: the stick gives the cursor keys, and its
 * buttons RETURN and ESCAPE. */
#ifndef KEYBOARD_H
#define KEYBOARD_H

#include <stdint.h>

enum press {
    PRESS_NONE,
    PRESS_RETURN = 13,
    PRESS_ESCAPE = 27,
    PRESS_DELETE = 127,
    PRESS_LEFT = 136,
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_UP
};

#define NO_KEY     0xFF
#define ESCAPE_KEY 0x70

/* Whether the stick has been seen at rest. With none fitted, the converter may read anything. */
extern uint8_t stick_is_present;
/* Whether the last press came from the stick. */
extern uint8_t pressed_on_stick;
/* Video fields spent waiting since then, or since keyboard_forget. */
extern uint16_t idle_fields;

void keyboard_start(void);
void keyboard_forget(void);

/* Waits for one video field. Returns a press, another character, or PRESS_NONE. */
uint8_t poll_press(void);
uint8_t wait_for_press(void);
/* Waits for RETURN or SPACE, which give 1, or ESCAPE, which gives 0. */
uint8_t wait_for_yes(void);

/* The internal number of a key that is down, SHIFT and CTRL included, or NO_KEY. */
uint8_t key_down(void);

/* Axis 0 is high to the left, and axis 1 high forward. */
uint8_t stick_reading(uint8_t axis);

#endif
