/* GPX 1.0 and 1.1: tracks, in their segments, and routes. */
#ifndef GPX_H
#define GPX_H

#include "xml.h"

extern const struct dialect gpx;

#endif
