/* Arrays that grow. Nothing is ever freed: a run is short. */
#ifndef LIST_H
#define LIST_H

#include <stddef.h>

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, room;                                                                           \
    }

#define RESERVE(list, wanted)                                                                      \
    ((list).items = with_room((list).items, &(list).room, wanted, sizeof *(list).items))

#define APPEND(list, item) (RESERVE(list, (list).count + 1), (list).items[(list).count++] = (item))

/* For a list of pointers: EACH (struct symbol, symbol, program.symbols) ... */
#define EACH(type, name, list)                                                                     \
    for (int name##_index = 0, name##_go = 1; name##_go && name##_index < (list).count;            \
         ++name##_index)                                                                           \
        for (type *name = (name##_go = 0, (list).items[name##_index]); !name##_go; name##_go = 1)

void *with_room(void *items, int *room, int wanted, size_t item_size);
void *zeroed(size_t size);
char *formatted(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
