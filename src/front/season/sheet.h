/* Qualifying's sheet of best laps, on the circuit in hand. */
#ifndef SHEET_H
#define SHEET_H

#include <stdint.h>

/* A clear lap at a rival's pace and form. Nobody drove it. */
uint16_t likely_lap(uint8_t driver);

/* Fills the outing's best laps as they stand before outing.player qualifies. In the first session
 * each rival has a likely lap, and may better it; later ones find the times settled. */
void open_sheet(void);

#endif
