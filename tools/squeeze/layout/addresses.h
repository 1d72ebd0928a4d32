/* Distances within a section. A JMP with a sure_branch counts as that branch. */
#ifndef ADDRESSES_H
#define ADDRESSES_H

#include "model/code.h"

/* The others need this after every edit. */
void measure(const struct function *section);

/* The index of the label that a jump names, or -1 if that is in another section. */
int label_of(const struct function *section, int jump);

bool is_short(const struct instruction *instruction);
bool in_reach(int branch, int index);
bool goes_to_rts(const struct function *section, int jump);

/* Whether a branch skips just the instruction after it. */
bool skips_one(const struct function *section, int branch);

#endif
