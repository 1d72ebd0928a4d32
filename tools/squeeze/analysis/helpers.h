/* The routines in cc65's library that compiled code calls. */
#ifndef HELPERS_H
#define HELPERS_H

#include "model/program.h"

/* A register that is neither a result nor kept is not relied on either way. */
struct helper {
    const char *names; /* a shell pattern */
    unsigned reads, results, keeps;
    int pops, pushes; /* bytes of the C stack */
    enum {
        PURE,
        LOADS,
        STORES,
        IN_FRAME
    } memory; /* through a pointer, or in the C stack */
};

/* Sets each symbol's helper, where there is one. */
void recognise_helpers(void);

/* Before any code is read: marks which of the library's zero page can be followed. */
void declare_library_variables(void);

/* tmp1, ptr1 and the like, which any helper or assembly routine may change. */
extern struct places library_temporaries;

#endif
