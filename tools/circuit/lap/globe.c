#include "globe.h"

#include "read/plan.h"

#include <stdlib.h>

#define EQUATOR_RADIUS       6378137.0
#define ECCENTRICITY_SQUARED 6.69437999014e-3

#define PLANE_REACH   2e5 /* m: lengths there are out by 0.05% */
#define PLANE_SPACING 1e8 /* m */

/* From the middle of the earth, in metres. */
struct vector {
    double x, y, z;
};

struct plane {
    struct vector origin, east, north;
};

static struct vector on_globe(struct point point)
{
    double longitude = point.x / DEGREES, latitude = point.y / DEGREES;
    double radius = EQUATOR_RADIUS / sqrt(1 - ECCENTRICITY_SQUARED * pow(sin(latitude), 2));
    return (struct vector){radius * cos(latitude) * cos(longitude),
                           radius * cos(latitude) * sin(longitude),
                           radius * (1 - ECCENTRICITY_SQUARED) * sin(latitude)};
}

static struct vector minus(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static bool is_near(struct vector a, struct vector b)
{
    return dot(minus(a, b), minus(a, b)) < PLANE_REACH * PLANE_REACH;
}

static struct plane plane_at(struct point point)
{
    double longitude = point.x / DEGREES, latitude = point.y / DEGREES;
    return (struct plane){
        on_globe(point),
        {-sin(longitude), cos(longitude), 0},
        {-sin(latitude) * cos(longitude), -sin(latitude) * sin(longitude), cos(latitude)}};
}

/* The middle point, unless that is a wild fix. */
static struct point typical_point(const struct path *path)
{
    struct point middle = path->point[path->points / 2], early = path->point[path->points / 3];
    return is_near(on_globe(middle), on_globe(early)) ? middle : path->point[path->points * 2 / 3];
}

void project(struct survey *survey)
{
    struct plane *planes = resize(NULL, (size_t)survey->traces, sizeof *planes);
    int count = 0;
    for (struct trace *trace = survey->trace; trace < survey->trace + survey->traces; trace++) {
        int at = 0;
        planes[count] = plane_at(typical_point(&trace->path));
        while (!is_near(planes[at].origin, planes[count].origin))
            at++;
        count += at == count;
        for (struct point *p = trace->path.point; p < trace->path.point + trace->path.points; p++) {
            struct vector offset = minus(on_globe(*p), planes[at].origin);
            p->x = dot(offset, planes[at].east) + at * PLANE_SPACING;
            p->y = dot(offset, planes[at].north);
        }
    }
    free(planes);
}
