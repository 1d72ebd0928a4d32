/* The pages of a link race, in OVERLAY_LOBBY. Each returns only when the player leaves them. */
#ifndef PAGES_H
#define PAGES_H

void link_race(void);
void link_race_resume(void);

#endif
