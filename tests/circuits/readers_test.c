/* The two readers: files as people save them, files that are wrong, and files mangled at random. */
#include "check.h"
#include "compile/compile.h"
#include "import/curve.h"
#include "import/import.h"
#include "laps.h"
#include "read/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SEEDS         200
#define MANGLED_FILES 4000
#define TEXT_BYTES    (1 << 16)
#define COUNT(array)  (sizeof(array) / sizeof *(array))

static struct plan plan;
static struct centreline centreline;
static struct problem problem;

static const char *any(const char *const *choices, size_t count)
{
    return choices[random_below((int)count)];
}

#define ANY(...)                                                                                   \
    any((const char *const[]){__VA_ARGS__}, COUNT(((const char *const[]){__VA_ARGS__})))

/* Saves a clean file again in a style chosen at random. Fields were parted by `separator`. */
static const char *restyle(const char *clean, char separator)
{
    static char text[TEXT_BYTES];
    const char *ending = ANY("\n", "\r\n", "\r"), *quote = separator == ',' ? ANY("", "\"") : "";
    const char *between = ANY(" ", "   ", "\t", ";", "; ", separator == ',' ? "," : ", ");
    char point = *between != ',' && random_below(2) ? ',' : '.';
    bool shout = random_below(2);
    char *to = text + sprintf(text, "%s%s%s%s", ANY("", "\uFEFF"),
                              ANY("", "My circuit, drawn in 1985", "Left over from x and y", "```"),
                              ending, quote);
    for (const char *c = clean; *c; c++) {
        if (*c == separator)
            to += sprintf(to, "%s%s%s", quote, between, quote);
        else if (*c == '\n')
            to +=
                sprintf(to, "%s%s%s%s%s%s", quote, ANY("", "", " ", " # a note, 12; or so"), ending,
                        ANY("", "", "", ending), c[1] ? ANY("", " ") : "", c[1] ? quote : "");
        else
            *to++ = *c == '.' ? point : shout ? (char)toupper(*c) : *c;
    }
    strcpy(to, ANY("", "# The end", ";;"));
    return text;
}

static bool same_circuit(const char *clean, const char *restyled)
{
    struct plan first;
    if (!source_read(clean, &first, &problem) || !source_read(restyled, &plan, &problem))
        return false;
    bool same = plan.pieces == first.pieces;
    for (int i = 0; same && i < plan.pieces; i++)
        same = plan.piece[i].length == first.piece[i].length &&
               plan.piece[i].angle == first.piece[i].angle &&
               plan.piece[i].height == first.piece[i].height;
    return same;
}

static bool same_survey(const char *clean, const char *restyled)
{
    int i = 0, used;
    bool same = centreline_read(restyled, &centreline, &problem);
    clean += strcspn(clean, "-0123456789");
    for (struct point p; same && sscanf(clean, "%lf,%lf,%lf%n", &p.x, &p.y, &p.height, &used) == 3;
         clean += used, i++)
        same = p.x == centreline.point[i].x && p.y == centreline.point[i].y &&
               p.height == centreline.point[i].height;
    return same && i == centreline.points;
}

static char *seeded_circuit(void)
{
    random_lap(&plan, random_recipe());
    return source_text(&plan);
}

static char *seeded_survey(void)
{
    random_lap(&plan, random_recipe());
    char *rows = survey_text(&plan, 40, 0), *text = malloc(TEXT_BYTES);
    sprintf(text, "%s%s", ANY("", "x,y,z\n", "x_m,y_m,Elevation\n"), rows);
    free(rows);
    return text;
}

static void check_styles(const char *name, char *(*make)(void), char separator,
                         bool (*same)(const char *, const char *))
{
    bool good = true;
    unsigned seed = 0;
    while (good && ++seed <= SEEDS) {
        seed_laps(seed);
        problem = (struct problem){0, "it reads differently"};
        char *clean = make();
        good = same(clean, restyle(clean, separator));
        free(clean);
    }
    check(name, good, "seed %u, line %d: %s", seed, problem.line, problem.cause);
}

