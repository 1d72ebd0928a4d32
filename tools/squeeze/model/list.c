#include "list.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_stop(void *memory)
{
    if (!memory)
        errx(1, "out of memory");
    return memory;
}

void *with_room(void *items, int *room, int wanted, size_t item_size)
{
    if (wanted <= *room)
        return items;
    *room = 2 * wanted;
    return or_stop(realloc(items, *room * item_size));
}

void *zeroed(size_t size)
{
    return or_stop(calloc(1, size + 1));
}

char *formatted(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return or_stop(length < 0 ? NULL : text);
}
