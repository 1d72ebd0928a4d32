/* The circuit tool. docs/circuits.md is its manual. */
#include "draw/card.h"
#include "draw/svg.h"
#include "import/import.h"
#include "options.h"
#include "read/source.h"
#include "scenery/dress.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: circuit check FILE.circuit    check a circuit and print its figures\n"
    "       circuit map FILE.circuit      write its map, as SVG\n"
    "       circuit import FILE           write a circuit fitted to GeoJSON, GPX, KML or CSV\n"
    "           --line NUMBER|NAME        take this one of the file's lines\n"
    "           --reverse                 drive it the other way\n"
    "           --start METRES            put the start line so far on from the first point\n"
    "           --scale FACTOR            make it larger or smaller\n"
    "       circuit compile FILE.circuit  write the engine's tables\n"
    "       circuit cards FILE.circuit... write the menus' cards\n"
    "Results go to standard output. The other commands take a map too, and import it first.\n"
    "docs/circuits.md and docs/importing.md describe the files.\n";

static struct plan plan;
static struct compiled compiled;
static struct problem problem;
static char *choices; /* lines to show below the problem */

static _Noreturn void fail(const char *path)
{
    if (problem.line)
        fprintf(stderr, "%s:%d: %s\n", path, problem.line, problem.cause);
    else
        fprintf(stderr, "%s: %s\n", path, problem.cause);
    fputs(choices ? choices : "", stderr);
    exit(EXIT_FAILURE);
}

static void print_lines(FILE *out, const char *prefix, const char *text)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        fprintf(out, "%s%.*s\n", prefix, (int)(end - text), text);
}

/* Returns the circuit's text and the report of how it was made, both for the caller to free. */
static char *import_file(const char *path, struct import_options options, char **report)
{
    struct file file;
    char *text = NULL;
    if (file_load(&file, path, &problem))
        text = import(&file, options, &choices, &problem);
    free(file.bytes);
    if (!text)
        fail(path);
    *report = choices;
    choices = NULL;
    return text;
}

static void load(const char *path)
{
    char *text = text_load(path, &problem);
    plan.pieces = 0;
    bool good = text && source_read(text, &plan, &problem);
    /* A circuit that a spreadsheet saved may be called .csv too, but then it has pieces. */
    if (plan.pieces == 0 && is_survey_name(path)) {
        char *report;
        free(text);
        text = import_file(path, NO_OPTIONS, &report);
        fprintf(stderr, "Imported %s:\n", path);
        print_lines(stderr, "    ", report);
        free(report);
        good = source_read(text, &plan, &problem);
    }
    free(text);
    if (!good || !compile(&plan, &compiled, &problem) || !dress(&plan, &compiled, &problem))
        fail(path);
}

static void print_figures(void)
{
    const struct road *road = &compiled.road;
    double lowest, highest, steepest = 0;
    road_height_range(road, &lowest, &highest);
    for (int i = 0; i < road->segments; i++)
        steepest = fmax(steepest, fabs(road->slope[i]));
    printf("name %s\n", plan.name);
    printf("length_m %d\n", road->segments * SEGMENT_METRES);
    printf("direction %s\n", plan_direction(&plan));
    printf("pieces %d\n", plan.pieces);
    printf("sections %d\n", compiled.circuit.sections);
    printf("segments %d\n", road->segments);
    printf("bytes %zu\n", sizeof compiled.circuit);
    printf("height_range_m %.1f\n", highest - lowest);
    printf("steepest_percent %.1f\n", 100 * steepest);
    printf("written_gap_m %.2f\n", plan.gap);
    printf("compiled_gap_m %.2f\n", hypot(road_gap(road), road->height[road->segments]));
    printf("professional_lap_s %.2f\n", compiled.lap_seconds);
    for (const struct piece *piece = plan.piece; piece < plan.piece + plan.pieces; piece++)
        if (piece->is_auto)
            printf("auto_line_%d_%s %.2f\n", piece->line, piece->angle == 0 ? "m" : "degrees",
                   piece->angle == 0 ? piece->length : fabs(piece->angle) * DEGREES);
}

static void import_command(int count, char **words)
{
    struct import_options options;
    const char *path = read_options(count, words, &options, &problem);
    if (!path)
        fail("circuit import");
    char *report, *text = import_file(path, options, &report);
    print_lines(stdout, "# ", report);
    fputs(text, stdout);
    fputs(report, stderr);
    free(text);
    free(report);
}

static void write_cards(int count, char **paths)
{
    struct circuit_card cards[MAX_CIRCUITS];
    if (count > MAX_CIRCUITS) {
        refuse(&problem, 0, "a disc holds at most %d circuits", MAX_CIRCUITS);
        fail(paths[MAX_CIRCUITS]);
    }
    for (int i = 0; i < count; i++) {
        load(paths[i]);
        make_card(&cards[i], i + 1, &plan, &compiled);
    }
    putchar(count);
    fwrite(cards, sizeof *cards, (size_t)count, stdout);
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    if (argc == 3 && strcmp(command, "check") == 0) {
        load(argv[2]);
        print_figures();
    } else if (argc == 3 && strcmp(command, "map") == 0) {
        load(argv[2]);
        write_svg(stdout, &plan, &compiled);
    } else if (argc >= 3 && strcmp(command, "import") == 0) {
        import_command(argc - 1, argv + 1);
    } else if (argc == 3 && strcmp(command, "compile") == 0) {
        load(argv[2]);
        fwrite(&compiled.circuit, sizeof compiled.circuit, 1, stdout);
    } else if (argc >= 3 && strcmp(command, "cards") == 0) {
        write_cards(argc - 2, argv + 2);
    } else if (argc == 2 && strcmp(command, "--help") == 0) {
        fputs(usage, stdout);
    } else {
        fputs(usage, stderr);
        return 2;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        refuse(&problem, 0, "%s", strerror(errno));
        fail("standard output");
    }
    return EXIT_SUCCESS;
}
