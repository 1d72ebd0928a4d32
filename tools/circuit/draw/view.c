#include "view.h"

#define ROTATIONS    72
#define SQUARE_BONUS 1.12

struct pose view_point(const struct view *view, struct pose point)
{
    struct pose up = {0, 0, -view->rotation};
    return (struct pose){view->left + view->scale * right_of(up, point.x, point.y),
                         view->top - view->scale * ahead_of(up, point.x, point.y),
                         point.heading + view->rotation};
}

static struct view fit_rotated(const struct road *road, double rotation, double width,
                               double height)
{
    struct view view = {rotation, 1, 0, 0};
    double left = 0, right = 0, top = 0, bottom = 0;
    for (int i = 0; i < road->segments; i++) {
        struct pose point = view_point(&view, road->centre[i]);
        left = fmin(left, point.x);
        right = fmax(right, point.x);
        top = fmin(top, point.y);
        bottom = fmax(bottom, point.y);
    }
    view.scale = fmin(width / (right - left), height / (bottom - top));
    view.left = (width - view.scale * (left + right)) / 2;
    view.top = (height - view.scale * (top + bottom)) / 2;
    return view;
}

struct view view_fit(const struct road *road, double width, double height)
{
    struct view best = {0};
    double best_merit = 0;
    /* Half a turn has every fit; this half keeps the start straight running left to right. */
    for (int i = 0; i < ROTATIONS / 2; i++) {
        struct view view = fit_rotated(road, i * TURN / ROTATIONS, width, height);
        double merit = view.scale * (i % (ROTATIONS / 4) == 0 ? SQUARE_BONUS : 1);
        if (merit > best_merit) {
            best_merit = merit;
            best = view;
        }
    }
    return best;
}
