/* Importing: generated surveys of every shape, size and quality must give the lap back. */
#include "check.h"
#include "compile/compile.h"
#include "import/import.h"
#include "laps.h"
#include "read/source.h"

#include <stdlib.h>
#include <string.h>

static struct centreline centreline;
static struct plan plan;
static struct compiled compiled;
static struct problem problem;

static const struct survey {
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

static bool import_text(const char *survey, struct fit *fit)
{
    char *text = centreline_read(survey, &centreline, &problem)
                     ? import(&centreline, "Test", fit, &problem)
                     : NULL;
    bool good = text && source_read(text, &plan, &problem) && compile(&plan, &compiled, &problem);
    free(text);
    return good;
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

static void check_survey(const struct survey *survey, unsigned seed)
{
    struct plan lap;
    struct fit fit;
    char name[100];
    snprintf(name, sizeof name, "import fits %s", survey->name);
    seed_laps(seed);
    random_lap(&lap, survey->recipe);
    char *text = survey_text(&lap, survey->spacing, survey->noise);
    if (import_text(text, &fit)) {
        double stretch = compiled.road.segments * SEGMENT_METRES / survey->recipe.length - 1;
        double offset = worst_offset(&compiled.road), height = worst_height_error(&compiled.road);
        check(name,
              fabs(stretch) < 0.02 && offset < 15 && fabs(offset - fit.worst_offset) < 4 &&
                  height < 4 && plan_turns(&plan) == plan_turns(&lap),
              "length %+.1f%%, %.1f m off (it says %.1f), heights %.1f m off, %s", 100 * stretch,
              offset, fit.worst_offset, height, plan_direction(&plan));
    } else {
        check(name, false, "line %d: %s", problem.line, problem.cause);
    }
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
    struct fit fit;
    source_read("version 1\nname Oval\nstraight 600\nright 180 150\nstraight 600\nright 180 150\n",
                &plan, &problem);
    compile(&plan, &compiled, &problem);
    double true_seconds = compiled.lap_seconds;
    char *survey = survey_text(&plan, 50, 0);
    check_between("import keeps the lap time from points 50 m apart",
                  import_text(survey, &fit) ? compiled.lap_seconds / true_seconds : 0, 0.98, 1.02);
    free(survey);
}

/* 1,920 m of city blocks. Rounding its 16 corners to 15 m would take 5% off it. */
static const char streets[] = "0,0\n300,0\n300,80\n380,80\n380,200\n300,200\n300,280\n200,280\n"
                              "200,160\n120,160\n120,280\n0,280\n0,200\n-100,200\n-100,120\n"
                              "-180,120\n-180,0\n";

int main(void)
{
    struct fit fit = {0};
    for (unsigned i = 0; i < sizeof surveys / sizeof *surveys; i++)
        check_survey(&surveys[i], i + 1);

    check("import rounds the corners of a square",
          import_text("0,0\n400,0\n400,400\n0,400\n", &fit) && fabs(fit.road_length - 1600) < 32,
          "%.0f m long. %s", fit.road_length, problem.cause);
    check_between("import keeps the length of a lap of square corners",
                  import_text(streets, &fit) ? fit.road_length : 0, 0.98 * 1920, 1.02 * 1920);
    check_sparse_oval();
    check_between("import takes one lap from a trace of several",
                  import_text(circle(270, 0, -1), &fit) ? fit.road_length : 0, 1245, 1269);
    check("import drops what overruns the start",
          import_text(circle(106, 0, -1), &fit) && fabs(fit.road_length - 200 * TURN) < 12,
          "%.0f m long. %s", fit.road_length, problem.cause);
    check("import eases a hill that is too steep, and says by how much",
          import_text(circle(100, 50, -1), &fit) && fabs(fit.worst_height_error - 16) < 4,
          "by %.1f m. %s", fit.worst_height_error, problem.cause);
    check("import names the line of a stray point",
          !import_text(circle(100, 0, 40), &fit) && problem.line == 41, "line %d: %s", problem.line,
          problem.cause);
    return check_status();
}