static void mangle(char *text)
{
    size_t size = strlen(text), at = (size_t)random_below((int)size);
    size_t gone = (size_t)fmin(random_below(6), (double)(size - at));
    char byte[2] = {(char)(1 + random_below(255))};
    const char *put = ANY(byte, byte, "", "\n", "\"", ",", ";", "-", "#", "0", "e308", "nan",
                          "auto ", "1e-320", " height ", "\nleft 360 15\n", "99999999999999999999");
    memmove(text + at + strlen(put), text + at + gone, size - at - gone + 1);
    memcpy(text + at, put, strlen(put));
    if (!random_below(20))
        text[at + 1] = 0;
}

static bool read_circuit(const char *text)
{
    return source_read(text, &plan, &problem);
}

static bool read_survey(const char *text)
{
    static struct curve curve;
    return centreline_read(text, &centreline, &problem) &&
           smooth_survey(&curve, &centreline, &problem);
}

static void check_mangled(const char *name, char *(*make)(void), bool (*read)(const char *))
{
    int accepted = 0, unexplained = 0;
    for (unsigned seed = 1; seed <= MANGLED_FILES; seed++) {
        char text[TEXT_BYTES];
        seed_laps(seed);
        char *clean = make();
        strcpy(text, clean);
        free(clean);
        for (int times = random_below(3); times >= 0; times--)
            mangle(text);
        problem = (struct problem){0, ""};
        if (read(text))
            accepted++;
        else
            unexplained += problem.line < 1 || !*problem.cause || strchr(problem.cause, '\n');
    }
    check(name, !unexplained && accepted > 0 && accepted < MANGLED_FILES,
          "%d accepted, %d refused with no line or cause", accepted, unexplained);
}

struct refusal {
    const char *text;
    int line;
    const char *cause;
};

#define HEAD "version 1\nname Oval\n"
#define HALF "straight 400\nright 180 radius 50\n"

static const struct refusal bad_circuits[] = {
    {"", 1, "\"version 1\" must come"},
    {"name Oval\n" HALF HALF, 2, "\"version 1\" must come"},
    {"version 2\nbanking 5\n", 1, "format version 2"},
    {"version 1\n" HALF HALF, 1, "needs a line such as \"name"},
    {HEAD, 2, "no straights or bends"},
    {HEAD "name Again\n", 3, "a second name"},
    {HEAD "stright 400\n", 3, "not \"stright\""},
    {HEAD "straight nan\n", 3, "should be a number, not \"nan\""},
    {HEAD "straight 0x10\n", 3, "should be a number"},
    {HEAD "straight 1e999\n", 3, "the limits are 1 to 7500 m"},
    {HEAD "straight -5\n", 3, "the length is -5 m"},
    {HEAD "straight 400ft\n", 3, "not \"400ft\""},
    {HEAD "straight 1 km\n", 3, "not \"km\""},
    {HEAD "straight 1,200\n", 3, "thousands or decimals"},
    {HEAD "straight 1 200\n", 3, "not \"200\""},
    {HEAD "right 90\n", 3, "the radius is missing"},
    {HEAD "right 90 radius 14.9\n", 3, "the radius is 14.9 m"},
    {HEAD "right 361 radius 50\n", 3, "the angle is 361 degrees"},
    {HEAD "right 90 50 \"Caf\xE9\"\n", 3, "not UTF-8"},
    {HEAD HALF "straight 450\nright 180 50\n", 6, "50.0 m short of the line"},
    {HEAD HALF "straight 400\nright 170 50\n", 6, "10.0 degrees too far left"},
    {HEAD "right 90 50 \"Copse height 3\n", 3, "no closing quote"},
    {HEAD "straight auto\nright 180 50\nstraight auto\nright 180 50\n", 5, "are parallel"},
    {HEAD "right auto 50\nright auto 50\n", 4, "only one bend"},
    {HEAD "straight 400\nstraight auto\nright 360 200\n", 4, "would have to be -400.0 m"},
    {HEAD "right 360 radius 100\n", 3, "the lap is 628 m long"},
    {HEAD "right 360 radius 1300\n", 3, "the lap is 8168 m long"},
    {HEAD "straight 400 height 52\nright 180 50\n" HALF, 3, "a gradient of 13.0%"},
};

