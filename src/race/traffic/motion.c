#include "motion.h"

#include "race/car/track.h"
#include "tactics.h"

uint8_t car_section[CARS];
uint8_t car_section_left[CARS];

BEGIN_ONCE
void motion_start(void)
{
    uint16_t segment, length;
    uint8_t section, left;

    for (car = 0; car < CARS; ++car) {
        segment = car_segment_high[car] << 8;
        segment += car_segment_low[car];
        for (section = 0;; ++section) {
            length = circuit.length[section];
            if (segment < length)
                break;
            segment -= length;
        }
        car_section[car] = section;
        left = circuit.length[section] - (uint8_t)segment;
        car_section_left[car] = left;
        find_in_ring();
    }
}
END_ONCE
