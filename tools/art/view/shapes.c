#include "shapes.h"

#include "inks.h"
#include "scenery.h"
#include "words.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum version_byte {
    SMALLEST,
    LENGTH,
    HEADER_BYTES
};

enum part_byte {
    TOP,
    BOTTOM,
    STYLE,
    RIGHT,
    LEFT,
    PART_BYTES
};

static uint8_t read_step(const struct reader *reader, int least)
{
    int step = read_number(reader, least, 16);
    if (abs(step) > 8 && step % 2)
        fail(reader, "above 8 there are only even steps, so not %d", step);
    return (uint8_t)(step < 0 ? STEP_LEFTWARDS - step : step);
}

static int step_value(uint8_t step)
{
    return step & STEP_LEFTWARDS ? STEP_LEFTWARDS - step : step;
}

static void mirror(uint8_t *part)
{
    uint8_t right = part[RIGHT];
    part[RIGHT] = part[LEFT] ^ STEP_LEFTWARDS;
    part[LEFT] = right ^ STEP_LEFTWARDS;
}

static void append(const struct reader *reader, struct shape *shape, const uint8_t *bytes,
                   int count)
{
    if (shape->length + count > (int)sizeof shape->bytes)
        fail(reader, "%s has too many rectangles", shape->name);
    memcpy(shape->bytes + shape->length, bytes, (size_t)count);
    shape->length += count;
}

/* INK LEFT RIGHT BOTTOM TOP, and perhaps a word for where it stands. */
static void read_part(const struct reader *reader, struct shape *shape, const char *ink)
{
    static const char *const places[] = {"twice", "joined", "midway", "at_end", NULL};
    static const uint8_t styles[] = {0, STYLE_JOINED, STYLE_MIDWAY, STYLE_AT_END};
    uint8_t part[PART_BYTES] = {[STYLE] = (uint8_t)find_ink(reader, ink)};

    part[LEFT] = read_step(reader, -16);
    part[RIGHT] = read_step(reader, -16);
    part[BOTTOM] = read_step(reader, 0);
    part[TOP] = read_step(reader, 0);
    if (step_value(part[LEFT]) > step_value(part[RIGHT]) || part[BOTTOM] > part[TOP])
        fail(reader, "give a rectangle's left, right, bottom and top, in that order");
    const char *place = next_word();
    if (place)
        part[STYLE] |= styles[find_word(reader, place, places)];
    end_line(reader);
    append(reader, shape, part, PART_BYTES);
    if (place && !(part[STYLE] & ~STYLE_INK)) {
        mirror(part);
        append(reader, shape, part, PART_BYTES);
    }
}

static const struct shape *find_shape(const struct shape *shapes, int count, const char *name)
{
    while (name && count--)
        if (!strcmp(shapes[count].name, name))
            return &shapes[count];
    return NULL;
}

static void copy_mirrored(struct shape *shape, const struct shape *original)
{
    memcpy(shape->bytes, original->bytes, sizeof shape->bytes);
    shape->length = original->length;
    for (uint8_t *version = shape->bytes; version < shape->bytes + shape->length;
         version += version[LENGTH])
        for (int at = HEADER_BYTES; at < version[LENGTH]; at += PART_BYTES)
            mirror(version + at);
}

char *read_shape(struct reader *reader, struct shape *shapes, int count)
{
    static const char *const mirrors[] = {"mirrors", NULL};
    struct shape *shape = &shapes[count];
    uint8_t *version = NULL;

    copy_name(reader, shape->name, next_word());
    if (find_shape(shapes, count, shape->name))
        fail(reader, "there are two shapes called %s", shape->name);
    char *word = next_word();
    if (word) {
        find_word(reader, word, mirrors);
        const struct shape *original = find_shape(shapes, count, next_word());
        if (!original)
            fail(reader, "mirrors needs the name of an earlier shape");
        copy_mirrored(shape, original);
        return next_line(reader);
    }
    while ((word = next_line(reader)) && !is_heading(word)) {
        if (!strcmp(word, "from")) {
            if (version && version[LENGTH] == HEADER_BYTES)
                fail(reader, "the version above has no rectangles");
            uint8_t smallest = (uint8_t)read_number(reader, 0, version ? *version - 1 : 255);
            end_line(reader);
            version = shape->bytes + shape->length;
            append(reader, shape, (uint8_t[]){smallest, 0}, HEADER_BYTES);
        } else if (version) {
            read_part(reader, shape, word);
        } else {
            fail(reader, "a shape starts with a line such as \"from 0\"");
        }
        version[LENGTH] = (uint8_t)(shape->bytes + shape->length - version);
    }
    if (!version || version[SMALLEST] || version[LENGTH] == HEADER_BYTES)
        fail(reader, "%s needs a last version, \"from 0\", with a rectangle", shape->name);
    return word;
}
