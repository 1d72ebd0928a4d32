/* The shape of the screen while driving, in lines and in bytes of four pixels. */
#ifndef VIEW_H
#define VIEW_H

#define VIEW_LINES      64 /* a multiple of 8, from 56 up; more adds sky */
#define DASHBOARD_LINES 48
#define VIEW_COLUMNS    40

#define VIEW_BYTES      (VIEW_LINES * VIEW_COLUMNS)
#define DASHBOARD_BYTES (DASHBOARD_LINES * VIEW_COLUMNS)

#endif
