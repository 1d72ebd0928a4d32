/* Tables of points: as people and loggers save them, wrong, and mangled at random. */
#include "importing.h"
#include "reading.h"

static struct plan plan;
static struct survey survey;

static bool read_table(const char *text)
{
    return read_text("lap.csv", text, &survey, &problem);
}

static bool import_table(const char *text)
{
    bool good = import_text("lap.csv", text, NO_OPTIONS);
    problem = imported.problem;
    return good;
}

static bool same_survey(const char *clean, const char *restyled)
{
    int i = 0, used;
    bool same = read_table(restyled);
    clean += strcspn(clean, "-0123456789");
    for (struct point p; same && sscanf(clean, "%lf,%lf,%lf%n", &p.x, &p.y, &p.height, &used) == 3;
         clean += used, i++) {
        const struct point *read = survey.trace->path.point + i;
        same = i < survey.points && p.x == read->x && p.y == read->y && p.height == read->height;
    }
    return same && i == survey.points;
}

static char *seeded_survey(void)
{
    random_lap(&plan, random_recipe());
    char *rows = survey_text(&plan, 40, 0), *text = malloc(TEXT_BYTES);
    sprintf(text, "%s%s", ANY("", "x,y,z\n", "x_m,y_m,Elevation\n"), rows);
    free(rows);
    return text;
}

#define SQUARE "400,0\n400,400\n0,400\n"

static const struct refusal bad_surveys[] = {
    {"", 1, "the file is empty"},
    {"x,y\n", 1, "no rows"},
    {"x,y\n0,0\n400,0\n0,0\n", 4, "at least 4"},
    {"nan,0\n" SQUARE, 1, "x should be a number, not \"nan\""},
    {"x,y\n0,inf\n" SQUARE, 2, "y should be a number"},
    {"x,y\n#DIV/0!,0\n" SQUARE, 2, "not \"#DIV/0!\""},
    {"n/a,0.5\n" SQUARE, 1, "not \"n/a\""},
    {"0,0\n1e300,0\n" SQUARE, 2, "the limit is 20000000 m"},
    {"0,0\n200\n" SQUARE, 2, "y is missing"},
    {"0,0\n200;0\n" SQUARE, 2, "not \"200;0\""},
    {"x,y\n0,5,0,5\n" SQUARE, 2, "4 columns, where the header has 2"},
    {"x,y,z\n0,0,high\n" SQUARE, 2, "the height should be a number"},
    {"0,0,5,5,5\n400,0,5,5,6\n400,400,5,5,7\n0,400,5,5,6\n", 1, "which of these 5 columns"},
    {"0;0\n1,200;0\n1,200;400\n0;400\n", 2, "thousands or decimals"},
    {"a,b\n0,0\n" SQUARE, 1, "the header \"a,b\" does not say"},
    {"My lap\nvel_x,vel_y\n0,0\n" SQUARE, 2, "the header \"vel_x,vel_y\" does not say"},
    {"# nord,ost\n0,0\n" SQUARE, 1, "the header \"# nord,ost\" does not say"},
    {"Nord Ost\n0 0\n400 0\n400 400\n0 400\n", 1, "the header \"Nord Ost\" does not say"},
    {"x (px),y (px)\n0,0\n" SQUARE, 1, "the header \"x (px),y (px)\" does not say"},
    {"n y x note\n1 0 0 Turn 1\n", 2, "5 columns, where the header has 4"},
    {"x,z\n0,0\n" SQUARE, 1, "the header \"x,z\" does not say"},
    {"52.07,-1.01\n52.08,-1.01\n52.08,-1.02\n52.07,-1.02\n", 1, "nothing says which is which"},
    {"lat,lon\n5204.2,100.6\n", 2, "the latitude is 5204.2"},
    {"lat,lon\n52.07,east\n", 2, "the longitude should be a number"},
    {"lat,lon\n0,0\n0,0\n", 3, "did the logger have a fix?"},
    {"x,y,z\n0,0,1\n600,3,1\n600,5,400\n0,2,400\n", 2, "column 3 is read as the height"},
    {"0,0\n4,0\n4,4\n0,4\n", 4, "--scale 94 would make it 1504 m"},
    {"0,0\n4e6,0\n4e6,4e6\n0,4e6\n", 4, "the limits are 1000 to 7500 m"},
    {"0,0\n200,0\n400,0\n400,200\n400,400\n", 5, "566 m from the first"},
    {"0,0\n200,0\n250,-500\n300,0\n900,0\n900,400\n0,400\n", 3, "502 m from its neighbours"},
};

