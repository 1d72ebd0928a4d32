/* The rules of a race for two. Each machine times its own car, and the menus compare the times. */
#ifndef DUEL_H
#define DUEL_H

/* Once, after laps_start. */
void duel_start(void);

/* Each tick. Returns non-zero until the green light, which comes in the same tick on both. */
uint8_t duel_lights(void);

/* Times the player's laps, and shows the flag after the last. */
void time_own_laps(void);

/* Keeps race_position and the gap. */
void compare_cars(void);

/* Shows the flag at once if the guest has retired or crashed. */
void accept_walkover(void);

#endif
