/* The cars' order along the road. */
#ifndef ORDER_H
#define ORDER_H

#include <stdint.h>

/* Once the cars have moved, call this until it returns 0, which leaves the links right and the gaps
 * measured. Each other return means that `car` has just gone past `other`. */
uint8_t next_overtake(void);

#endif
