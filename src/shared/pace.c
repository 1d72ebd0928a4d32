/* The engine runs this once, but any helper that it drew from cc65's library would stay in memory,
 * so it keeps to simple statements. */
#include "pace.h"

#include "characters.h"

/* The first few drivers are only half a step apart in every class, so that any of them may win. */
#define CONTENDERS 6

/* Steps of pace that a driver loses in the wet, for each step short of loving it. */
#define RAIN_LOSS 4

uint8_t rival_pace(uint8_t driver)
{
    /* By class: driver 0's pace, and the half steps between the drivers after the contenders. */
    static const uint8_t best_pace[CLASSES] = {250, 255, 255, 255};
    static const uint8_t spread[CLASSES] = {6, 3, 2, 2};
    uint8_t character = characters[driver];
    uint8_t loss = 0, count;

    for (count = 0; count < driver; ++count)
        loss += count < CONTENDERS ? 1 : spread[outing.rival_class];
    loss >>= 1;

    count = BENDS(character);
    if (count == 0)
        loss += outing.rival_form.twistiness;
    else if (count == 1)
        loss += MOST_TWISTINESS / 2;
    else
        loss += (uint8_t)(MOST_TWISTINESS - outing.rival_form.twistiness);

    if (outing.weather == WEATHER_WET) {
        for (count = RAIN(character); count != 2; ++count)
            loss += RAIN_LOSS;
    }
    return best_pace[outing.rival_class] - loss;
}
