/* GeoJSON, as in RFC 7946. jansson keeps no line numbers, so places are named by feature. */
#include "maps.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* jansson holds the whole document, at up to 40 times its size. */
#define MAX_JSON_BYTES  (128 << 20)
#define MAX_JSON_MEMORY (768 << 20)

#define BYTE_ORDER_MARK "\uFEFF"

/* How many arrays enclose each line of positions. */
static const struct {
    const char *type;
    int depth;
} geometries[] = {{"LineString", 0}, {"MultiLineString", 1}, {"Polygon", 1}, {"MultiPolygon", 2}};

struct reader {
    struct survey *survey;
    struct problem *problem;
    struct trace feature; /* what each of its traces starts as */
};

static size_t memory_taken;

static void *take_memory(size_t size)
{
    memory_taken += size;
    return memory_taken <= MAX_JSON_MEMORY ? malloc(size) : NULL;
}

/* In any letter case. Empty if there is none, or it is not text. */
static const char *text_member(json_t *object, const char *wanted)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (strcasecmp(json_object_iter_key(at), wanted) == 0 &&
            json_is_string(json_object_iter_value(at)))
            return json_string_value(json_object_iter_value(at));
    return "";
}

static void take_name(char *name, json_t *object)
{
    json_t *properties = json_object_get(object, "properties");
    const char *choices[] = {text_member(properties, "name"), text_member(properties, "title"),
                             text_member(object, "name")};
    for (size_t i = 0; i < sizeof choices / sizeof *choices && !*name; i++)
        copy_name(name, choices[i]);
}

static void take_other_names(char *names, json_t *feature)
{
    json_t *properties = json_object_get(feature, "properties");
    char text[3 * MAX_NAME_BYTES];
    snprintf(text, sizeof text, "%.*s %.*s %.*s", MAX_NAME_BYTES,
             text_member(properties, "location"), MAX_NAME_BYTES, text_member(properties, "id"),
             MAX_NAME_BYTES - 3, text_member(feature, "id"));
    copy_name(names, text);
}

static bool read_position(struct reader *reader, json_t *position, int number)
{
    json_t *x = json_array_get(position, 0), *y = json_array_get(position, 1);
    json_t *height = json_array_get(position, 2);
    struct point point = {json_number_value(x), json_number_value(y),
                          json_is_number(height) ? json_number_value(height) : NAN, 0, number};
    if (!json_is_number(x) || !json_is_number(y) ||
        (height && !json_is_number(height) && !json_is_null(height)))
        return refuse_at(reader->problem, point,
                         "a position should be numbers with no quotes: [longitude, latitude] or "
                         "[longitude, latitude, height]");
    return survey_add_point(reader->survey, point, reader->problem);
}

static bool read_lines(struct reader *reader, json_t *array, int depth)
{
    if (!json_is_array(array))
        return refuse(reader->problem, 0, "\"coordinates\" should hold arrays of positions");
    if (depth == 0) {
        struct trace *trace = survey_add_trace(reader->survey, 0, reader->problem);
        if (!trace)
            return false;
        *trace = reader->feature;
    }
    for (size_t i = 0; i < json_array_size(array); i++)
        if (depth ? !read_lines(reader, json_array_get(array, i), depth - 1)
                  : !read_position(reader, json_array_get(array, i), (int)i + 1))
            return false;
    return true;
}

static bool read_object(struct reader *reader, json_t *object);

static bool read_members(struct reader *reader, json_t *object, const char *key)
{
    json_t *members = json_object_get(object, key);
    if (!json_is_array(members))
        return refuse(reader->problem, 0, "the collection has no array of \"%s\"", key);
    for (size_t i = 0; i < json_array_size(members); i++) {
        if (strcmp(key, "features") == 0) {
            reader->feature = (struct trace){.feature = reader->feature.feature + 1, .parts = 1};
            snprintf(reader->feature.place, sizeof reader->feature.place, "feature %zu", i + 1);
        }
        if (!read_object(reader, json_array_get(members, i)))
            return false;
    }
    return true;
}

static bool read_object(struct reader *reader, json_t *object)
{
    const char *type = text_member(object, "type");
    if (json_is_null(object) || !strcasecmp(type, "Point") || !strcasecmp(type, "MultiPoint"))
        return true;
    if (strcasecmp(type, "FeatureCollection") == 0)
        return read_members(reader, object, "features");
    if (strcasecmp(type, "GeometryCollection") == 0)
        return read_members(reader, object, "geometries");
    if (strcasecmp(type, "Feature") == 0) {
        json_t *geometry = json_object_get(object, "geometry");
        take_name(reader->feature.name, object);
        take_other_names(reader->feature.other_names, object);
        return !geometry || read_object(reader, geometry);
    }
    for (size_t i = 0; i < sizeof geometries / sizeof *geometries; i++)
        if (strcasecmp(type, geometries[i].type) == 0)
            return read_lines(reader, json_object_get(object, "coordinates"), geometries[i].depth);
    return refuse(reader->problem, 0,
                  "this is not GeoJSON: its \"type\" is \"%.40s\", where a LineString, a Polygon, "
                  "a Feature or a collection is needed",
                  type);
}

static json_t *parse(const char *bytes, size_t size, struct problem *problem)
{
    json_error_t error;
    size_t mark = strncmp(bytes, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    memory_taken = 0;
    json_set_alloc_funcs(take_memory, free);
    json_t *root = json_loadb(bytes + mark, size - mark, JSON_DECODE_INT_AS_REAL, &error);
    if (root)
        return root;
    if (memory_taken > MAX_JSON_MEMORY)
        refuse(problem, 0, "the file has too many values for the limit of %d MB of memory",
               MAX_JSON_MEMORY >> 20);
    else if (json_error_code(&error) == json_error_stack_overflow)
        refuse(problem, error.line, "over the limit of %d levels of nesting", MAX_NESTING);
    else if (json_error_code(&error) == json_error_invalid_utf8 || strlen(bytes) != size)
        refuse(problem, error.line, "the file is not UTF-8: save it as UTF-8 text");
    else
        refuse(problem, error.line, "column %d: this is not valid JSON: %s", error.column,
               error.text);
    return NULL;
}

bool read_geojson(const char *bytes, size_t size, struct survey *survey, struct problem *problem)
{
    if (size > MAX_JSON_BYTES)
        return refuse(problem, 0, "the file is over GeoJSON's limit of %d MB",
                      MAX_JSON_BYTES >> 20);
    json_t *root = parse(bytes, size, problem);
    if (!root)
        return false;
    struct problem why;
    struct reader reader = {survey, &why, {.parts = 1, .place = "the top object"}};
    survey->in_degrees = true;
    take_name(survey->name, root);
    bool good = read_object(&reader, root);
    json_decref(root);
    return good || refuse(problem, 0, "%s: %s", reader.feature.place, why.cause);
}
