/* A camera beside the road, which turns to watch the car go by and then gives way to the next. */
#ifndef TRACKSIDE_H
#define TRACKSIDE_H

#include <stdint.h>

/* While the rings are swapped: sets the player's place and heading to the camera's. */
void watch_from_trackside(uint8_t follows_on);

#endif
