/* What damage means for the outing. */
#ifndef WRECK_H
#define WRECK_H

/* Each tick, after any contact: posts DAMAGE at a blow, and ends the outing three seconds after a
 * wreck. */
void watch_damage(void);

#endif
