/* Follows values forwards through a function. The answers follow every edit. */
#ifndef VALUES_H
#define VALUES_H

#include "facts.h"

/* NULL where the code cannot be reached. Good until the next edit. */
const struct facts *facts_before(const struct function *function, int index);

/* What the registers hold when a function returns, with their copies in memory. */
struct facts *facts_on_return(const struct function *function);

/* Turns what is known before an instruction into what is known after it. */
void step_forward(const struct instruction *instruction, struct facts *facts);

/* Adds what is learnt when the branch at an index is taken, or is not. */
void follow_branch(const struct function *function, int index, bool is_taken, struct facts *facts);

bool is_sure_to_branch(enum op branch, const struct facts *facts);

struct value operand_value(const struct facts *facts, struct operand operand);

/* Whether two words of memory are known to be equal. */
bool is_copy_of(const struct facts *facts, struct operand pointer, struct operand copy);

/* Whether a register, flag or byte is the same under two sets of facts, one made from the other. */
bool is_unchanged(const struct facts *before, const struct facts *after, int place);

#endif
