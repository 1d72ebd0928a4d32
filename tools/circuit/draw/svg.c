#include "svg.h"

#include "view.h"

#include <string.h>

/* The page, in pixels. */
#define WIDTH          900
#define HEIGHT         760
#define MARGIN         60
#define PLAN_LEFT      110
#define PLAN_TOP       115
#define PLAN_WIDTH     (WIDTH - 2 * PLAN_LEFT)
#define PLAN_HEIGHT    430
#define PROFILE_BOTTOM 720
#define PROFILE_HEIGHT 100
#define PROFILE_WIDTH  (WIDTH - 2 * MARGIN)
#define LETTER_WIDTH   7.5 /* roughly */
#define LETTER_HEIGHT  14
#define TITLE_HEIGHT   24

/* A long lap's road is drawn wider than scale, to show the line. */
#define THINNEST_ROAD 9

struct box {
    double left, top, right, bottom;
};

struct page {
    FILE *out;
    const struct road *road;
    struct view view;
    double road_width;
    int labels;
    struct box label[MAX_PIECES + 1];
};

/* A name is valid UTF-8 with no control codes, which leaves two characters that XML forbids. */
static void write_text(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (strncmp(text, "\uFFFE", 3) == 0 || strncmp(text, "\uFFFF", 3) == 0)
            text += 2;
        else if (strchr("<>&", *text))
            fputs(*text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;", out);
        else
            fputc(*text, out);
    }
}

/* Roughly, in a label's size. Characters of three bytes or more are mostly the wide ones. */
static double text_width(const char *text)
{
    double width = 0;
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        width += *c >= 0xE0 ? 2 * LETTER_WIDTH : *c >= 0xC0 || *c < 0x80 ? LETTER_WIDTH : 0;
    return width;
}

/* The place on the page that is a number of pixels to the left of the road. */
static struct pose beside(const struct page *page, int segment, double pixels)
{
    return view_point(&page->view, road_point(page->road, segment, pixels / page->view.scale));
}

static void write_lap(const struct page *page, const char *id, const char *colour, double width,
                      bool on_line)
{
    fprintf(page->out,
            "<polygon id=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%.1f\" "
            "stroke-linejoin=\"round\" points=\"",
            id, colour, width);
    for (int i = 0; i < page->road->segments; i++) {
        double left = on_line ? page->road->line[i] * page->road_width / ROAD_WIDTH : 0;
        struct pose point = beside(page, i, left);
        fprintf(page->out, "%.1f,%.1f%c", point.x, point.y, i % 8 == 7 ? '\n' : ' ');
    }
    fputs("\"/>\n", page->out);
}

/* How badly a label would lie on the road or on other labels. */
static int clashes(const struct page *page, struct box box)
{
    int count = 0;
    double clear = page->road_width / 2;
    for (int i = 0; i < page->road->segments; i++) {
        struct pose point = beside(page, i, 0);
        count += point.x > box.left - clear && point.x < box.right + clear &&
                 point.y > box.top - clear && point.y < box.bottom + clear;
    }
    for (const struct box *other = page->label; other < page->label + page->labels; other++)
        if (box.left < other->right && box.right > other->left && box.top < other->bottom &&
            box.bottom > other->top)
            count += 100;
    return count;
}

/* Side is 1 to prefer the left of the road and -1 the right. */
static void write_label(struct page *page, int segment, int side, const char *text)
{
    double half_width = text_width(text) / 2;
    struct box best = {0};
    struct pose road = beside(page, segment, 0);
    for (int tries = 0, least = -1; tries < 8 && least != 0; tries++) {
        double pixels = page->road_width / 2 + 7 + 8 * (tries % 4);
        struct pose at = beside(page, segment, (tries < 4 ? side : -side) * pixels);
        double x = at.x + half_width * fmax(-1, fmin(1, 2 * (at.x - road.x) / pixels));
        x = fmax(half_width, fmin(WIDTH - half_width, x));
        double y = at.y + LETTER_HEIGHT / 2.0 * (at.y - road.y) / pixels;
        struct box box = {x - half_width, y - LETTER_HEIGHT / 2.0, x + half_width,
                          y + LETTER_HEIGHT / 2.0};
        int count = clashes(page, box);
        if (least < 0 || count < least) {
            least = count;
            best = box;
        }
    }
    page->label[page->labels++] = best;
    fprintf(page->out, "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"middle\">",
            best.left + half_width, best.bottom - 3);
    write_text(page->out, text);
    fputs("</text>\n", page->out);
}

