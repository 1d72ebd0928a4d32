/* What is known across the whole program: what is used, who calls whom, and what each call does. */
#ifndef CALLS_H
#define CALLS_H

#include "model/code.h"

/* Drops what nothing uses, puts program.functions in order with callees first, and works out every
 * summary. */
void survey_program(void);

/* After a function has been rewritten, and before its callers are. */
void update_summary(struct function *function);

struct summary *summary_of(const struct symbol *callee);

/* The registers that a call takes, apart from any in its summary. */
unsigned argument_registers(const struct symbol *callee);

/* Whether a call of one symbol can lead to a call of a function. */
bool can_reach(const struct symbol *callee, const struct function *function);

/* Whether it can lead to code that we know nothing about. Both mark what they reach as visited. */
bool can_reach_anything(const struct symbol *callee);

extern struct places pointed_at; /* bytes that a pointer might reach */
extern struct places observed;   /* external variables, which a test may read or set at an ENTRY */

/* usage.c */
void drop_unused(void);

#endif
