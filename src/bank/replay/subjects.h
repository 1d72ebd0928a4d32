/* The cars, as a camera other than the player's own eye must be shown them. All this changes the
 * race, which must have been set aside. */
#ifndef SUBJECTS_H
#define SUBJECTS_H

#include <stdint.h>

/* Before the camera is placed. It gives the place of the car that is followed. */
void pose_cars(uint8_t follows_on);
extern uint16_t subject_segment;
extern uint8_t subject_progress;
extern int16_t subject_line;

/* After: chooses those that the camera can see. */
void show_cars(void);

#endif
