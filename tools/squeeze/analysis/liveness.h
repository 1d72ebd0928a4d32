/* A place is live where its value may yet be read. The answers follow every edit. */
#ifndef LIVENESS_H
#define LIVENESS_H

#include "model/code.h"

/* Good until the next edit. */
const struct places *live_after(const struct function *function, int index);

struct places live_before(const struct function *function, int index);
struct places live_on_entry(const struct function *function, const struct places *live_on_return);

/* Whether all these registers and flags are dead after an instruction. */
bool are_dead(const struct function *function, int index, unsigned registers);

/* Turns what is live after an instruction into what is live before it. */
void step_back(const struct instruction *instruction, struct places *live);

/* The registers and flags that an instruction other than a call reads, and that it writes. */
unsigned registers_read(const struct instruction *instruction);
unsigned registers_written(const struct instruction *instruction);

/* Adds whatever an instruction might write. */
void add_changes(const struct instruction *instruction, struct places *changes);

bool might_change(const struct instruction *instruction, int place);
bool might_read(const struct instruction *instruction, int place);

#endif
