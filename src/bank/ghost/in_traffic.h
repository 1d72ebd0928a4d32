/* The ghost in qualifying, where all twenty cars are taken. It only watches the simulation, which
 * is the same without it. */
#ifndef IN_TRAFFIC_H
#define IN_TRAFFIC_H

/* After each tick, in place of haunt_tick and haunt_new_lap. */
void haunt_follow_laps(void);

/* Either side of picture_project: a rival that is too far down the order to be drawn stands in for
 * the ghost. It stays ghost_car while the picture is painted. */
void borrow_car(void);
void give_car_back(void);

#endif
