/* The routines in cc65's library that compiled code calls. */
#ifndef HELPERS_H
#define HELPERS_H

#include "model/program.h"

/* What a helper does by way of a pointer, other than the C stack's. */
enum memory_use {
    PURE,
    LOADS,
    STORES,
    THROUGH_PTR1
};

/* A register that is neither a result nor kept is not relied on either way. */
struct helper {
    const char *names; /* a shell pattern */
    unsigned reads, results, keeps;
    int pops, pushes; /* bytes of the C stack */
    enum memory_use memory;
};

/* Sets the symbol's helper, if it is one. */
void recognise_helper(struct symbol *symbol);

/* Before any code is read: marks which of the library's zero page can be followed. */
void declare_library_variables(void);

/* tmp1, ptr1 and the like, which any helper or assembly routine may change. */
extern struct places library_temporaries;

#endif