#define SQUARE "400,0\n400,400\n0,400\n"

static const struct refusal bad_surveys[] = {
    {"", 1, "no rows"},
    {"x,y\n", 1, "no rows"},
    {"x,y\n0,0\n400,0\n0,0\n", 4, "at least 4"},
    {"nan,0\n" SQUARE, 1, "x should be a number, not \"nan\""},
    {"x,y\n0,inf\n" SQUARE, 2, "y should be a number"},
    {"x,y\n#DIV/0!,0\n" SQUARE, 2, "not \"#DIV/0!\""},
    {"n/a,0.5\n" SQUARE, 1, "not \"n/a\""},
    {"0,0\n1e300,0\n" SQUARE, 2, "the limit is 20000000 m"},
    {"0,0\n200\n" SQUARE, 2, "y is missing"},
    {"x,y\n0,5,0,5\n" SQUARE, 2, "4 columns, where the header has 2"},
    {"x,y,z\n0,0,3\n" SQUARE, 3, "height is missing"},
    {"0,0,5,5,5\n400,0,5,5,6\n400,400,5,5,7\n0,400,5,5,6\n", 1, "which of these 5 columns"},
    {"0;0\n1,200;0\n1,200;400\n0;400\n", 2, "thousands or decimals"},
    {"lat,lon\n52.07,-1.01\n", 1, "latitudes and longitudes"},
    {"time,lat,lon,ele,speed\n1,52.07,-1.01,150,30\n", 1, "are latitudes and"},
    {"52.07,-1.01\n52.08,-1.01\n52.08,-1.02\n52.07,-1.02\n", 1, "convert them to x and y"},
    {"x,y,z\n0,0,0\n600,3,0\n600,5,400\n0,2,400\n", 2, "column 3 is read as the height"},
    {"0,0,90\n400,0,90\n400,5,0\n400,400,90\n0,400,90\n", 3, "the height jumps to 0 m"},
    {"x (ft),y (ft)\n0,0\n" SQUARE, 1, "must be in metres"},
    {"0,0\n4,0\n4,4\n0,4\n", 4, "the lap is 16 m long"},
    {"0,0\n4e6,0\n4e6,4e6\n0,4e6\n", 4, "the limits are 1000 to 7500 m"},
    {"0,0\n200,0\n400,0\n400,200\n400,400\n", 5, "566 m from the first"},
};

static void check_refusals(const struct refusal *bad, size_t count, const char *kind,
                           bool (*read)(const char *))
{
    for (; count--; bad++) {
        char name[200];
        snprintf(name, sizeof name, "a bad %s is refused: %s", kind, bad->cause);
        problem = (struct problem){0, "it was accepted"};
        check(name,
              !read(bad->text) && problem.line == bad->line && strstr(problem.cause, bad->cause),
              "line %d: %s", problem.line, problem.cause);
    }
}

