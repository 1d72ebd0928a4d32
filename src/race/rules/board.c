#include "board.h"

uint8_t race_clock_high;
uint8_t race_position;
uint8_t race_lap;
uint8_t final_lap;
uint16_t lap_clock;
uint16_t last_lap;
uint16_t best_lap;
uint16_t gap_ahead;
uint16_t gap_behind;
uint16_t seconds_left;
uint8_t lap_spoiled;
uint8_t flag_is_out;

BEGIN_ZERO_PAGE
uint8_t race_lights;
uint16_t race_clock;
END_ZERO_PAGE
