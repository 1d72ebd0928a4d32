/* What the guest does to the player's car. The other machine does the same for its own. */
#ifndef TOUCH_H
#define TOUCH_H

/* After move_guest: the tow, and contact. */
void meet_guest(void);

#endif
