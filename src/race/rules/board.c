#include "board.h"

#define NOTICE_TICKS 63

uint8_t race_clock_high;
uint8_t notice;
uint8_t notice_ticks;
uint8_t split_is_quicker;

/* The dashboard's table of read-outs has one byte for each address. */
BEGIN_ZERO_PAGE
uint8_t race_lights;
uint8_t race_position;
uint8_t race_lap;
uint16_t lap_clock;
uint16_t last_lap;
uint16_t best_lap;
uint16_t gap_ahead;
uint16_t gap_behind;
uint16_t seconds_left;
uint8_t lap_spoiled;
uint8_t flag_is_out;
uint8_t driver_ahead;
uint8_t driver_behind;
uint16_t split_difference;
END_ZERO_PAGE

void post_notice(uint8_t banner)
{
    notice = banner;
    notice_ticks = NOTICE_TICKS;
}
