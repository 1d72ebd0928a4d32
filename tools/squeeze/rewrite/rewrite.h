/* The passes that improve one function. Each returns whether it changed anything.
 *
 * While they work, a function has a single RTS, at its end, and branches have no limit of range. */
#ifndef REWRITE_H
#define REWRITE_H

#include "model/code.h"

/* improve.c: runs all the others. */
void improve_program(void);

/* Repeats the first four passes, which can only gain, until they find nothing more. */
void tidy(struct function *function);

bool remove_dead_code(struct function *function);
bool use_known_values(struct function *function);
bool apply_rules(struct function *function);
bool simplify_jumps(struct function *function);

/* These make trials. */
bool try_rules(struct function *function);
bool try_own_pointers(struct function *function);
bool try_other_copies(struct function *function);
bool try_earlier_stores(struct function *function);
bool try_later_stores(struct function *function);
bool try_loop_rotation(struct function *function);
bool try_x_as_index(struct function *function);
bool try_inlining(struct function *function);

/* temporaries.c: pushes are easier to see through as variables, and shorter as pushes. */
void name_pushed_bytes(struct function *function);
bool hold_in_registers(struct function *function);

/* Constants are loaded outright until the last round, so that no register is tied up with one. */
extern bool is_last_round;

/* trial.c: an edit that may or may not pay once the function has been tidied. */
struct trial {
    code_list code;
    int cost;
};
struct trial begin_trial(const struct function *function);
bool end_trial(struct function *function, struct trial trial); /* undoes it unless it paid */
int cost_of(const struct function *function);

#endif
