/* Each driver's colours, for the view and the menus. The view has only black, red and white to
 * paint a car with, so three of the five paints are patterns. There are ten teams of two, who
 * differ in their helmets. */
#ifndef LIVERIES_H
#define LIVERIES_H

enum paint {
    PAINT_WHITE,
    PAINT_RED,
    PAINT_PINK,   /* red and white, chequered */
    PAINT_MAROON, /* red and black, chequered */
    PAINT_HOOPS,  /* red and white, in level stripes */
    PAINTS
};

/* Wings and helmets are white or red. */
#define BODY_PAINT(driver)   ((driver) % PAINTS)
#define WING_PAINT(driver)   ((driver) % 2 ? PAINT_WHITE : PAINT_RED)
#define HELMET_PAINT(driver) ((driver) < 10 ? PAINT_WHITE : PAINT_RED)

#endif
