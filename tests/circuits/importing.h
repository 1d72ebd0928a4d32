/* Runs the importer on text in memory. */
#ifndef IMPORTING_H
#define IMPORTING_H

#include "compile/compile.h"
#include "import/import.h"

/* What the last call of import_text made. */
extern struct imported {
    char *text, *report;
    struct plan plan;
    struct compiled compiled;
    struct problem problem;
    double length, height_range, steepest;
} imported;

/* The path gives the format, and perhaps the name. */
bool import_text(const char *path, const char *text, struct import_options options);

/* Frees what the survey held, and reads another into it. */
bool read_text(const char *path, const char *text, struct survey *survey, struct problem *problem);

/* A figure from the report, or NAN. */
double reported(const char *name);

/* For a failed check: the refusal, or the report, on one line. */
const char *import_outcome(void);

#endif
