/* Editing and measuring a function's instructions. */
#ifndef CODE_H
#define CODE_H

#include "program.h"

/* Counts every change to any code, so that an analysis can tell when it is out of date. */
extern unsigned long edits;

static inline struct instruction *at(const struct function *function, int index)
{
    return &function->code.items[index];
}

/* Outside the function this is OPS, which matches nothing. */
static inline enum op op_at(const struct function *function, int index)
{
    return index >= 0 && index < function->code.count ? at(function, index)->op : OPS;
}

static inline bool is_jump(enum op op)
{
    return op == JMP || is_branch(op);
}

void replace(struct function *function, int index, enum op op, struct operand operand);
void insert(struct function *function, int index, enum op op, struct operand operand);
void splice(struct function *function, int index, int removed, const struct instruction *added,
            int count);
void erase(struct function *function, int index, int count);

/* Moves instructions to just before the one that is now at `before`. */
void move_code(struct function *function, int first, int count, int before);

/* The label of the instruction at an index. Making one moves that instruction up by one. */
struct symbol *label_at(struct function *function, int index);

/* Brings each label's position and uses up to date. */
void index_labels(const struct function *function);

/* The index of the first instruction, from this one on, that is not a label. */
int past_labels(const struct function *function, int index);

/* Where the jump or branch at an index lands, past any labels. */
int destination(const struct function *function, int index);

bool same_instruction(const struct instruction *one, const struct instruction *other);

/* Until zero page is handed out, these suppose that every movable variable will get some. */
int bytes_of(const struct instruction *instruction);
int cycles_of(const struct instruction *instruction);
extern bool zero_page_is_settled;

#endif
