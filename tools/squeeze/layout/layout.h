/* Puts the improved program into its final form. Once this begins, functions may jump into one
 * another, so nothing can be analysed any more. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "model/code.h"

/* heat.c: guesses how often each instruction runs, as against the functions marked as hot. */
void estimate_heat(void);

/* zero_page.c: lets variables share bytes, and gives the spare zero page to the busiest. */
void place_variables(void);

/* exits.c: the last look at each function by itself. Notes sure_branch and may_test. */
void prepare_exits(struct function *function);

/* repeats.c: keeps one copy of code that is repeated, where a byte is worth so many cycles. */
void share_repeats(float cycles_a_byte);

/* sections.c: joins the functions of each part and segment into one, which then stand in
 * program.functions. */
void join_sections(void);

/* branches.c: brings every branch of a section within range. */
void fit_branches(struct function *section);

/* trim.c */
void trim(struct function *section);

/* islands.c: notes where a section could be cut without parting a branch from its label. */
void find_islands(struct function *section);

#endif
