/* Reads a table of points: a CSV file in metres, or in degrees. */
#ifndef TABLE_H
#define TABLE_H

#include "survey/survey.h"

bool read_table(const char *text, size_t size, struct survey *survey, struct problem *problem);

#endif