/* Each holds the point (1200.5, -30), at this height, as its second of four. */
static const struct {
    const char *what, *text;
    double height;
} good_surveys[] = {
    {"widths", "# x_m,y_m,w_tr_right_m,w_tr_left_m\n0,0,5,6\n1200.5,-30,5,6\n9,400,5,6\n0,9,5,6\n",
     0},
    {"widths and no header", "0,0,5,6\n1200.5,-30,5,6\n9,400,5,6\n0,9,5,6\n", 0},
    {"widths, then a height", "0,0,5,6,0\n1200.5,-30,5,6,7\n9,400,5,6,3\n0,9,5,6,1\n", 7},
    {"a height, then widths", "0,0,0,5,6\n1200.5,-30,7,5,6\n9,400,3,5,6\n0,9,1,5,6\n", 7},
    {"columns in another order",
     "Note;Alt;Y (m);X (m)\n;0;0;0\nT1;7;-30;1200,5\n;0;400;9\n;0;9;0\n", 7},
    {"row numbers", "1,0,0\n2,1200.5,-30\n3,9,400\n4,0,9\n", 0},
    {"labels", "Start,0,0\nP2,1200.5,-30\nP3,9,400\nP4,0,9\n", 0},
    {"a title that holds numbers", "Monza,2020,5793\n0,0\n1200.5,-30\n9,400\n0,9\n", 0},
    {"degrees beside the metres", "lat,lon,x,y\n1,1,0,0\n1,1,1200.5,-30\n1,1,9,400\n1,1,0,9\n", 0},
    {"a row of units", "x,y\nm,m\n0,0\n1200.5,-30\n9,400\n0,9\n", 0},
    {"an empty height column", "x,y,z\n0,0,\n1200.5,-30,\n9,400,\n0,9,\n", 0},
    {"repeated points", "0,0\n0,0\n1200.5,-30\n9,400\n0,9\n0,0\n", 0},
    {"grouped thousands", "0;0\n1.200,5;\u221230\n9;400\n0;9\n", 0},
    {"quoted thousands", "0,0\n\"1,200.5\",-30\n9,400\n0,9\n", 0},
    {"exponents", "0 0\n1.2005e+03 -3.0E1\n9 400\n0 9\n", 0},
    {"a comment about x and y",
     "# x and y in metres\n0,0,5,6\n1200.5,-30,5,6\n9,400,5,6\n0,9,5,6\n", 0},
};

static void check_good_surveys(void)
{
    for (size_t i = 0; i < COUNT(good_surveys); i++) {
        char name[200];
        snprintf(name, sizeof name, "a survey is read with %s", good_surveys[i].what);
        problem.cause[0] = 0;
        bool good = centreline_read(good_surveys[i].text, &centreline, &problem);
        struct point point = centreline.point[1];
        check(name,
              good && centreline.points == 4 && point.x == 1200.5 && point.y == -30 &&
                  point.height == good_surveys[i].height,
              "%d points, with (%g, %g, %g) %s", centreline.points, point.x, point.y, point.height,
              problem.cause);
    }
}

#define SECOND_HALF "straight 400\nright 180 120\n"
#define OVAL        SECOND_HALF SECOND_HALF

/* Each is two straights of 400 m and two bends of 180 degrees, at a radius of 120 m. */
static const struct {
    const char *what, *text, *name;
} good_circuits[] = {
    {"bare commas", "version,1,\nname,Oval,\nstraight,400,\nright,180,120\n" SECOND_HALF, "Oval"},
    {"quoted cells",
     "\"version\",\"1\"\n\"name\",\"Oval\"\n\"straight\",400,\"height\",0\n"
     "\"right\",\"180,0\",120,\"name\",\"Bend\"\n" SECOND_HALF,
     "Oval"},
    {"an ordinal sign for degrees", HEAD "straight 400\nright 180\u00BA 120\n" SECOND_HALF, "Oval"},
    {"a title that starts with Name", "Name of the game\n" HEAD OVAL, "Oval"},
    {"a title that starts with Version", "Version 2 of my oval\n" HEAD OVAL, "Oval"},
    {"its name first", "name Oval\nversion 1\n" OVAL, "Oval"},
    {"a name that starts with #", "version 1\nname #1 Oval // a note\n" OVAL, "#1 Oval"},
    {"a name like a height", "version 1\nname Box Height 2\n" OVAL, "Box Height 2"},
};

static void check_good_circuits(void)
{
    for (size_t i = 0; i < COUNT(good_circuits); i++) {
        char name[200];
        snprintf(name, sizeof name, "a circuit is read with %s", good_circuits[i].what);
        problem.cause[0] = 0;
        bool good = read_circuit(good_circuits[i].text);
        check(name,
              good && strcmp(plan.name, good_circuits[i].name) == 0 &&
                  fabs(plan_length(&plan) - 800 - 120 * TURN) < 0.01,
              "\"%s\" is %.1f m long. %s", plan.name, plan_length(&plan), problem.cause);
    }
}

