/* Importing: generated surveys of every shape, size and quality must give the lap back. */
#include "check.h"
#include "importing.h"
#include "laps.h"
#include "read/source.h"

#include <stdlib.h>
#include <string.h>

static struct path centreline;

static const struct example {
    const char *name;
    struct lap_recipe recipe;
    double spacing, noise;
} surveys[] = {
    {"a long clockwise lap", {CLOCKWISE, 24, 7400, 15, 0}, 5, 0},
    {"a short anticlockwise lap", {ANTICLOCKWISE, 8, 1050, 15, 0.1}, 5, 0},
    {"a lap that crosses itself", {FIGURE_OF_EIGHT, 18, 5800, 15, 0.06}, 5, 0},
    {"hairpins tighter than the limit", {CLOCKWISE, 20, 3300, 9, 0}, 5, 0},
    {"tight hairpins on the shortest lap", {CLOCKWISE, 14, MIN_LAP, 5, 0}, 3, 0},
    {"a lap of few points", {ANTICLOCKWISE, 10, 4000, 30, 0.05}, 30, 0},
    {"dense, noisy points", {CLOCKWISE, 10, 2500, 20, 0.05}, 0.5, 0.4},
    {"a rough satellite trace", {FIGURE_OF_EIGHT, 12, 3000, 20, 0}, 8, 1.5},
};

/* From the first point, even if that is in a bend. */
static const struct import_options as_given = {.has_start = true, .scale = 1};

static bool import_table(const char *text)
{
    return import_text("lap.csv", text, NO_OPTIONS);
}

/* The greatest distance from a point to the compiled road, found without the importer's help: the
 * road is laid on the points by the rotation and shift of least squares. */
static double worst_offset(const struct road *road)
{
    int n = centreline.points;
    struct pose survey = {0, 0, 0}, built = {0, 0, 0};
    for (int i = 0; i < n; i++) {
        survey.x += centreline.point[i].x / n;
        survey.y += centreline.point[i].y / n;
        built.x += road->centre[i * road->segments / n].x / n;
        built.y += road->centre[i * road->segments / n].y / n;
    }
    double sine = 0, cosine = 0, worst = 0;
    for (int i = 0; i < n; i++) {
        double x = centreline.point[i].x - survey.x, y = centreline.point[i].y - survey.y;
        struct pose on_road = road->centre[i * road->segments / n];
        sine += x * on_road.y - y * on_road.x;
        cosine += x * on_road.x + y * on_road.y;
    }
    survey.heading = atan2(sine, cosine);
    for (const struct point *point = centreline.point; point < centreline.point + n; point++)
        worst = fmax(worst, road_distance(road, built.x + right_of(survey, point->x, point->y),
                                          built.y + ahead_of(survey, point->x, point->y)));
    return worst;
}

static double worst_height_error(const struct road *road)
{
    double worst = 0;
    for (int i = 0; i < centreline.points; i++)
        worst = fmax(worst, fabs(centreline.point[i].height - centreline.point[0].height -
                                 road->height[i * road->segments / centreline.points]));
    return worst;
}

static void check_survey(const struct example *survey, unsigned seed)
{
    struct plan lap;
    struct survey points = {0};
    char name[100];
    snprintf(name, sizeof name, "import fits %s", survey->name);
    seed_laps(seed);
    random_lap(&lap, survey->recipe);
    char *text = survey_text(&lap, survey->spacing, survey->noise);
    if (import_text("lap.csv", text, as_given) &&
        read_text("lap.csv", text, &points, &imported.problem)) {
        centreline = points.trace->path;
        double stretch = imported.length / survey->recipe.length - 1;
        double offset = worst_offset(&imported.compiled.road),
               height = worst_height_error(&imported.compiled.road);
        check(name,
              fabs(stretch) < 0.02 && offset < 15 && fabs(offset - reported("max_offset_m")) < 4 &&
                  height < 4 && plan_turns(&imported.plan) == plan_turns(&lap),
              "length %+.1f%%, %.1f m off (it says %.1f), heights %.1f m off, %s", 100 * stretch,
              offset, reported("max_offset_m"), height, plan_direction(&imported.plan));
    } else {
        check(name, false, "%s", import_outcome());
    }
    survey_free(&points);
    free(text);
}

