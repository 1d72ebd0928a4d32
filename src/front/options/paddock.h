/* The drivers, one at a time, with their cars and characters. */
#ifndef PADDOCK_H
#define PADDOCK_H

void show_drivers(void);

#endif
