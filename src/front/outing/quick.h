/* Quick race and practice. Each `resume` takes the results of an outing. */
#ifndef QUICK_H
#define QUICK_H

void quick_race(void);
void quick_race_resume(void);
void practice(void);
void practice_resume(void);

#endif
