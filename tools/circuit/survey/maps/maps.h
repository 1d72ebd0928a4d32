/* The formats that libraries parse: GeoJSON by jansson, and GPX and KML by expat. Where those are
 * not installed, the build takes no_libraries.c in place of the rest of this folder. */
#ifndef MAPS_H
#define MAPS_H

#include "survey/survey.h"

bool read_geojson(const char *bytes, size_t size, struct survey *survey, struct problem *problem);
bool read_xml(const char *bytes, size_t size, struct survey *survey, struct problem *problem);

#endif
