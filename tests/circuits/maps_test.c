/* GeoJSON, GPX and KML: as programs write them, with several lines, and wrong. */
#include "importing.h"
#include "reading.h"

static struct survey survey;

static bool read_map(const char *text)
{
    return read_text("map", text, &survey, &problem);
}

#define POSITIONS "[[-1,52,10],[-1.5,52.25,20]]"
#define LINE      "{\"type\":\"LineString\",\"coordinates\":" POSITIONS "}"
#define FEATURE   "{\"type\":\"Feature\",\"properties\":{\"Name\":\"Ring\"},\"geometry\":" LINE "}"
#define FIXES(tag)                                                                                 \
    "<" tag " lat='52' lon='-1'/><" tag " lon=\" -1.5\" lat=\"52.25\"><ele>\r\n20 </ele>"          \
    "<name>Apex</name><extensions><ele>9</ele></extensions></" tag ">"
#define TUPLES "<coordinates>\n\t-1,52,10 -1.5,52.25,20\n</coordinates>"

/* In each, the last line's second point is at 52.25 north, 1.5 west and 20 m. */
static const struct {
    const char *what, *text, *name;
    int traces;
} good_maps[] = {
    {"a bare LineString", "\uFEFF" LINE "\r\n", "", 1},
    {"a Feature", FEATURE, "Ring", 1},
    {"a collection with places in it",
     "{\"features\":[{\"type\":\"Feature\",\"geometry\":null},{\"type\":\"Feature\",\"geometry\":"
     "{\"type\":\"Point\",\"coordinates\":[0,1]}}," FEATURE "],\"type\":\"FeatureCollection\"}",
     "Ring", 1},
    {"a MultiLineString",
     "{\"type\":\"MultiLineString\",\"coordinates\":[" POSITIONS ",[]," POSITIONS "]}", "", 2},
    {"a Polygon", "{\"type\":\"Polygon\",\"coordinates\":[" POSITIONS "]}", "", 1},
    {"a GeometryCollection",
     "{\"type\":\"GeometryCollection\",\"geometries\":[" LINE
     ",{\"type\":\"MultiPolygon\",\"coordinates\":[[" POSITIONS "]]}]}",
     "", 2},
    {"a GPX track in segments",
     "\uFEFF<?xml version='1.0'?><gpx version='1.1'><wpt lat='1' lon='1'><name>Pits</name></wpt>"
     "<trk><name>Ring</name><trkseg>" FIXES("trkpt") "</trkseg><trkseg/><trkseg>" FIXES(
         "trkpt") "</trkseg></trk></gpx>",
     "Ring", 2},
    {"a GPX route in Latin-1, below a blank line",
     "\n<?xml version='1.0' encoding='ISO-8859-1'?><gpx version='1.0'><rte><name>N\xFCrburg"
     "</name>" FIXES("rtept") "</rte></gpx>",
     "N\u00FCrburg", 1},
    {"a GPX track with prefixes",
     "<g:gpx xmlns:g='urn:g'><g:trk><g:trkseg>" FIXES("g:trkpt") "</g:trkseg></g:trk></g:gpx>", "",
     1},
    {"a KML LineString, named last",
     "<kml><Document><Placemark><Point><coordinates>1,1</coordinates></Point></Placemark><Folder>"
     "<Placemark><LineString>" TUPLES "</LineString><name><![CDATA[ A &\n B ]]></name></Placemark>"
     "</Folder></Document></kml>",
     "A & B", 1},
    {"a KML LinearRing, with spaces after its commas",
     "<kml><Placemark><Polygon><outerBoundaryIs><LinearRing><coordinates>-1, 52 -1.5, 52.25, 20"
     "</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></kml>",
     "", 1},
    {"a gx:Track",
     "<kml><Placemark><name>R&#105;ng</name><gx:Track><when>2020</when><gx:coord>-1 52 10"
     "</gx:coord><gx:coord/><gx:coord>-1.5 52.25 20</gx:coord></gx:Track></Placemark></kml>",
     "Ring", 1},
};

