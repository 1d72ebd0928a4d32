/* The field's state, and its order along the road. */
#include "race/rules/rules.h"

uint8_t car_segment_low[CARS];
uint8_t car_segment_high[CARS];
uint8_t car_progress[CARS];
uint8_t car_line[CARS];
uint8_t car_speed[CARS];
uint8_t car_status[CARS];
uint8_t car_steering[CARS];
uint8_t car_ahead[CARS];
uint8_t car_behind[CARS];
uint8_t car_gap[CARS];
uint8_t car_section[CARS];
uint8_t car_section_left[CARS];
uint8_t car_top_speed[CARS];
uint8_t car_speed_fraction[CARS];
uint8_t car_pace[CARS];

BEGIN_ZERO_PAGE
uint8_t player;
uint8_t car;
uint8_t other;
uint8_t scratch;
uint16_t scratch_word;
uint8_t cars_at_line;
uint8_t pace;
uint16_t random_state;
END_ZERO_PAGE

void keep_road_order(void)
{
    static uint8_t all_measured;

    if (all_measured && !reversing)
        car = measure_close_gaps();
    else
        car = measure_gaps();
    all_measured ^= 1;

    for (; car != NO_CAR; car = measure_gaps()) {
        other = car_ahead[car];

        scratch = car_behind[car];
        car_ahead[scratch] = other;
        car_behind[other] = scratch;

        scratch = car_ahead[other];
        car_behind[scratch] = car;
        car_ahead[car] = scratch;

        car_ahead[other] = car;
        car_behind[car] = other;
        note_overtake();
    }
}
