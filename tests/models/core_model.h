/* The three core routines, stated as plainly as C allows. The 6502 code must match them bit for
 * bit. */
#ifndef CORE_MODEL_H
#define CORE_MODEL_H

#include <stdint.h>

enum axis {
    X_AXIS,
    Y_AXIS,
    Z_AXIS,
    AXES
};

struct placement {
    int16_t start[AXES]; /* of the segment's inner edge */
    int8_t along[AXES];  /* to the next segment */
    int8_t across[AXES]; /* at quarter scale; level, so y is unused */
    uint8_t progress;
    uint8_t line;

    int16_t edge[AXES]; /* the results */
    int16_t point[AXES];
};

uint16_t multiply_model(uint8_t a, uint8_t b);

/* vector * factor / 256, rounded towards zero. */
int scale_model(int8_t vector, uint8_t factor);

void place_model(struct placement *car);

/* Returns the new line. */
uint8_t steer_model(uint8_t status, uint8_t steering, uint8_t line);

#endif
