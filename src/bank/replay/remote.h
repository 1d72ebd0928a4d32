/* What the viewer has chosen, by keys or joystick. */
#ifndef REMOTE_H
#define REMOTE_H

#include <stdint.h>

enum view {
    VIEW_CHASE,
    VIEW_TRACKSIDE,
    VIEW_COCKPIT,
    VIEWS
};

enum tempo {
    TEMPO_NORMAL,
    TEMPO_FAST,
    TEMPO_PAUSED,
    TEMPO_ENDED
};

extern uint8_t view;
extern uint8_t tempo;
extern uint8_t followed; /* a driver */
extern uint8_t is_leaving;

/* Once, after race_start. */
void remote_start(void);

/* Before each picture's ticks. */
void remote_read(void);

#endif
