/* The Options page. */
#ifndef OPTIONS_H
#define OPTIONS_H

void options(void);

#endif
