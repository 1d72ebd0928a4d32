/* The recorded race: what its recorder and its replay share. docs/rivals.md has the formats. */
#ifndef RECORDING_H
#define RECORDING_H

#include <stdio.h>

#include "referee.h"

#define RECORDING "tests/recorded_race.txt"

/* One tick's controls, and for how many ticks they are held. */
struct controls {
    int ticks;
    int autopilot;
    int keys;
    int stick_x;
    int stick_y;
};
#define CONTROLS_FORMAT "%d %d %d %d %d\n"

/* Loads the circuit and describes the outing. */
void recording_prepare(void);

/* Sets the controls for each tick in turn, and calls tick(). Returns the recording's last line. */
const char *recording_replay(void (*tick)(void));

/* The line that ends a recording: the finishing order, and each car's time at its last lap. */
const char *recording_result(void);

#endif
