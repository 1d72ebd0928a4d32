#include "choose.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Metres between a lap's lowest and highest points. */
#define LEVEL       4
#define ROLLING     12
#define MOUNTAINOUS 60

#define STEEP_GRADIENT 0.09
#define STREET_SPEED   34 /* m/s, on average */
#define OPEN_SPEED     46
#define MOOR_HEIGHT    25

static const char *suitable_look(const struct compiled *compiled)
{
    const struct road *road = &compiled->road;
    double lowest, highest, steepest = 0;
    road_height_range(road, &lowest, &highest);
    for (int i = 0; i < road->segments; i++)
        steepest = fmax(steepest, fabs(road->slope[i]));
    double range = highest - lowest;
    double speed = road->segments * SEGMENT_METRES / compiled->lap_seconds;

    if (range > MOUNTAINOUS || (range > ROLLING && steepest > STEEP_GRADIENT))
        return "crags";
    if (speed < STREET_SPEED && range < ROLLING)
        return "harbour";
    if (range > MOOR_HEIGHT)
        return "moor";
    if (range > ROLLING)
        return "downland";
    return range < LEVEL && speed > OPEN_SPEED ? "airfield" : "parkland";
}

static void add_to_list(char *list, size_t size, const char *name)
{
    size_t length = strlen(list);
    snprintf(list + length, size - length, "%s%s", length ? ", " : "", name);
}

static const struct look_art *find_look(const char *name)
{
    for (const struct look_art *look = look_art; look->name; look++)
        if (!strcasecmp(look->name, name))
            return look;
    return NULL;
}

const struct look_art *choose_look(const struct plan *plan, const struct compiled *compiled,
                                   struct problem *problem)
{
    /* Above the version, a line such as "Look out" is only a title. */
    bool is_chosen = plan->look_line || find_look(plan->look);
    const char *name = is_chosen ? plan->look : suitable_look(compiled);
    const struct look_art *look = find_look(name);
    if (look)
        return look;

    char names[sizeof problem->cause] = "";
    for (look = look_art; look->name; look++)
        add_to_list(names, sizeof names, look->name);
    refuse(problem, plan->look_line, "there is no look called \"%s\": choose from %s", name, names);
    return NULL;
}

const struct shape_art *choose_shape(const char *name, int line, struct problem *problem)
{
    char names[sizeof problem->cause] = "";
    for (const struct shape_art *shape = shape_art; shape->name; shape++) {
        if (!strcasecmp(shape->name, name))
            return shape;
        add_to_list(names, sizeof names, shape->name);
    }
    refuse(problem, line, "there is no object called \"%s\": choose from %s", name, names);
    return NULL;
}
