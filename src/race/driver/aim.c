/* Steering for a line across the road. */
#include "driver.h"
#include "race/car/car.h"
#include "race/car/input.h"

#define MOST_LINE_ERROR 70 /* it turns the wheel a step for each line step of error, up to this */
#define LEAST_GAIN      18 /* of the heading's error, at rest */

BEGIN_ZERO_PAGE
uint8_t aim_line;
static int16_t error;
END_ZERO_PAGE

/* The wheel turns with the distance to the line, and with the angle between the car and the road
 * ahead. At speed a given angle carries the car across faster, and so counts for more. */
int16_t steering_to_aim_line(void)
{
    /* Nine ticks ahead, by shifts that stay within bytes. */
    error = BYTE_PAIR(player_speed << 3, player_speed >> 5);
    error += player_speed;
    error += player_progress;
    error = road_heading_at(error);
    error = error - player_heading;
    error = mul_256ths(error >> 3, player_speed + LEAST_GAIN);
    error += limit_to_byte(player_line - aim_line, MOST_LINE_ERROR);
    return error;
}