static void check_good_maps(void)
{
    for (size_t i = 0; i < COUNT(good_maps); i++) {
        char name[200];
        snprintf(name, sizeof name, "a map is read from %s", good_maps[i].what);
        if (!read_map(good_maps[i].text)) {
            check(name, false, "line %d: %s", problem.line, problem.cause);
            continue;
        }
        const struct trace *trace = &survey.trace[survey.traces - 1];
        struct point point = trace->path.point[trace->path.points - 1];
        check(name,
              survey.traces == good_maps[i].traces && trace->path.points == 2 && point.x == -1.5 &&
                  point.y == 52.25 && point.height == 20 && !strcmp(trace->name, good_maps[i].name),
              "%d lines, \"%s\", (%g, %g, %g)", survey.traces, trace->name, point.x, point.y,
              point.height);
    }
}

static const struct refusal bad_maps[] = {
    {"{\"type\":\n\"LineString\",}", 2, "column 14: this is not valid JSON"},
    {"{\"type\":\"Topology\"}", 0, "not GeoJSON: its \"type\" is \"Topology\""},
    {"{\"type\":\"Point\",\"coordinates\":[1,2]}", 1, "no line of points"},
    {"{\"type\":\"FeatureCollection\",\"features\":[" FEATURE ",{\"type\":\"Feature\",\"geometry\":"
     "{\"type\":\"LineString\",\"coordinates\":[[1,2],[1,\"2\"]]}}]}",
     0, "feature 2: point 2: a position should be numbers"},
    {"{\"type\":\"LineString\",\"coordinates\":[[467000,241000]]}", 0, "is this a map grid?"},
    {"{\"name\":\"Caf\xE9\"}", 1, "not UTF-8"},
    {"<gpx><trk>\n<trkseg><trkpt lat='52'/>", 2, "point 1: lon is missing"},
    {"<gpx><rte>\n<rtept lat='nan' lon='1'/>", 2, "lat should be a number, not \"nan\""},
    {"<gpx><rte><rtept lat='1' lon='1'><ele>9 ft</ele>", 1, "ele should be a number"},
    {"<gpx><rte>\n\n<rtept lat='1' lon='1'/>", 3, "cut short"},
    {"<kml><LineString><coordinates>1,2\n1,2\n1,x</coordinates>", 3, "point 3: expected longitude"},
    {"<kml><LineString><coordinates>1,5,52,5,0</coordinates>", 1, "not \"1,5,52,5,0\""},
    {"<kml><LineString><coordinates>inf,52</coordinates>", 1, "the longitude is inf"},
    {"<html/>", 1, "neither GPX nor KML"},
    {"<?xml version='1.0'?>\n<!DOCTYPE gpx [<!ENTITY a 'b'>]><gpx>&a;</gpx>", 2, "entities"},
    {"PK\3\4", 1, "unzip it"},
};

/* Part of a circle, in degrees clockwise from its top, which is this far east. */
struct arc {
    const char *name;
    double radius, from, to, east;
};

static const char *collection(const struct arc *arcs)
{
    static char text[TEXT_BYTES];
    const double degree = 111000; /* m, near the equator */
    char *to =
        stpcpy(text, "{\"type\":\"FeatureCollection\",\"name\":\"Venue.json\",\"features\":[");
    for (const struct arc *arc = arcs; arc->name; arc++) {
        to += sprintf(to,
                      "%s{\"type\":\"Feature\",\"properties\":{\"name\":\"%s\"},\"geometry\":{"
                      "\"type\":\"LineString\",\"coordinates\":[",
                      arc > arcs ? "," : "", arc->name);
        for (int i = 0; i <= 60; i++) {
            double angle = (arc->from + (arc->to - arc->from) * i / 60) / DEGREES;
            to += sprintf(to, "%s[%.7f,%.7f]", i ? "," : "",
                          1 + (arc->east + arc->radius * sin(angle)) / degree,
                          1 + arc->radius * cos(angle) / degree);
        }
        to = stpcpy(to, "]}}");
    }
    strcpy(to, "]}");
    return text;
}

