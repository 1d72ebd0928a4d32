#include "gpx.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t\r\n"

static bool is_feature(const struct xml *xml, int up)
{
    return (xml_is(xml, up, "trk") || xml_is(xml, up, "rte")) && xml_is(xml, up + 1, "gpx");
}

static bool is_segment(const struct xml *xml, int up)
{
    return is_feature(xml, up + 1) && xml_is(xml, up, "trkseg");
}

static bool is_point(const struct xml *xml, int up)
{
    return (xml_is(xml, up, "trkpt") || xml_is(xml, up, "rtept")) &&
           (is_segment(xml, up + 1) || is_feature(xml, up + 1));
}

static bool read_number(struct xml *xml, const char *what, const char *text, double *value)
{
    text += strspn(text, BLANKS);
    const char *rest = scan_number(text, value);
    return (rest && !rest[strspn(rest, BLANKS)]) ||
           refuse_at(xml->problem, xml->point, "%s should be a number, not \"%.40s\"", what, text);
}

static bool read_attribute(struct xml *xml, const char **attributes, const char *name,
                           double *value)
{
    for (; *attributes; attributes += 2)
        if (strcasecmp(attributes[0], name) == 0)
            return read_number(xml, name, attributes[1], value);
    return refuse_at(xml->problem, xml->point, "%s is missing", name);
}

static bool start_element(struct xml *xml, const char **attributes)
{
    if (is_point(xml, 0)) {
        xml->point = (struct point){0, 0, NAN, xml->line, xml->point.number + 1};
        return read_attribute(xml, attributes, "lat", &xml->point.y) &&
               read_attribute(xml, attributes, "lon", &xml->point.x);
    }
    if (is_feature(xml, 0))
        xml_start_feature(xml);
    return !(is_feature(xml, 0) || is_segment(xml, 0)) || xml_start_trace(xml, true);
}

static bool end_element(struct xml *xml)
{
    if (is_point(xml, 0))
        return survey_add_point(xml->survey, xml->point, xml->problem);
    if (xml_is(xml, 0, "ele") && is_point(xml, 1)) {
        const char *text = xml->text + strspn(xml->text, BLANKS);
        return !*text || strncasecmp(text, "NaN", 3) == 0 ||
               read_number(xml, "ele", text, &xml->point.height);
    }
    if (is_feature(xml, 0))
        xml_end_feature(xml);
    else if (xml_is(xml, 0, "name") && is_feature(xml, 1))
        copy_name(xml->name, xml->text);
    else if (xml_is(xml, 0, "name") && (xml_is(xml, 1, "metadata") || xml_is(xml, 1, "gpx")))
        copy_name(xml->survey->name, xml->text);
    return true;
}

const struct dialect gpx = {start_element, end_element};
