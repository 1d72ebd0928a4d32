/* The passes that improve one function. Each returns whether it changed anything.
 *
 * While they work, a function has a single RTS, at its end, and branches have no limit of range. */
#ifndef REWRITE_H
#define REWRITE_H

#include "model/code.h"

/* improve.c: runs all the others. */
void improve_program(void);

/* arguments.c: comes before that. */
void pass_in_y(const struct symbol *variable);

/* Repeats the first four passes, which can only gain, until they find nothing more. */
void tidy(struct function *function);

bool remove_dead_code(struct function *function);
bool use_known_values(struct function *function);
bool apply_rules(struct function *function);
bool simplify_jumps(struct function *function);

bool remove_idle_jumps(struct function *function);

/* These make trials. The first must see the code much as cc65 wrote it. */
void index_arrays_directly(struct function *function);
bool try_rules(struct function *function);
bool try_own_pointers(struct function *function);
bool try_clear_high_bytes(struct function *function);
bool try_other_copies(struct function *function);
bool try_fetching_again(struct function *function);
bool try_earlier_stores(struct function *function);
bool try_later_stores(struct function *function);
bool try_loop_rotation(struct function *function);
bool try_x_as_index(struct function *function);
bool try_registers(struct function *function);
bool try_inlining(struct function *function);

/* temporaries.c: pushes are easier to see through as variables, and shorter as pushes. */
void name_pushed_bytes(struct function *function);
bool hold_in_registers(struct function *function);

/* Until the last round, constants and the carry are set outright, so that nothing else is kept
 * alive for their sake. */
extern bool is_last_round;

/* trial.c: an edit that may or may not pay once the function has been tidied. */
struct trial {
    code_list code;
    int cost;
};
struct trial begin_trial(const struct function *function);
bool end_trial(struct function *function, struct trial trial);   /* undoes it unless it paid */
bool judge_trial(struct function *function, struct trial trial); /* the same, without tidying */
int cost_of(const struct function *function);

#endif
