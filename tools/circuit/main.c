/* The circuit tool. docs/circuits.md is its manual. */
#include "card.h"
#include "source.h"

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

static void write_cards(int count, char **paths)
{
    struct circuit_card cards[MAX_CIRCUITS];
    if (count > MAX_CIRCUITS) {
        refuse(&problem, 0, "a disc holds at most %d circuits", MAX_CIRCUITS);
        fail(paths[MAX_CIRCUITS]);
    }
    for (int i = 0; i < count; i++) {
        load(paths[i]);
        make_card(&cards[i], &plan, &compiled);
    }
    putchar(count);
    fwrite(cards, sizeof *cards, (size_t)count, stdout);
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    if (argc == 3 && strcmp(command, "check") == 0) {
        load(argv[2]);
        printf("length_m %d\nsections %d\nlap %.2f gap %.2f\n", compiled.road.segments * 6,
               compiled.circuit.sections, compiled.lap_seconds, road_gap(&compiled.road));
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