/* A circle of 200 m radius, with one hill, in 100 points to a lap. One point may be far out. */
static const char *circle(int points, double hill, int stray)
{
    static char text[8000];
    char *to = text;
    for (int i = 0; i < points; i++) {
        double round = TURN * i / 100, radius = i == stray ? 20 : 200;
        to += sprintf(to, "%.1f,%.1f,%.1f\n", radius * sin(round), radius * cos(round),
                      hill * sin(round));
    }
    return text;
}

/* The corners of a polygon are not corners of the road that its points were taken from. */
static void check_sparse_oval(void)
{
    static struct plan plan;
    static struct compiled compiled;
    struct problem problem;
    source_read("version 1\nname Oval\nstraight 600\nright 180 150\nstraight 600\nright 180 150\n",
                &plan, &problem);
    compile(&plan, &compiled, &problem);
    double true_seconds = compiled.lap_seconds;
    char *survey = survey_text(&plan, 50, 0);
    check_between("import keeps the lap time from points 50 m apart",
                  import_table(survey) ? imported.compiled.lap_seconds / true_seconds : 0, 0.98,
                  1.02);
    free(survey);
}

/* 1,920 m of city blocks. Rounding its 16 corners to 15 m would take 5% off it. */
static const char streets[] = "0,0\n300,0\n300,80\n380,80\n380,200\n300,200\n300,280\n200,280\n"
                              "200,160\n120,160\n120,280\n0,280\n0,200\n-100,200\n-100,120\n"
                              "-180,120\n-180,0\n";

#define SQUARE "0,0\n200,0\n400,0\n400,400\n0,400\n0,200\n0,0\n"

static void check_length(const char *name, const char *text, double length, double share)
{
    bool good = import_table(text);
    check(name, good && fabs(imported.length / length - 1) < share, "%s", import_outcome());
}

/* An oval with straights of 600 m and bends of 400 m, and a hill in its first bend. */
static const char *oval(double from, double scale)
{
    static char text[8000];
    const struct plan plan = {
        .pieces = 4,
        .piece = {{.length = 600, .has_height = true},
                  {.length = 400, .angle = TURN / 2, .height = 20, .has_height = true},
                  {.length = 600, .has_height = true},
                  {.length = 400, .angle = TURN / 2}}};
    struct pose poses[201];
    char *to = text;
    plan_trace(&plan, (struct pose){0, 0, 0}, 200, poses);
    for (int k = 0; k < 200; k++) {
        int i = ((int)from / 10 + k) % 200;
        to += sprintf(to, "%.3f,%.3f,%.3f\n", scale * poses[i].x, scale * poses[i].y,
                      scale * plan_height(&plan, 10 * i));
    }
    return text;
}

/* The grid's straight runs for about so many metres after the line, and the report says so. */
static void check_start(const char *name, double from, struct import_options options, double ahead,
                        const char *said)
{
    bool good = import_text("oval.csv", oval(from, 1), options);
    const struct road *road = &imported.compiled.road;
    int straight = 0;
    while (good && fabs(road_turn_over(road, 0, straight)) < 4 / DEGREES)
        straight++;
    check(name,
          good && fabs(straight * SEGMENT_METRES - ahead) < 25 &&
              (plan_turns(&imported.plan) < 0) == options.reverse &&
              strncmp(imported.report, said, strlen(said)) == 0,
          "%d m of straight. %s", straight * SEGMENT_METRES, import_outcome());
}

/* The logger stands still at the start and in mid-straight, drifting 7 m to one side. */
static void check_stops(void)
{
    static char text[30000];
    const char *lap = oval(200, 1);
    char *to = text;
    for (int row = 0; *lap; row++) {
        for (int i = 0; row % 20 == 0 && row < 40 && i < 200; i++)
            to += sprintf(to, "%.1f,%.1f,0\n", 7 * sin(i / 64.0) + random_between(-1, 1),
                          200 + 10 * row + random_between(-1, 1));
        size_t size = strcspn(lap, "\n") + 1;
        to += sprintf(to, "%.*s", (int)size, lap);
        lap += size;
    }
    bool good = import_table(text);
    check("standing still leaves a straight straight",
          good && imported.plan.piece[0].angle == 0 && imported.plan.piece[0].length > 370, "%s",
          import_outcome());
}

