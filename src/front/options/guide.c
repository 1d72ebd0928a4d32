#include "guide.h"

#include "front/ui/keyboard.h"
#include "front/ui/screen.h"

#define FIRST_ROW 3

#define SIGN(sign, meaning) YELLOW sign WHITE meaning "\n"

void show_guide(void)
{
    page("Signs");
    at(0, FIRST_ROW);
    /* clang-format off */
    print(GREEN "Beside the road\n"
          SIGN("Arrow     ", "A bend that needs the brake")
          SIGN("Two dashes", "A chicane")
          SIGN("Red sign  ", "Brake hard, now")
          SIGN("150 100 50", "Metres to the bend")
          "\n" GREEN "On the dashboard\n");
    print(SIGN("VAL OSH   ", "Drivers ahead and behind")
          SIGN("S1 -0.32  ", "Sector 1: minus is quicker")
          SIGN("Red time  ", "Off the road: lap is void")
          SIGN("YELLOW    ", "A car has stopped ahead")
          SIGN("DAMAGE 25%", "Slower, with less grip"));
    print(SIGN("CRASHED   ", "At 99%, the car is a wreck")
          SIGN("STALLED   ", "Hold the starter")
          SIGN("WRONG WAY ", "Turn round")
          SIGN("LAST LAP  ", "The flag comes at the line"));
    print(SIGN("RESULTS   ", "The others are finishing")
          SIGN("QUIT?     ", "Press the key again to quit")
          SIGN("RESTART?  ", "Press it again to restart"));
    /* clang-format on */
    hint("ESCAPE" WHITE "back");
    wait_for_yes();
}
