#include "core_model.h"

#include <stdbool.h>
#include <stdlib.h>

#define HEIGHT_MASK 0x1FFF
#define CAR_HEIGHT  144

uint16_t multiply_model(uint8_t a, uint8_t b)
{
    return (uint16_t)(a * b);
}

int scale_model(int8_t vector, uint8_t factor)
{
    const int size = multiply_model((uint8_t)abs(vector), factor) / 256;
    return vector < 0 ? -size : size;
}

void place_model(struct placement *car)
{
    for (int axis = 0; axis < AXES; axis++) {
        const bool height = axis == Y_AXIS;
        const int start = height ? car->start[axis] & HEIGHT_MASK : car->start[axis];
        const int offset = height ? CAR_HEIGHT : 4 * scale_model(car->across[axis], car->line);
        car->edge[axis] = (int16_t)(start + scale_model(car->along[axis], car->progress));
        car->point[axis] = (int16_t)(car->edge[axis] + offset);
    }
}

uint8_t steer_model(uint8_t status, uint8_t steering, uint8_t line)
{
    const bool unseen = status & 0x80;
    const bool finished = status & 0x40;
    const bool rightwards = steering & 0x80;
    const bool keep_clear = steering & 0x40;
    const int amount = steering & 0x3F;
    const bool on_the_left = line & 0x80;

    if (unseen)
        return line;
    if (!finished && keep_clear && on_the_left != rightwards) {
        if (line >= 236)
            return line - 1;
        if (line <= 19)
            return line + 1;
        if (line >= 226 || line <= 29)
            return line;
    }
    const int wanted = rightwards ? line - amount - 1 : line + amount;
    return wanted < 0 || wanted > 255 ? line : (uint8_t)wanted;
}
