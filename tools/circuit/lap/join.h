/* Puts together the traces that are parts of one: a log's segments, or a lap drawn in pieces. */
#ifndef JOIN_H
#define JOIN_H

#include "survey/survey.h"

void join_traces(struct survey *survey);

/* Whether its name says that it is beside the lap, as a pit lane or a fence is. */
bool is_named_aside(const struct trace *trace);

#endif
