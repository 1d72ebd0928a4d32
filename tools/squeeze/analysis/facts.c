#include "facts.h"

#include <string.h>

#define NAMELESS   (-1)
#define FIRST_NAME 256

void know_nothing(struct facts *facts)
{
    facts->count = 0;
    facts->next_name = FIRST_NAME;
}

struct value new_value(struct facts *facts, int least, int most)
{
    return least == most ? constant(least) : (struct value){facts->next_name++, least, most};
}

static int find(const struct facts *facts, int place)
{
    for (int index = facts->count - 1; index >= 0; --index)
        if (facts->known[index].place == place)
            return index;
    return -1;
}

struct value value_in(const struct facts *facts, int place)
{
    int index = find(facts, place);
    return index >= 0 ? facts->known[index].value
                      : (struct value){NAMELESS, 0, place == FLAG_C ? 1 : 255};
}

bool same_value(struct value one, struct value other)
{
    return one.name == other.name && one.name != NAMELESS;
}

struct value fetch(struct facts *facts, int place)
{
    struct value value = value_in(facts, place);
    if (value.name == NAMELESS) {
        value = new_value(facts, value.least, value.most);
        if (place != NO_PLACE)
            set_value(facts, place, value);
    }
    return value;
}

void forget(struct facts *facts, int index)
{
    memmove(&facts->known[index], &facts->known[index + 1],
            (--facts->count - index) * sizeof(struct fact));
}

void set_value(struct facts *facts, int place, struct value value)
{
    int index = find(facts, place);
    if (index < 0 && facts->count == MAX_FACTS)
        for (index = 0; facts->known[index].place < FIRST_BYTE;)
            ++index;
    if (index >= 0)
        forget(facts, index);
    facts->known[facts->count++] = (struct fact){place, value};
}

void narrow(struct facts *facts, int place, int least, int most)
{
    struct value old = fetch(facts, place), narrowed = old;
    narrowed.least = least > old.least ? least : old.least;
    narrowed.most = most < old.most ? most : old.most;
    if (least > old.most || most < old.least)
        return;
    if (is_constant(narrowed))
        narrowed = constant(narrowed.least);
    for (int index = 0; index < facts->count; ++index)
        if (facts->known[index].value.name == old.name)
            facts->known[index].value = narrowed;
}

static struct value spanning(struct fact fact, struct value other, bool is_loop)
{
    struct value value = fact.value;
    if (other.least < value.least)
        value.least = is_loop ? 0 : other.least;
    if (other.most > value.most)
        value.most = is_loop && fact.place != FLAG_C ? 255 : other.most;
    return value;
}

bool meet(struct facts *facts, const struct facts *other, bool is_loop)
{
    struct facts both;
    int16_t names[MAX_FACTS][2];
    both.count = 0;
    both.next_name = FIRST_NAME + MAX_FACTS;
    for (int index = 0; index < facts->count; ++index) {
        struct fact fact = facts->known[index];
        struct value theirs = value_in(other, fact.place);
        if (theirs.name == NAMELESS)
            continue;
        /* Two places stay equal if they are equal on both sides. The first gives the name. */
        int first = 0;
        names[both.count][0] = fact.value.name;
        names[both.count][1] = theirs.name;
        while (names[first][0] != fact.value.name || names[first][1] != theirs.name)
            ++first;
        fact.value = first < both.count ? both.known[first].value : spanning(fact, theirs, is_loop);
        if (first == both.count && !is_constant(fact.value))
            fact.value.name = FIRST_NAME + first;
        both.known[both.count++] = fact;
    }
    bool lost = both.count != facts->count ||
                memcmp(both.known, facts->known, both.count * sizeof(struct fact));
    *facts = both;
    return lost;
}
