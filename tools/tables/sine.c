/* Writes the table that src/race/maths/trig.h declares, as C for both cc65 and the host. */
#include <math.h>
#include <stdio.h>

#include "race/maths/trig.h"

int main(void)
{
    const double radians_per_step = 2 * acos(-1) / FULL_TURN;

    printf("#include \"race/maths/trig.h\"\n\nconst int8_t sine[] = {\n");
    for (int step = 0; step < FULL_TURN + QUARTER_TURN; step++) {
        printf("    %ld,\n", lround(SINE_AMPLITUDE * sin(step * radians_per_step)));
    }
    printf("};\n");
    return 0;
}
