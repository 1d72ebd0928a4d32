#include "laps.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_CORNERS ((MAX_PIECES - 1) / 2)

static uint64_t state;

void seed_laps(unsigned seed)
{
    state = seed * 0x9E3779B97F4A7C15u + 1;
}

double random_between(double least, double most)
{
    state = state * 6364136223846793005u + 1442695040888963407u;
    return least + (most - least) * (double)(state >> 11) / 0x1p53;
}

int random_below(int limit)
{
    return (int)random_between(0, limit);
}

struct lap_recipe random_recipe(void)
{
    struct lap_recipe recipe = {.shape = random_below(LAP_SHAPES), .tightest = MIN_RADIUS};
    recipe.length = random_between(MIN_LAP + 30, MAX_LAP - 30);
    recipe.corners = 6 + random_below((int)(recipe.length / 220));
    recipe.steepest = random_below(3) * (MAX_GRADIENT - 0.002) / 2;
    return recipe;
}

/* Each corner's pose has the heading of the side that follows it. */
static void scatter_corners(struct pose *corner, struct lap_recipe recipe)
{
    int n = recipe.corners;
    double stretch = random_between(1, 3), raggedness = random_between(0.1, 0.7);
    for (int i = 0; i < n; i++) {
        double round = TURN * (i + random_between(0, 0.9)) / n;
        double out = 1 - raggedness * random_between(0, 1);
        corner[i].x = out * sin(recipe.shape == FIGURE_OF_EIGHT ? 2 * round : round);
        corner[i].y = out * stretch * cos(round) * (recipe.shape == ANTICLOCKWISE ? -1 : 1);
    }
    for (int i = 0; i < n; i++)
        corner[i].heading =
            atan2(corner[(i + 1) % n].x - corner[i].x, corner[(i + 1) % n].y - corner[i].y);
}

/* False if some side is too short for the bends at its ends. */
static bool round_corners(struct plan *plan, const struct pose *corner, struct lap_recipe recipe)
{
    int n = recipe.corners;
    double side[MAX_CORNERS], angle[MAX_CORNERS], cut[MAX_CORNERS], radius[MAX_CORNERS];
    double wish[MAX_CORNERS], scale = 0, length = 0;
    for (int i = 0; i < n; i++) {
        side[i] = ahead_of(corner[i], corner[(i + 1) % n].x, corner[(i + 1) % n].y);
        angle[i] = remainder(corner[(i + 1) % n].heading - corner[i].heading, TURN);
        wish[i] = random_below(4) ? exp(random_between(log(20), log(500))) : 0;
        length += side[i];
    }
    /* Rounding shortens the lap, so the scale is found by going round a few times. */
    for (int round = 0; round < 12; round++) {
        scale = (round ? scale : 1) * recipe.length / length;
        length = 0;
        for (int i = 0; i < n; i++) {
            double tangent = tan(fabs(angle[i]) / 2);
            double room = 0.48 * scale * fmin(side[i], side[(i + 1) % n]);
            radius[i] = fmax(recipe.tightest, fmin(wish[i], room / tangent));
            cut[i] = radius[i] * tangent;
            length += scale * side[i] - 2 * cut[i] + radius[i] * fabs(angle[i]);
        }
    }
    *plan = (struct plan){.name = "Generated", .pieces = 2 * n + 1};
    for (int i = 0; i < n; i++) {
        double straight = scale * side[i] - cut[i] - cut[(i + n - 1) % n];
        if (straight < 3 || fabs(angle[i]) < 0.02 / DEGREES)
            return false;
        plan->piece[2 * i].length = straight;
        plan->piece[2 * i + 1] = (struct piece){
            .length = radius[i] * fabs(angle[i]), .angle = angle[i], .radius = radius[i]};
    }
    plan->piece[2 * n].length = plan->piece[0].length /= 2;
    int turns = recipe.shape == CLOCKWISE ? 1 : recipe.shape == ANTICLOCKWISE ? -1 : 0;
    return fabs(length - recipe.length) < 1 && plan_turns(plan) == turns;
}

static void add_hills(struct plan *plan, double steepest)
{
    double left = plan_length(plan), height = 0, run = 0;
    for (struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++) {
        run += piece->length;
        left -= piece->length;
        if (run < 80 || left < 80 || random_below(2))
            continue;
        height += run * fmax(-steepest, fmin(steepest, random_between(-1.5, 1.5) * steepest));
        piece->height = height = fmax(-left * steepest, fmin(left * steepest, height));
        piece->has_height = true;
        run = 0;
    }
}

void random_lap(struct plan *plan, struct lap_recipe recipe)
{
    struct pose corner[MAX_CORNERS];
    do
        scatter_corners(corner, recipe);
    while (!round_corners(plan, corner, recipe));
    if (recipe.steepest > 0)
        add_hills(plan, recipe.steepest);
}

char *survey_text(const struct plan *plan, double spacing, double noise)
{
    double lap = plan_length(plan);
    int points = (int)(lap / spacing), first = random_below(points);
    struct pose start = {.heading = random_between(0, TURN)};
    start.x = random_between(-1e3, 7e5);
    start.y = random_between(-1e3, 6e6);
    struct pose *poses = calloc((size_t)points + 1, sizeof *poses);
    plan_trace(plan, start, points, poses);
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (int k = 0; k < points; k++) {
        int i = (first + k) % points;
        fprintf(out, "%.2f,", poses[i].x + random_between(-noise, noise));
        fprintf(out, "%.2f,", poses[i].y + random_between(-noise, noise));
        fprintf(out, "%.2f\n", 100 + plan_height(plan, lap * i / points));
    }
    fclose(out);
    free(poses);
    return text;
}
