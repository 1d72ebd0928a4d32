/* The circuit tool. docs/circuits.md is its manual. */
#include "draw/card.h"
#include "draw/svg.h"
#include "import/import.h"
#include "read/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: circuit check FILE.circuit    check a circuit and print its figures\n"
    "       circuit map FILE.circuit      write its map, as SVG\n"
    "       circuit import FILE.csv       write a circuit fitted to a centreline\n"
    "       circuit compile FILE.circuit  write the engine's tables\n"
    "       circuit cards FILE.circuit... write the menus' cards\n"
    "Results go to standard output. docs/circuits.md describes the files.\n";

static struct plan plan;
static struct compiled compiled;
static struct problem problem;

static _Noreturn void fail(const char *path)
{
    if (problem.line)
        fprintf(stderr, "%s:%d: %s\n", path, problem.line, problem.cause);
    else
        fprintf(stderr, "%s: %s\n", path, problem.cause);
    exit(EXIT_FAILURE);
}

static void load(const char *path)
{
    char *text = text_load(path, &problem);
    bool good = text && source_read(text, &plan, &problem) && compile(&plan, &compiled, &problem);
    free(text);
    if (!good)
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

static void print_fit(FILE *out, const char *prefix, const struct fit *fit, int height_column)
{
    fprintf(out, "%ssurvey_length_m %.0f\n", prefix, fit->survey_length);
    fprintf(out, "%slength_m %.0f\n", prefix, fit->road_length);
    fprintf(out, "%slength_error_percent %.2f\n", prefix,
            100 * (fit->road_length / fit->survey_length - 1));
    fprintf(out, "%smax_offset_m %.1f\n", prefix, fit->worst_offset);
    fprintf(out, "%smean_offset_m %.1f\n", prefix, fit->mean_offset);
    if (height_column) {
        fprintf(out, "%sheight_column %d\n", prefix, height_column);
        fprintf(out, "%smax_height_error_m %.1f\n", prefix, fit->worst_height_error);
    }
}

/* An imported circuit is named after its file, if that will do for a name. */
static void name_from_path(const char *path, char *name)
{
    const char *slash = strrchr(path, '/'), *start = slash ? slash + 1 : path;
    const char *dot = strrchr(start, '.');
    char stem[MAX_LINE_BYTES];
    snprintf(stem, sizeof stem, "%.*s", (int)(dot ? dot - start : MAX_LINE_BYTES), start);
    strcpy(name, clean_name(stem, 0, &problem) ? stem : "Imported");
}

static void import_file(const char *path)
{
    static struct centreline centreline;
    char name[MAX_NAME_BYTES + 1], *survey = text_load(path, &problem);
    bool good = survey && centreline_read(survey, &centreline, &problem);
    free(survey);
    if (!good)
        fail(path);
    name_from_path(path, name);
    struct fit fit;
    char *text = import(&centreline, name, &fit, &problem);
    if (!text)
        fail(path);
    printf("# Fitted to a centreline of %d points.\n", centreline.points);
    print_fit(stdout, "# ", &fit, centreline.height_column);
    fputs(text, stdout);
    free(text);
    print_fit(stderr, "", &fit, centreline.height_column);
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
    } else if (argc == 3 && strcmp(command, "import") == 0) {
        import_file(argv[2]);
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
