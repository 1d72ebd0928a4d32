#include "input.h"

#include "car.h"

BEGIN_ZERO_PAGE
uint8_t input_keys;
int8_t input_stick_x;
int8_t input_stick_y;
uint8_t throttle;
uint8_t brake;
int8_t player_steering;
END_ZERO_PAGE
