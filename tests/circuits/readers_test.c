/* The reader of circuits: files as people save them, files that are wrong, and files mangled at
 * random. */
#include "check.h"
#include "compile/compile.h"
#include "laps.h"
#include "read/source.h"
#include "reading.h"

#include <stdlib.h>
#include <string.h>

static struct plan plan;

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

static char *seeded_circuit(void)
{
    random_lap(&plan, random_recipe());
    return source_text(&plan);
}

static bool read_circuit(const char *text)
{
    return source_read(text, &plan, &problem);
}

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

int main(void)
{
    check_styles("a circuit reads the same however it is saved", seeded_circuit, ' ', same_circuit);
    check_mangled("a mangled circuit is read, or refused with a line and a cause", seeded_circuit,
                  read_circuit);
    check_refusals(bad_circuits, COUNT(bad_circuits), "circuit", read_circuit);
    check_good_circuits();
    check_names();
    check_limit("too many pieces are refused", HEAD, "straight %d\n", MAX_PIECES + 1, read_circuit,
                "limit of 128");
    check_limit("a long name is refused", "version 1\nname ", "%d", 70, read_circuit,
                "limit of 120");
    return check_status();
}
