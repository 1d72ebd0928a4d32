#include "paddock.h"

#include "characters.h"
#include "front/season/drivers.h"
#include "front/ui/keyboard.h"
#include "front/ui/livery.h"
#include "front/ui/screen.h"
#include "liveries.h"

#define FIRST_DRIVER_ROW 3
#define CAR_COLUMN       22
#define CAR_ROW          3
#define TEXT_ROW         16

/* The picture of the car stands in these colours for its paints. */
#define BODY_DOTS   0x93
#define WING_DOTS   0x92
#define HELMET_DOTS 0x95

#define FIRST_CELL 0xA0 /* anything less is a control */
#define CHEQUERED  0xB9 /* every other dot, and with EVERY_DOT the rest */
#define EVERY_DOT  0x5F

static char dots_for(uint8_t paint, uint8_t row)
{
    if (paint == PAINT_PINK)
        return *MAGENTA_DOTS;
    return paint == PAINT_WHITE || (paint == PAINT_HOOPS && row & 1) ? *WHITE_DOTS : *RED_DOTS;
}

static void draw_car(uint8_t driver)
{
    const uint8_t *cell = car_art + 2;
    uint8_t row, column, paint = PAINT_WHITE;

    for (row = 0; row < car_art[1]; ++row) {
        at(CAR_COLUMN, CAR_ROW + row);
        for (column = car_art[0]; column; --column) {
            uint8_t code = *cell++;
            if (code >= FIRST_CELL) {
                if (paint == PAINT_MAROON)
                    code &= row & 1 ? CHEQUERED : CHEQUERED ^ EVERY_DOT;
            } else {
                paint = code == BODY_DOTS     ? BODY_PAINT(driver)
                        : code == WING_DOTS   ? WING_PAINT(driver)
                        : code == HELMET_DOTS ? HELMET_PAINT(driver)
                                              : PAINTS;
                if (paint != PAINTS)
                    code = dots_for(paint, row);
            }
            put(code);
        }
    }
}

static void describe(uint8_t driver)
{
    static const char *const words[][3] = {
        {"Patient", "Races fairly", "Daring"},
        {"Seldom errs", "Errs at times", "Wild"},
        {"Likes fast roads", "Good anywhere", "Likes slow bends"},
        {"Hates rain", "Copes with rain", "Loves rain"}};
    uint8_t character = characters[driver], row;

    for (row = 0; row < 7; ++row) {
        at(CAR_COLUMN, TEXT_ROW + row);
        clear(COLUMNS - CAR_COLUMN);
    }
    at(CAR_COLUMN, TEXT_ROW);
    if (driver_is_player(driver)) {
        print(YELLOW "Your car");
        return;
    }
    print(YELLOW);
    print(driver_tag(driver));
    print(WHITE "when racing\n");
    for (row = 0; row < 4; ++row, character >>= 2) {
        print("\n" GREEN);
        print(words[row][character & 3]);
    }
}

static void list_driver(uint8_t driver, uint8_t chosen)
{
    at(0, FIRST_DRIVER_ROW + driver);
    print_livery(driver);
    print(chosen ? YELLOW BACKGROUND BLUE : "  " WHITE);
    print(driver_name(driver));
    at(CAR_COLUMN - 2, FIRST_DRIVER_ROW + driver);
    print(ON_BLACK);
}

void show_drivers(void)
{
    uint8_t driver, press;

    page("Drivers");
    for (driver = 0; driver < CARS; ++driver)
        list_driver(driver, 0);
    hint("Arrows" WHITE "move" CYAN "ESCAPE" WHITE "back");
    driver = 0;
    do {
        list_driver(driver, 1);
        draw_car(driver);
        describe(driver);
        press = wait_for_press();
        list_driver(driver, 0);
        if (press == PRESS_UP)
            driver = driver ? driver - 1 : CARS - 1;
        else if (press == PRESS_DOWN && ++driver == CARS)
            driver = 0;
    } while (press != PRESS_ESCAPE && press != PRESS_RETURN);
}
