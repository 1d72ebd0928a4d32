/* KML: LineString, LinearRing and gx:Track. */
#ifndef KML_H
#define KML_H

#include "xml.h"

extern const struct dialect kml;

#endif