/* Each holds the point (1200.5, -30), at this height or 0 for none, as its second of four. */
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
    {"grouped thousands", "0;0\n1.200,5;\u221230\n9;400\n0;9\n", 0},
    {"quoted thousands", "0,0\n\"1,200.5\",-30\n9,400\n0,9\n", 0},
    {"exponents", "0 0\n1.2005e+03 -3.0E1\n9 400\n0 9\n", 0},
    {"a comment about x and y",
     "# x and y in metres\n0,0,5,6\n1200.5,-30,5,6\n9,400,5,6\n0,9,5,6\n", 0},
    {"N before E", "Point,N,E,Z\n1,0,0,0\n2,-30,1200.5,7\n3,400,9,0\n4,9,0,0\n", 7},
    {"n for the row's number", "n,x,y\n1,0,0\n2,1200.5,-30\n3,9,400\n4,0,9\n", 0},
    {"a surveyor's x, which is north", "X (north),Y (east)\n0,0\n-30,1200.5\n400,9\n9,0\n", 0},
    {"accel_z before the altitude",
     "x,y,accel_z,altitude\n0,0,9,1\n1200.5,-30,9,7\n9,400,9,1\n0,9,9,1\n", 7},
    {"columns that are not heights",
     "x,y,hAcc,RideHeight,speed,Speed (km/h),Z (g)\n0,0,1,1,1,1,1\n1200.5,-30,2,2,2,2,2\n"
     "9,400,1,1,1,1,1\n0,9,1,1,1,1,1\n",
     0},
    {"velocities first", "vel_x,vel_y,pos_x,PosY\n1,1,0,0\n2,2,1200.5,-30\n1,1,9,400\n1,1,0,9\n",
     0},
    {"other units", "x_km,Y [cm],Alt (ft)\n0,0,0\n1.2005,-3000,10\n0,40000,0\n0,900,0\n", 3.048},
    {"units in a row of their own", "x,y,z\nm,m,ft\n0,0,0\n1200.5,-30,10\n9,400,0\n0,9,0\n", 3.048},
    {"units between spaces", "x (m) y (m)\n0 0\n1200.5 -30\n9 400\n0 9\n", 0},
    {"a header with another separator", "y,x\n0\t0\n-30\t1200.5\n400\t9\n9\t0\n", 0},
    {"a # in a heading", "Lap #,x,y\n1,0,0\n1,1200.5,-30\n1,9,400\n1,0,9\n", 0},
    {"other separators in a note", "x,y,note\n0,0,a;b\n1200.5,-30,Turn 1 | 2; fast\n9,400,\n0,9,\n",
     0},
    {"tabs, and numbers in a note",
     "n\ty\tx\tnote\n1\t0\t0\tT 1\n2\t-30\t1200.5\tT 2\n3\t400\t9\tT 3\n4\t9\t0\tT 4\n", 0},
    {"a logger's preamble",
     "Format,Log\nBeacons,83.2,166.1\nRate,10\n\nt,x,y\n0,0,0\n1,1200.5,-30\n2,9,400\n3,0,9\n", 0},
    {"rows with no position", "t,x,y\n0,,\n0,0,0\n1,,\n1,1200.5,-30\n2,9,400\n3,0,9\n", 0},
    {"a missing height", "x,y,z\n0,0,3\n1200.5,-30,N/A\n9,400,\n0,9,3\n", 0},
};

/* Each starts at 33.5 degrees south and 70.25 west, at this height or 0 for none. */
static const struct {
    const char *what, *text;
    double height;
} good_logs[] = {
    {"short names", "time,lat,lon,ele,speed\n1,-33.5,-70.25,150,30\n", 150},
    {"longitude first", "Longitude;Latitude\n-70,25;-33,500\n", 0},
    {"a logger's names",
     "\"GPS Latitude (\u00B0N)\",GPSLongitude,GPS LatAcc,hMSL\n-33.5,-70.25,1,150\n", 150},
    {"accelerations called x, y and z", "lat,lng,X,Y,Z\n-33.5,-70.25,0.1,0.2,9.8\n", 0},
    {"compass points", "lat,lon\n33.5\u00B0 S,W70.25\n", 0},
    {"compass columns", "LATITUDE,N/S,LONGITUDE,E/W\n33.5,S,70.25,W\n", 0},
    {"minutes and seconds", "lat,lon\n33\u00B030'00\"S,\"70\u00B014'59.99999999\"\"W\"\n", 0},
    {"rows before the fix", "t,lat,lon\n0,0,0\n1,,\n2,NaN,NaN\n3,-33.5,-70.25\n", 0},
    {"degrees called x and y", "X,Y\n-70.25,-33.5\n-70.26,-33.51\n", 0},
};

static void check_point(const char *what, const char *text, int number, struct point wanted)
{
    char name[200];
    snprintf(name, sizeof name, "a table is read with %s", what);
    if (!read_table(text)) {
        check(name, false, "line %d: %s", problem.line, problem.cause);
        return;
    }
    struct point point = survey.trace->path.point[number];
    bool in_metres = number > 0;
    check(name,
          survey.in_degrees != in_metres && (!in_metres || survey.points == 4) &&
              point_distance(point, wanted) < 1e-9 &&
              fabs((isnan(point.height) ? 0 : point.height) - wanted.height) < 1e-9,
          "%d points, with (%g, %g, %g)", survey.points, point.x, point.y, point.height);
}

static void check_distance_column(void)
{
    char text[2000], *to = text;
    for (int i = 0; i < 40; i++)
        to += sprintf(to, "%.1f,%.1f,%.1f\n", 31.4 * i, 200 * sin(TURN * i / 40),
                      200 * cos(TURN * i / 40));
    check("a table is read with distances before x and y",
          read_table(text) && survey.trace->path.point[10].x == 200 && !survey.height_column, "%s",
          problem.cause);
}

int main(void)
{
    check_styles("a table reads the same however it is saved", seeded_survey, ',', same_survey);
    check_mangled("a mangled table is read, or refused with a line and a cause", seeded_survey,
                  read_table);
    check_refusals(bad_surveys, COUNT(bad_surveys), "table", import_table);
    for (size_t i = 0; i < COUNT(good_surveys); i++)
        check_point(good_surveys[i].what, good_surveys[i].text, 1,
                    (struct point){1200.5, -30, good_surveys[i].height, 0, 0});
    for (size_t i = 0; i < COUNT(good_logs); i++)
        check_point(good_logs[i].what, good_logs[i].text, 0,
                    (struct point){-70.25, -33.5, good_logs[i].height, 0, 0});
    check_distance_column();
    check_limit("a long line is refused", "", "%d,", 2000, read_table, "limit of 4000");
    survey_free(&survey);
    return check_status();
}
