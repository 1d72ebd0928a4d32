/* cc65 keeps parameters and half-finished sums on a slow stack of its own. Wherever no recursion
 * can reach them, they become variables, and a caller stores its arguments straight into its
 * callee's. */
#ifndef STACK_H
#define STACK_H

#include "model/code.h"

#define DEEPEST_STACK 32 /* bytes in one function */

/* One byte on the stack. Where paths meet, their cells become one. */
struct cell {
    struct cell *same_as;
    bool stays;    /* on the real stack */
    bool is_taken; /* by a call or a pop */
    struct operand home;
};

/* The stack before one instruction, with its top last. */
struct level {
    bool is_reached;
    int depth;
    struct cell *cells[DEEPEST_STACK];
    struct cell *pushed[8]; /* by the instruction, top first */
    int offset;             /* of the byte that it addresses, or UNKNOWN */
    unsigned live;          /* registers and flags, after it */
};

struct frame {
    struct function *function;
    bool is_understood;
    bool takes_pushes; /* callers must go on pushing its arguments */
    struct level *levels;
};

/* So many bytes down from the top. */
struct cell *cell_at(const struct level *level, int offset);
struct cell *root_of(struct cell *cell);

/* frames.c */
void trace_frame(struct frame *frame);
int pops_of(const struct instruction *instruction);
int pushes_of(const struct instruction *instruction);

/* expansions.c: code that does a helper's work without the stack. */
struct expansion {
    const char *helper, *code;
    unsigned dead; /* what it does not leave as the helper would */
};
const struct expansion *expansion_of(const struct instruction *instruction);
void spell_out_frame_helpers(struct function *function);

/* Helpers that only move the stack pointer: incsp and decsp, by 1 to 8 bytes. */
struct operand adjustment(const char *name, int bytes);
bool is_adjustment(const struct instruction *instruction);

/* lift.c: rewrites a function once every cell's fate is settled. */
void lift_frame(const struct frame *frame);

/* settle.c */
void take_values_off_stack(void);

#endif