static void check_options(void)
{
    struct import_options reverse = {.reverse = true, .scale = 1}, start = as_given;
    check_start("the start line is at a first point on a straight", 200, NO_OPTIONS, 400, "Fitted");
    check_start("a first point in a bend puts the grid on a straight", 800, NO_OPTIONS, 300,
                "The first point is in a bend");
    check_start("a first point just after a bend keeps its straight", 20, NO_OPTIONS, 480,
                "The grid behind the first point");
    check_start("--reverse goes the other way from the same line", 200, reverse, 200, "Fitted");
    start.start = 250;
    check_start("--start moves the line on", 200, start, 150, "Fitted");
    start.start = -150;
    check_start("--start is obeyed in a bend", 100, start, 10, "The grid behind that start line");
    start.start = 2500;
    check("--start beyond the lap is refused",
          !import_text("oval.csv", oval(0, 1), start) && strstr(imported.problem.cause, "is only"),
          "it was not");
}

static void check_scale(const char *name, double model)
{
    struct import_options options = NO_OPTIONS;
    const char *advice =
        import_table(oval(200, model)) ? NULL : strstr(imported.problem.cause, "--");
    bool good = advice && sscanf(advice, "--scale %lf", &options.scale) == 1 &&
                import_text("oval.csv", oval(200, model), options);
    double size = model * options.scale;
    check(name,
          good && fabs(imported.length / size - 2000) < 20 &&
              fabs(imported.height_range / size - 20) < 3,
          "%s", import_outcome());
}

int main(void)
{
    for (unsigned i = 0; i < COUNT(surveys); i++)
        check_survey(&surveys[i], i + 1);

    check_length("import rounds the corners of a square", "0,0\n0,0\n400,0\n400,400\n0,400\n0,0\n",
                 1600, 0.02);
    check_length("import keeps the length of a lap of square corners", streets, 1920, 0.02);
    check_sparse_oval();
    check_length("import takes one lap from a trace of several", circle(270, 0, -1), 1257, 0.01);
    check_length("import drops what overruns the start", circle(106, 0, -1), 1257, 0.01);
    check_length("import drops the way in to a single lap", "-300,-300\n-150,-100\n" SQUARE, 1600,
                 0.02);
    check_length("import drops the way there and back",
                 "-300,-300\n-150,-100\n" SQUARE "-150,-102\n-300,-302\n", 1600, 0.02);
    check_length("import passes over a point that is out of order",
                 "200,0\n160,1\n400,0\n400,400\n0,400\n0,0\n200,0\n", 1600, 0.02);
    check_length("import keeps a square detour",
                 "0,0\n50,0\n100,0\n100,200\n160,200\n160,0\n210,0\n400,0\n400,-300\n0,-300\n",
                 1800, 0.02);
    check_length("import leaves out a stray point", circle(100, 0, 40), 1257, 0.01);
    check("it names that point's line", strstr(imported.report, "1 stray point, from line 41."),
          "%s", import_outcome());
    check_between("import eases a hill that is too steep, and says by how much",
                  import_table(circle(100, 50, -1)) ? reported("max_height_error_m") : 0, 12, 20);
    check_between("a height of 0 on a slope is real",
                  import_table("0,0,0\n400,0,20\n400,400,25\n0,400,15\n") ? imported.height_range
                                                                          : 0,
                  23, 26);
    check_between("a height of 0 or -32768 among others is unknown",
                  import_table("0,0,90\n400,0,92\n400,5,0\n400,400,-32768\n0,400,90\n")
                      ? imported.height_range
                      : 0,
                  1, 3);
    check_stops();
    check_options();
    check_scale("a model is refused with a scale that fits", 0.1);
    check_scale("so is a lap that is too long", 5);
    return check_status();
}
