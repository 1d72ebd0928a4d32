/* The driver's side of the engine: controls in, sound and dashboard out. Nothing here changes the
 * simulation, except through input.h and outing.end. */
#ifndef COCKPIT_H
#define COCKPIT_H

/* Once, after race_start(). It lives in the memory that the first picture overwrites. */
void cockpit_start(void);

/* Before each tick: fills input.h's variables and sets outing.end if the player retires. It does
 * not return while the game is paused. */
void controls_read(void);

/* Once for each picture, between projecting and painting. The joystick's converter takes 4 ms for
 * an axis; controls_read() collects one axis and this the other, so neither waits. */
void joystick_poll(void);

/* After each tick. */
void sound_update(void);

/* Silences every channel, until the next sound_update(). */
void sound_stop(void);

/* Once for each picture: redraws some of what has changed. */
void dashboard_update(void);

#endif
