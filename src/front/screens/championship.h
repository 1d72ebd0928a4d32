/* The championship's screens. */
#ifndef CHAMPIONSHIP_H
#define CHAMPIONSHIP_H

void championship(void);
/* Takes the results of an outing. */
void championship_resume(void);

#endif
