/* Lets `make` build the game, and import tables, with nothing but the two compilers. */
#include "maps.h"

bool read_geojson(const char *bytes, size_t size, struct survey *survey, struct problem *problem)
{
    return read_xml(bytes, size, survey, problem);
}

bool read_xml(const char *bytes, size_t size, struct survey *survey, struct problem *problem)
{
    (void)bytes, (void)size, (void)survey;
    return refuse(problem, 0,
                  "GeoJSON, GPX and KML need jansson and expat (Debian's libjansson-dev and "
                  "libexpat1-dev): \"make importer\" installs them and builds this tool again");
}