static void check_distance_column(void)
{
    char text[2000], *to = text;
    for (int i = 0; i < 40; i++)
        to += sprintf(to, "%.1f,%.1f,%.1f\n", 31.4 * i, 200 * sin(TURN * i / 40),
                      200 * cos(TURN * i / 40));
    check("a survey is read with distances before x and y",
          read_survey(text) && centreline.point[10].x == 200 && !centreline.height_column,
          "x is %g. %s", centreline.point[10].x, problem.cause);
}

static void check_names(void)
{
    static const char *const names[][2] = {
        {"name Turn #1 # a note", "Turn #1"},
        {"name Windy Height height 0", "Windy Height"},
        {"\"A # B; C\" height 0", "A # B; C"},
        {"\u201CThe Loop\u201D", "The Loop"},
        {"\"The \"\"Big\"\" One\"", "The \"Big\" One"},
        {"name \"Big\" Bend;;", "\"Big\" Bend"},
        {"name <b>&Caf\u00E9\x1B", "<b>&Caf\u00E9 "},
    };
    for (size_t i = 0; i < COUNT(names); i++) {
        char text[200], name[200];
        snprintf(text, sizeof text, HEAD HALF "straight 400m\nright 180\u00B0 radius 50 m %s\n",
                 names[i][0]);
        snprintf(name, sizeof name, "a corner can be named %s", names[i][1]);
        bool good = read_circuit(text);
        char *again = good ? source_text(&plan) : NULL;
        check(name, good && read_circuit(again) && strcmp(plan.piece[3].name, names[i][1]) == 0,
              "it is \"%s\"", plan.piece[3].name);
        free(again);
    }
    char ascii[CIRCUIT_NAME_LENGTH + 1];
    name_to_ascii("N\u00FCrnberg Stra\u00DFe, the long way", ascii, sizeof ascii);
    check("a card's name is short, plain ASCII", strcmp(ascii, "Nurnberg Strasse, th") == 0, "%s",
          ascii);
}

/* A text of one line, then another repeated, with the count in place of its %d. */
static void check_limit(const char *name, const char *first, const char *line, int times,
                        bool (*read)(const char *), const char *cause)
{
    char *text = malloc(strlen(first) + (strlen(line) + 8) * (size_t)times),
         *to = stpcpy(text, first);
    for (int i = 1; i <= times; i++)
        to += sprintf(to, line, i);
    check(name, !read(text) && strstr(problem.cause, cause), "%s", problem.cause);
    free(text);
}

int main(void)
{
    check_styles("a circuit reads the same however it is saved", seeded_circuit, ' ', same_circuit);
    check_styles("a survey reads the same however it is saved", seeded_survey, ',', same_survey);
    check_mangled("a mangled circuit is read, or refused with a line and a cause", seeded_circuit,
                  read_circuit);
    check_mangled("a mangled survey is read, or refused with a line and a cause", seeded_survey,
                  read_survey);
    check_refusals(bad_circuits, COUNT(bad_circuits), "circuit", read_circuit);
    check_refusals(bad_surveys, COUNT(bad_surveys), "survey", read_survey);
    check_good_surveys();
    check_good_circuits();
    check_distance_column();
    check_names();
    check_limit("too many pieces are refused", HEAD, "straight %d\n", MAX_PIECES + 1, read_circuit,
                "limit of 128");
    check_limit("a long name is refused", "version 1\nname ", "%d", 70, read_circuit,
                "limit of 120");
    check_limit("a long line is refused", "", "%d,", 2000, read_survey, "limit of 4000");
    check_limit("too many points are refused", "", "%d,0\n", MAX_POINTS + 1, read_survey,
                "limit of 100000");
    return check_status();
}
