/* A recorded lap, for practice. It lies at GHOST_START both when the practice engine starts and
 * when it hands back, by which time it may be a better lap. */
#ifndef GHOST_H
#define GHOST_H

#include <stdint.h>

#define GHOST_SAMPLES 248

struct ghost {
    uint8_t lap_time[2]; /* in 0.02 s, low byte first; NO_LAP_TIME if there is no ghost */
    uint8_t interval;    /* ticks from each sample to the next */
    uint8_t first_line;
    uint8_t speed[GHOST_SAMPLES]; /* over each interval, in half speed steps */
    uint8_t line[GHOST_SAMPLES];  /* at its end */
};

extern struct ghost ghost;

#endif
