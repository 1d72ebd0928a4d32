/* Writes what the reference models give, for tests/lib/core.lua to put to the 6502 code.
 *   multiply   the product of a and b, low byte first, at 2 * (a * 256 + b)
 *   steer      the new line at (status >> 6) * 65536 + steering * 256 + line
 *   pairs      placements, with every (vector, factor) pair on each of the five vectors
 *   random     placements with uniformly random inputs
 *   rows FILE  the rows of a CSV file of placements
 * A row is its line's number and then its cells, each followed by a tab. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../models/core_model.h"
#include "survey/tables/csv.h"

#define PAIRS             65536
#define RANDOM_PLACEMENTS 20000

static uint16_t random_word(void)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint16_t)(state >> 48);
}

static struct placement random_placement(void)
{
    struct placement car = {0};
    car.progress = (uint8_t)random_word();
    car.line = (uint8_t)random_word();
    for (int axis = 0; axis < AXES; axis++) {
        car.start[axis] = (int16_t)random_word();
        car.along[axis] = (int8_t)random_word();
        car.across[axis] = (int8_t)random_word();
    }
    return car;
}

/* Each vector and factor runs through its values from a different start, so a mix-up shows. */
static struct placement placement_of_pair(unsigned vector, unsigned factor)
{
    struct placement car = random_placement();
    car.progress = (uint8_t)factor;
    car.line = (uint8_t)(factor + 77);
    for (unsigned axis = 0; axis < AXES; axis++) {
        car.along[axis] = (int8_t)(vector + 41 * axis);
        car.across[axis] = (int8_t)(vector + 41 * (axis + AXES));
    }
    return car;
}

static void print_placement(struct placement car)
{
    static int row;
    place_model(&car);
    printf("%d\t", ++row);
    printf("%d\t%d\t%d\t", car.start[X_AXIS], car.start[Y_AXIS], car.start[Z_AXIS]);
    printf("%d\t%d\t%d\t", car.along[X_AXIS], car.along[Y_AXIS], car.along[Z_AXIS]);
    printf("%d\t%d\t%d\t%d\t", car.across[X_AXIS], car.across[Z_AXIS], car.progress, car.line);
    printf("%d\t%d\t%d\t", car.edge[X_AXIS], car.edge[Y_AXIS], car.edge[Z_AXIS]);
    printf("%d\t%d\t%d\t\n", car.point[X_AXIS], car.point[Y_AXIS], car.point[Z_AXIS]);
}

static bool print_rows(const char *path)
{
    struct problem problem;
    struct csv csv;
    struct row row = {0};
    char *text = text_load(path, &problem);
    bool good = text && csv_open(&csv, text, &problem);
    if (!good)
        fprintf(stderr, "%s: %s\n", path, problem.cause);
    while (good && csv_next(&csv, &row)) {
        printf("%d\t", csv.lines.number);
        for (int i = 0; i < row.count; i++)
            printf("%s\t", row.field[i]);
        putchar('\n');
    }
    free(text);
    return good;
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "rows") == 0)
        return !print_rows(argv[2]);
    const char *kind = argc == 2 ? argv[1] : "";
    if (strcmp(kind, "multiply") == 0) {
        for (unsigned i = 0; i < PAIRS; i++) {
            const uint16_t product = multiply_model((uint8_t)(i >> 8), (uint8_t)i);
            putchar(product & 0xFF);
            putchar(product >> 8);
        }
    } else if (strcmp(kind, "steer") == 0) {
        for (unsigned i = 0; i < 4 * PAIRS; i++)
            putchar(steer_model((uint8_t)(i >> 16 << 6), (uint8_t)(i >> 8), (uint8_t)i));
    } else if (strcmp(kind, "pairs") == 0) {
        for (unsigned i = 0; i < PAIRS; i++)
            print_placement(placement_of_pair(i >> 8, i & 0xFF));
    } else if (strcmp(kind, "random") == 0) {
        for (unsigned i = 0; i < RANDOM_PLACEMENTS; i++)
            print_placement(random_placement());
    } else {
        fputs("usage: cases multiply|steer|pairs|random|rows FILE\n", stderr);
        return 1;
    }
    return 0;
}
