#include "motion.h"

#include "race/car/track.h"
#include "race/maths/scratch.h"
#include "tactics.h"

uint8_t car_section[CARS];
uint8_t car_section_left[CARS];

BEGIN_ONCE
void motion_start(void)
{
    static uint16_t segment;
    static uint8_t section;

    for (car = 0; car < CARS; ++car) {
        segment = car_segment_high[car] << 8;
        segment += car_segment_low[car];
        for (section = 0;; ++section) {
            scratch_word = circuit.length[section];
            if (segment < scratch_word)
                break;
            segment -= scratch_word;
        }
        car_section[car] = section;
        scratch = circuit.length[section] - (uint8_t)segment;
        car_section_left[car] = scratch;
        find_in_ring();
    }
}
END_ONCE
