/* Measures the joystick's centre and reach. */
#ifndef JOYSTICK_H
#define JOYSTICK_H

void calibrate_joystick(void);

#endif
