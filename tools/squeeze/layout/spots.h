/* The whole program's instructions in one row, with equal tokens for those that are alike. */
#ifndef SPOTS_H
#define SPOTS_H

#include "model/code.h"

#define UNIQUE 0 /* the token of an instruction that cannot be shared */

struct spot {
    struct function *function;
    int index, token;
    int section; /* the same for one segment of one part; 0 for the first part's CODE */
    int bytes;
    float weight; /* of a byte saved here, against one spent in section 0 */
    int nesting;  /* 1 for a branch over a few instructions, and -1 for its label */
};

typedef LIST(struct spot) spot_list;

/* Lists them afresh. Each function is followed by a spot that is UNIQUE. */
void list_spots(spot_list *spots);

#endif
