/* Runs of code that have a better form. template.h explains the letters. */
#ifndef RULES_H
#define RULES_H

#include <stdbool.h>

#define ANY_LIVE_BYTE '*'

struct rule {
    const char *from, *to;
    unsigned dead;   /* registers and flags that may come out differently, and so must be dead */
    char a_holds;    /* a letter whose value must be in A already, ANY_LIVE_BYTE or 0 */
    bool is_a_trial; /* kept only if it pays */
};

/* A byte that is stored on one side and not the other must be dead too. The list ends with NULL. */
extern const struct rule rules[];

#endif
