/* cc65's library has scratch bytes in zero page, which most calls leave alone. A variable may lodge
 * in one, if nothing uses that byte while the variable is live. */
#ifndef LODGINGS_H
#define LODGINGS_H

#include "model/code.h"

struct lodging {
    const char *name;
    int bytes;
    struct places unwelcome; /* live at some time when it may be used */
};

#define LODGINGS 10
extern struct lodging lodgings[LODGINGS];

void study_lodgings(void);

#endif
