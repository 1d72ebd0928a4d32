/* The player's keys and joystick. */
#ifndef CONTROLS_H
#define CONTROLS_H

#include <stdint.h>

/* Once, before the first tick. */
void controls_start(void);

/* Set it where ESCAPE would throw a result away, so that one stray press cannot. */
extern uint8_t escape_asks;

/* Before each tick: fills input.h's variables, and sets outing.end if the player retires or
 * restarts. It does not return while the game is paused. */
void controls_read(void);

/* The same for an engine that keeps the pause itself: its key turns `paused` over. */
void controls_poll(void);
extern uint8_t paused; /* BANNER_PAUSED or 0 */

/* Once for each picture, between projecting and painting. The joystick's converter takes 4 ms for
 * an axis; controls_read() collects one axis and this the other, so neither waits. */
void joystick_poll(void);

#endif
