#include "problem.h"

#include <stdarg.h>
#include <stdio.h>

bool refuse(struct problem *problem, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->cause, sizeof problem->cause, format, arguments);
    va_end(arguments);
    problem->line = line;
    /* A cause may quote the file, whose control codes must not reach the terminal. */
    for (char *c = problem->cause; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7F)
            *c = '?';
    return false;
}
