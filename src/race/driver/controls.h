/* The player's keys and joystick. */
#ifndef CONTROLS_H
#define CONTROLS_H

/* Once, before the first tick. */
void controls_start(void);

/* Before each tick: fills input.h's variables and sets outing.end if the player retires. It does
 * not return while the game is paused. */
void controls_read(void);

/* Once for each picture, between projecting and painting. The joystick's converter takes 4 ms for
 * an axis; controls_read() collects one axis and this the other, so neither waits. */
void joystick_poll(void);

#endif