static const struct arc pit_lane[] = {
    {"", 220, -60, 60, 0}, {"Ring", 200, 0, 360, 0}, {"Paddock", 400, 0, 360, 0}, {0}};
static const struct arc edges[] = {
    {"", 200, 0, 360, 0}, {"", 212, 360, 0, 0}, {"Untitled Path", 206, 0, 360, 0}, {0}};
static const struct arc pieces[] = {{"A", 200, 0, 100, 0},
                                    {"B", 200, 360, 220, 0},
                                    {"C", 200, 100, 220, 0},
                                    {"Pit lane", 200, 100, 130, 0},
                                    {0}};
static const struct arc two[] = {{"Sp\u00E4", 200, 0, 360, 0}, {"Spain", 300, 0, 360, 5e5}, {0}};
static const struct arc unclosed[] = {{"", 200, 0, 360, 0}, {"", 600, 0, 310, 0}, {0}};
static const struct arc odd_name[] = {{"\u201CA\\\" # <b>\\nleft 9 20\\u001b[2J", 200, 0, 360, 0},
                                      {0}};

/* A radius of 0 means a refusal. */
static const struct {
    const char *what;
    const struct arc *arcs;
    const char *option, *said, *name;
    double radius;
} choices[] = {
    {"the lap is taken from beside its pit lane", pit_lane, NULL, "line 2 of 3: \"Ring\", 1255 m",
     "Ring", 200},
    {"the centre line is taken from between the edges", edges, NULL, "line 3 of 3", "Venue", 206},
    {"pieces are joined in any order and direction", pieces, NULL, "Joined 3 parts", "Venue", 200},
    {"two circuits are listed with their lengths", two, NULL, "   2  \"Spain\", 1883 m", "", 0},
    {"a loop is not taken for a lap that nearly closes", unclosed, NULL, "not closed", "", 0},
    {"--line takes a number", two, "2", "Took line 2 of 2", "Spain", 300},
    {"--line takes a name", two, "SPA", "Took line 1 of 2", "Sp\u00E4", 200},
    {"--line must match only one", two, "sp", "   1  \"Sp", "", 0},
    {"--line must match one", two, "3", "   1  \"Sp", "", 0},
    {"a name stays one line of text", odd_name, NULL, "Fitted", "\"A\" # <b> left 9 20 [2J", 200},
};

static void check_choices(void)
{
    for (size_t i = 0; i < COUNT(choices); i++) {
        struct import_options options = {.line = choices[i].option, .scale = 1};
        bool good = import_text("map", collection(choices[i].arcs), options);
        check(choices[i].what,
              fabs(imported.length - TURN * choices[i].radius) < 12 &&
                  (!good || plan_turns(&imported.plan) == 1) &&
                  strstr(imported.report, choices[i].said) &&
                  strcmp(imported.plan.name, choices[i].name) == 0,
              "%s", import_outcome());
    }
}

static bool read_json_nest(const char *text)
{
    return read_text("map.json", text, &survey, &problem);
}

int main(void)
{
    check_good_maps();
    check_refusals(bad_maps, COUNT(bad_maps), "map", read_map);
    check_choices();
    check_limit("deep JSON is refused", "", "[%d,\n", MAX_NESTING + 1, read_json_nest,
                "2048 levels");
    check_limit("deep XML is refused", "<kml>", "<a%d>", MAX_NESTING, read_map, "2048 levels");
    check_limit("too many lines are refused", "<gpx>", "<rte><rtept lat='1' lon='1.%d'/></rte>",
                MAX_TRACES + 1, read_map, "limit of 10000 lines");
    survey_free(&survey);
    return check_status();
}
