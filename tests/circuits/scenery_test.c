/* A circuit's look and objects: those that its file asks for, and those that it gets by itself. */
#include "draw/card.h"
#include "read/source.h"
#include "reading.h"
#include "scenery/art.h"
#include "scenery/dress.h"

#include <stddef.h>

#define HEAD      "version 1\nname A\n"
#define HALF_OVAL "straight 600\nright 180 radius 30\n"
#define OVAL      HALF_OVAL HALF_OVAL
#define LAP_SEEDS 8

static struct plan plan;
static struct compiled compiled;
static const struct scenery *const scenery = &compiled.circuit.scenery;

static bool build(const char *text)
{
    return source_read(text, &plan, &problem) && compile(&plan, &compiled, &problem) &&
           dress(&plan, &compiled, &problem);
}

static const char *look_of(const char *text)
{
    if (!build(text))
        return problem.cause;
    for (const struct look_art *look = look_art; look->name; look++)
        if (!memcmp(look->bytes, &scenery->look, sizeof scenery->look))
            return look->name;
    return "none";
}

static void check_look(const char *name, const char *text, const char *wanted)
{
    const char *look = look_of(text);
    check(name, !strcmp(look, wanted), "it has %s", look);
}

static int kind_in(int cell)
{
    return (scenery->things[cell] & THING_KIND) >> THING_KIND_SHIFT;
}

static bool is_shape(int kind, const char *name)
{
    const struct shape_art *shape = shape_art;
    while (strcmp(shape->name, name))
        shape++;
    int start =
        kind < THING_FIRST_OWN ? OWN_SHAPE_BYTES : scenery->shape_starts[kind - THING_FIRST_OWN];
    return start + shape->length <= OWN_SHAPE_BYTES &&
           !memcmp(scenery->shapes + start, shape->bytes, (size_t)shape->length);
}

static int metres_to(int cell)
{
    int quarters = 4 * cell + (scenery->things[cell] & THING_OFFSET);
    return quarters * scenery->cell_segments / 4 * SEGMENT_METRES;
}

/* The first cell that has this shape, or -1. */
static int cell_of(const char *name)
{
    for (int cell = 0; cell < scenery->cells; cell++)
        if (is_shape(kind_in(cell), name))
            return cell;
    return -1;
}

static void check_looks(void)
{
    check_look("a file chooses its look", HEAD "look moor\n" OVAL, "moor");
    check_look("in any case, in quotes, and after the road", HEAD OVAL "LOOK;\"Crags\"\r\n",
               "crags");
    check_look("or above the version", "look moor\n" HEAD OVAL, "moor");
    check_look("a fast, level lap is an airfield",
               HEAD "straight 900\nright 180 120\n"
                    "straight 900\nright 180 120\n",
               "airfield");
    check_look("a steep one has crags",
               HEAD "straight 600 height 62\nright 180 30\nstraight 600 height 0\nright 180 30\n",
               "crags");
    char plain[32];
    snprintf(plain, sizeof plain, "%s", look_of(HEAD OVAL));
    check_look("a title that starts with \"Look\" is a title", "Look out\n" HEAD OVAL, plain);
    check_look("so is one that starts with \"Place\"", "Place du Casino\n" HEAD OVAL, plain);
}

static void check_placing(void)
{
    build(HEAD "look harbour\nstraight 600\nplace windmill left at 300\nright 180 30\n"
               "straight 600\nplace pine right\nright 180 30\n");
    int windmill = cell_of("windmill"), pine = cell_of("pine");
    if (!check("a file places objects from any look", windmill >= 0 && pine >= 0, "%s",
               problem.cause))
        return;
    check_between("at the distance that it gives", metres_to(windmill), 294, 306);
    check_between("or half way along the piece", metres_to(pine), 988, 1000);
    check("on the side that it gives",
          scenery->things[windmill] & THING_ON_LEFT && !(scenery->things[pine] & THING_ON_LEFT),
          "they are not");
    check("they are landmarks, which are shed last", kind_in(pine) < scenery->first_filler,
          "the pine is a filler");
}

