/* From degrees to metres. */
#ifndef GLOBE_H
#define GLOBE_H

#include "survey/survey.h"

/* Lays each trace on a plane that touches the WGS 84 ellipsoid near it. Neighbours share a plane,
 * and traces on different planes stay far apart. */
void project(struct survey *survey);

#endif
