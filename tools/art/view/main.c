/* Converts the view's art from text; docs/scenery.md describes it.
 *
 *   view_art inc FILE...  prints the engine's inks, liveries, shapes and sprites, for ca65
 *   view_art c FILE...    prints the looks and their shapes, for the circuit tool
 *   view_art vistas FOLDER FILE...  prints those looks' vistas, which are in the folder, for ca65
 */
#include "inks.h"
#include "liveries.h"
#include "looks.h"
#include "outing.h"
#include "shapes.h"
#include "sprites.h"
#include "vistas.h"
#include "words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SHAPES 128
#define MAX_LOOKS  32

static struct shape shapes[MAX_SHAPES];
static struct look_text looks[MAX_LOOKS];
static struct sprites sprites;
static int shape_count, look_count;

static void read_file(const char *path)
{
    static const char *const headings[] = {"shape", "look", "sprite", NULL};
    struct reader reader;
    open_reader(&reader, path);
    for (const char *word = next_line(&reader); word;) {
        if (shape_count == MAX_SHAPES || look_count == MAX_LOOKS)
            fail(&reader, "there is room for %d shapes and %d looks", MAX_SHAPES, MAX_LOOKS);
        int heading = find_word(&reader, word, headings);
        word = heading == 0   ? read_shape(&reader, shapes, shape_count++)
               : heading == 1 ? read_look(&reader, &looks[look_count++])
                              : read_sprite(&reader, &sprites);
    }
    fclose(reader.file);
}

static void print_list(const uint8_t *bytes, int count)
{
    for (int i = 0; i < count; i++)
        printf("%s%d", i ? ", " : "", bytes[i]);
}

static void print_array(const char *label, const uint8_t *bytes, int count)
{
    printf("%s: .byte ", label);
    print_list(bytes, count);
    putchar('\n');
}

static void print_inks(const char *even_label, const char *odd_label, const struct ink *list,
                       int count)
{
    uint8_t even[INKS], odd[INKS];
    for (int i = 0; i < count; i++) {
        even[i] = pixel_bits(list[i].even);
        odd[i] = pixel_bits(list[i].odd);
    }
    print_array(even_label, even, count);
    print_array(odd_label, odd, count);
}

static void print_liveries(void)
{
    uint8_t liveries[CARS];
    for (int driver = 0; driver < CARS; driver++)
        liveries[driver] =
            (uint8_t)(BODY_PAINT(driver) << 2 | WING_PAINT(driver) << 1 | HELMET_PAINT(driver));
    print_array("liveries", liveries, CARS);
    print_inks("even_paints", "odd_paints", paints, PAINTS + 1);
    printf("GHOST_PAINT = %d\n", PAINTS);
}

static void print_shapes(void)
{
    for (int i = 0; i < shape_count; i++) {
        for (char *c = shapes[i].name; *c; c++)
            *c = (char)toupper((unsigned char)*c);
        printf("SHAPE_%s = %d\n.exportzp SHAPE_%s\nbytes_of_", shapes[i].name, i, shapes[i].name);
        print_array(shapes[i].name, shapes[i].bytes, shapes[i].length);
    }
    for (int high = 0; high < 2; high++) {
        printf("shapes_%s:\n", high ? "high" : "low");
        for (int i = 0; i < shape_count; i++)
            printf(".byte %cbytes_of_%s\n", high ? '>' : '<', shapes[i].name);
    }
    printf("FIRST_OWN_SHAPE = %d\n", shape_count);
}

static void print_sprites(void)
{
    printf("LARGEST_SPRITE = %d\n", sprites.largest);
    print_array("sprite_of_size", sprites.of_size, sprites.largest + 1);
    print_array("sprite_columns", sprites.columns, sprites.count);
    print_array("sprite_half_width", sprites.half_width, sprites.count);
    print_array("sprite_first_line", sprites.first_line, sprites.count + 1);
    print_array("sprite_lines", sprites.lines, sprites.first_line[sprites.count]);
    print_array("sprite_keep", sprites.planes[PLANE_KEEP], sprites.plane_bytes);
    print_array("sprite_red", sprites.planes[PLANE_RED], sprites.plane_bytes);
    print_array("sprite_white", sprites.planes[PLANE_WHITE], sprites.plane_bytes);
}

static void print_for_engine(void)
{
    printf("INK_BODY = %d\nINK_BODY_ODD = %d\nINK_WING = %d\nINK_HELMET = %d\n", INK_BODY,
           INK_BODY_ODD, INK_WING, INK_HELMET);
    puts(".data");
    print_inks("even_inks", "odd_inks", inks, INKS);
    puts(".rodata");
    print_liveries();
    print_shapes();
    puts(".code"); /* the constants have no room for more */
    print_sprites();
}

static void print_for_circuit_tool(void)
{
    puts("#include \"scenery/art.h\"\nconst struct shape_art shape_art[] = {");
    for (const struct shape *shape = shapes; shape < shapes + shape_count; shape++) {
        printf("{\"%s\", %d, {", shape->name, shape->length);
        print_list(shape->bytes, shape->length);
        puts("}},");
    }
    puts("{0}};\nconst struct look_art look_art[] = {");
    for (const struct look_text *text = looks; text < looks + look_count; text++) {
        printf("{\"%s\", \"%s\", {", text->name, text->landmark);
        for (int filler = 0; filler < LOOK_FILLERS; filler++)
            printf("\"%s\", ", text->fillers[filler]);
        printf("}, %d, {", text->percent_filled);
        print_list((const uint8_t *)&text->look, sizeof text->look);
        puts("}},");
    }
    puts("{0}};");
}

int main(int argc, char **argv)
{
    bool vistas = argc > 3 && !strcmp(argv[1], "vistas");
    if (!vistas && (argc < 3 || (strcmp(argv[1], "inc") && strcmp(argv[1], "c")))) {
        fputs("usage: view_art inc|c FILE...\n       view_art vistas FOLDER FILE...\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = vistas ? 3 : 2; i < argc; i++)
        read_file(argv[i]);
    for (int number = 0; number < look_count; number++)
        looks[number].look.number = (uint8_t)number;
    if (vistas)
        print_vistas(argv[2], looks, look_count);
    else if (strcmp(argv[1], "c"))
        print_for_engine();
    else
        print_for_circuit_tool();
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