static void check_hard_stop(void)
{
    int boards[THING_FIRST_OWN] = {0};
    build(HEAD "look downland\n" OVAL);
    for (int cell = 0; metres_to(cell) < 600; cell++)
        if (kind_in(cell) < THING_FIRST_OWN)
            boards[kind_in(cell)] = metres_to(cell);
    check_between("a hard stop has a board 150 m before the bend", boards[THING_BOARD_150], 438,
                  462);
    check_between("one at 100 m", boards[THING_BOARD_100], 488, 512);
    check_between("one at 50 m", boards[THING_BOARD_50], 538, 562);
    int landmark = cell_of("windmill");
    check_between("and a landmark", landmark < 0 ? 0 : metres_to(landmark), 600, 720);
}

static void check_plain_files(void)
{
    int bare = 0, standless = 0;
    for (unsigned seed = 1; seed <= LAP_SEEDS; seed++) {
        int things = 0;
        seed_laps(seed);
        random_lap(&plan, random_recipe());
        if (compile(&plan, &compiled, &problem) && dress(&plan, &compiled, &problem))
            for (int cell = 0; cell < scenery->cells; cell++)
                things += kind_in(cell) >= THING_FIRST_OWN;
        bare += things * 5 < scenery->cells;
        standless += cell_of("grandstand") < 0;
    }
    check_equal("a file that says nothing has things in a fifth of its cells, or more", bare, 0);
    check_equal("and a grandstand", standless, 0);
}

static void check_identity(void)
{
    struct circuit_card plain, dressed;
    build(HEAD OVAL);
    make_card(&plain, 1, &plan, &compiled);
    struct circuit road = compiled.circuit;
    build(HEAD "look moor\n" HALF_OVAL "place crane left\n" HALF_OVAL);
    make_card(&dressed, 1, &plan, &compiled);
    check("scenery is no part of a layout's number",
          !memcmp(plain.layout, dressed.layout, sizeof plain.layout), "the numbers differ");
    check("nor does it change the road",
          !memcmp(&road, &compiled.circuit, offsetof(struct circuit, scenery)) &&
              memcmp(&road.scenery, scenery, sizeof *scenery),
          "the roads differ, or the scenery does not");
}

#define EIGHT_KINDS                                                                                \
    "place crane left 50\nplace pine left 100\nplace oak left 150\nplace sheep left 200\n"         \
    "place stone left 250\nplace thorn left 300\nplace stack left 350\nplace chimney left 400\n"

static const struct refusal bad_files[] = {
    {HEAD "look desert\n" OVAL, 3, "no look called \"desert\": choose from airfield"},
    {HEAD "look\n" OVAL, 3, "the look's name is missing"},
    {HEAD "look moor\nlook crags\n" OVAL, 4, "a second look"},
    {HEAD "place oak left\n" OVAL, 3, "an object goes after the straight or bend"},
    {HEAD OVAL "place castle left\n", 7, "no object called \"castle\""},
    {HEAD OVAL "place oak\n", 7, "left or right"},
    {HEAD OVAL "place oak left at 200\n", 7, "only 94 m long"},
};

int main(void)
{
    check_looks();
    check_placing();
    check_hard_stop();
    check_plain_files();
    check_identity();
    check_refusals(bad_files, COUNT(bad_files), "file", build);
    bool built =
        build(HEAD "straight 600\n" EIGHT_KINDS "place obelisk left 450\nright 180 30\n" HALF_OVAL);
    check("a ninth kind of object is refused",
          !built && strstr(problem.cause, "no room for another kind"), "%s", problem.cause);
    check_limit("too many objects are refused", HEAD OVAL, "place oak left %d\n", MAX_PLACINGS + 1,
                build, "limit of 100 objects");
    return check_status();
}
