/* What is known at one point: which places hold the same value, and the bounds of each value.
 *
 * N and Z are known by the byte that last set them, which is kept as the value of FLAG_Z. */
#ifndef FACTS_H
#define FACTS_H

#include "model/code.h"

#define MAX_FACTS 28 /* the oldest is forgotten first */

struct value {
    int16_t name; /* the number itself if that is known, and otherwise above 255 */
    uint8_t least, most;
};

struct fact {
    int16_t place;
    struct value value;
};

struct facts {
    int16_t count, next_name;
    struct fact known[MAX_FACTS];
};

static inline struct value constant(int number)
{
    return (struct value){number & 0xFF, number & 0xFF, number & 0xFF};
}

static inline bool is_constant(struct value value)
{
    return value.least == value.most;
}

void know_nothing(struct facts *facts);
struct value new_value(struct facts *facts, int least, int most);

/* If nothing is known of the place, the result has a name that equals no other. */
struct value value_in(const struct facts *facts, int place);
bool same_value(struct value one, struct value other);

/* As value_in, but names the value if need be, so that copies of it can be followed. */
struct value fetch(struct facts *facts, int place);

void set_value(struct facts *facts, int place, struct value value);
void forget(struct facts *facts, int index);

/* Learns tighter bounds for the value in a place, and so for all its copies. */
void narrow(struct facts *facts, int place, int least, int most);

/* Keeps what is true in both, and returns whether that lost anything. Round a loop, a bound that
 * has to give goes altogether, so that the search soon ends. */
bool meet(struct facts *facts, const struct facts *other, bool is_loop);

#endif
