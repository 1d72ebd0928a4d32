/* The shape of the screen while driving, in lines and in bytes of four pixels. */
#ifndef VIEW_H
#define VIEW_H

/* The view is a multiple of 8 lines high. Projection reaches the lowest GROUND_LINES, up to 63, and
 * on level ground the horizon is LEVEL_HORIZON below the first of those. */
#ifdef BANK_EDITION
#define VIEW_LINES    80
#define GROUND_LINES  60
#define LEVEL_HORIZON 20
#else
#define VIEW_LINES    64
#define GROUND_LINES  56
#define LEVEL_HORIZON 20
#endif

#define DASHBOARD_LINES 48
#define VIEW_COLUMNS    40

#define VIEW_BYTES      (VIEW_LINES * VIEW_COLUMNS)
#define DASHBOARD_BYTES (DASHBOARD_LINES * VIEW_COLUMNS)

#endif