/* The line across the road, and an arrow beside it for the direction. */
static void write_start(struct page *page, int outside)
{
    struct pose at = beside(page, 0, 0);
    double reach = page->road_width / 2 + 4;
    fprintf(page->out,
            "<g id=\"start-line\" transform=\"translate(%.1f %.1f) rotate(%.1f)\">"
            "<rect x=\"%.1f\" y=\"-2\" width=\"%.1f\" height=\"4\" fill=\"#fff\" stroke=\"#000\"/>"
            "<path d=\"M%.1f 0h2v-18h4l-5-10l-5 10h4z\"/></g>\n",
            at.x, at.y, at.heading * DEGREES, -reach, 2 * reach, outside * (reach + 7) - 1);
    write_label(page, 0, outside, "Start");
}

static void write_names(struct page *page, const struct plan *plan, int outside)
{
    double per_metre = page->road->segments / plan_length(plan), distance = 0;
    for (const struct piece *piece = plan->piece; piece < plan->piece + plan->pieces; piece++) {
        int side = piece->angle == 0 ? outside : piece->angle > 0 ? 1 : -1;
        if (*piece->name)
            write_label(page, (int)((distance + piece->length / 2) * per_metre), side, piece->name);
        distance += piece->length;
    }
}

static void write_profile(FILE *out, const struct road *road, double start_height)
{
    double lowest, highest;
    road_height_range(road, &lowest, &highest);
    lowest = 5 * floor((start_height + lowest + 0.5) / 5);
    highest = fmax(lowest + 20, 5 * ceil((start_height + highest - 0.5) / 5));
    fprintf(out, "<polygon id=\"height-profile\" fill=\"#b9d8a6\" stroke=\"#47772f\" points=\"");
    for (int i = 0; i <= road->segments; i++)
        fprintf(out, "%.1f,%.1f%c", MARGIN + PROFILE_WIDTH * (double)i / road->segments,
                PROFILE_BOTTOM - 5 -
                    PROFILE_HEIGHT * (start_height + road->height[i] - lowest) / (highest - lowest),
                i % 8 == 7 ? '\n' : ' ');
    fprintf(out, "%d,%d %d,%d\"/>\n", WIDTH - MARGIN, PROFILE_BOTTOM, MARGIN, PROFILE_BOTTOM);
    for (int top = 0; top < 2; top++)
        fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%.0f m</text>\n", MARGIN - 6,
                PROFILE_BOTTOM - top * PROFILE_HEIGHT, top ? highest : lowest);
    int lap = road->segments * SEGMENT_METRES;
    for (int metres = 0; metres <= lap; metres += 500)
        fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%g km</text>\n",
                MARGIN + PROFILE_WIDTH * metres / lap, PROFILE_BOTTOM + 18, metres / 1000.0);
}

void write_svg(FILE *out, const struct plan *plan, const struct compiled *compiled)
{
    const struct road *road = &compiled->road;
    struct page page = {.out = out, .road = road, .view = view_fit(road, PLAN_WIDTH, PLAN_HEIGHT)};
    page.view.left += PLAN_LEFT;
    page.view.top += PLAN_TOP;
    page.road_width = fmax(THINNEST_ROAD, ROAD_WIDTH * page.view.scale);

    fprintf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"13\">\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"#fbfbf6\"/>\n"
        "<text x=\"%d\" y=\"42\" font-size=\"%.0f\" font-weight=\"bold\">",
        WIDTH, HEIGHT, WIDTH, HEIGHT, WIDTH, HEIGHT, MARGIN,
        fmin(TITLE_HEIGHT, floor(0.8 * LETTER_HEIGHT * PROFILE_WIDTH / text_width(plan->name))));
    write_text(out, plan->name);
    fprintf(out,
            "</text>\n<text x=\"%d\" y=\"64\">%.2f km, %s. The racing line is yellow.</text>\n",
            MARGIN, road->segments * SEGMENT_METRES / 1000.0, plan_direction(plan));
    write_lap(&page, "road", "#4a4d52", page.road_width, false);
    write_lap(&page, "racing-line", "#ffd633", 1.5, true);
    int outside = plan_turns(plan) < 0 ? -1 : 1;
    write_start(&page, outside);
    write_names(&page, plan, outside);
    write_profile(out, road, plan_height(plan, 0));
    fputs("</svg>\n", out);
}
