#include "field.h"

uint8_t car_segment_low[CARS];
uint8_t car_segment_high[CARS];
uint8_t car_progress[CARS];
uint8_t car_line[CARS];
uint8_t car_speed[CARS];
uint8_t car_status[CARS];
uint8_t car_steering[CARS];
uint8_t car_yaw[CARS];
uint8_t yellow_flag;
uint8_t car_ahead[CARS];
uint8_t car_behind[CARS];
uint8_t ghost_car = NO_CAR;
uint8_t car_gap[CARS];

BEGIN_ZERO_PAGE
uint8_t player;
uint8_t cars_at_line;
uint8_t car;
uint8_t other;
END_ZERO_PAGE
