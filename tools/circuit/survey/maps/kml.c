#include "kml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

static bool is_line(const struct xml *xml, int up)
{
    return xml_is(xml, up, "LineString") || xml_is(xml, up, "LinearRing");
}

static const char *skip_blanks(const char *text, int *line)
{
    for (; *text && strchr(BLANKS, *text); text++)
        *line += *text == '\n';
    return text;
}

/* Reads a longitude, a latitude and perhaps a height. Commas part them in <coordinates>, and spaces
 * in <gx:coord>. Returns what follows, or NULL. */
static const char *read_position(struct xml *xml, const char *text, bool has_commas, int *line)
{
    const char *start = text;
    double value[3] = {0, 0, NAN};
    int count = 0;
    xml->point = (struct point){.line = *line, .number = xml->point.number + 1};
    for (bool more = true; more && count < 3;) {
        char *end;
        value[count] = strtod(text, &end);
        if (end == text || (*end && !strchr("," BLANKS, *end))) {
            count = 0;
            break;
        }
        count++;
        text = skip_blanks(end, line);
        more = *text == ',' || (!has_commas && *text);
        if (more && count < 3)
            text = skip_blanks(text + (*text == ','), line);
    }
    if (count < 2 || *text == ',') {
        refuse_at(xml->problem, xml->point, "expected %s, not \"%.*s\"",
                  has_commas ? "longitude,latitude,height" : "a longitude, a latitude and a height",
                  (int)fmin(strcspn(start, has_commas ? BLANKS : "\n"), 60), start);
        return NULL;
    }
    xml->point.x = value[0];
    xml->point.y = value[1];
    xml->point.height = value[2];
    return survey_add_point(xml->survey, xml->point, xml->problem) ? text : NULL;
}

static bool read_positions(struct xml *xml, bool has_commas)
{
    int line = xml->line;
    const char *text = skip_blanks(xml->text, &line);
    while (text && *text)
        text = read_position(xml, text, has_commas, &line);
    return text != NULL;
}

static bool start_element(struct xml *xml, const char **attributes)
{
    (void)attributes;
    if (xml_is(xml, 0, "Placemark"))
        xml_start_feature(xml);
    return !(is_line(xml, 0) || xml_is(xml, 0, "Track")) ||
           xml_start_trace(xml, xml_is(xml, 1, "MultiTrack"));
}

static bool end_element(struct xml *xml)
{
    if (xml_is(xml, 0, "coordinates") && is_line(xml, 1))
        return read_positions(xml, true);
    if (xml_is(xml, 0, "coord") && xml_is(xml, 1, "Track"))
        return read_positions(xml, false);
    if (xml_is(xml, 0, "Placemark"))
        xml_end_feature(xml);
    else if (xml_is(xml, 0, "name") && xml_is(xml, 1, "Placemark"))
        copy_name(xml->name, xml->text);
    else if (xml_is(xml, 0, "name") && xml_is(xml, 2, "kml"))
        copy_name(xml->survey->name, xml->text);
    return true;
}

const struct dialect kml = {start_element, end_element};
