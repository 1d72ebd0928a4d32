/* Packs and seals the files that the game loads. docs/loader.md describes them. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../crc16.h"
#include "engines.h"

#define MAX_ENGINES 8

static const char usage[] = "usage: pack file FILE > PACKED\n"
                            "       pack engines FOLDER NAME IMAGE [NAME IMAGE]... > TABLE.inc\n"
                            "       pack stamp FILE... > STAMP\n"
                            "       pack seal STAMP PACKED > SEALED\n"
                            "       pack parity STAMP FILE > SEALED\n";

static struct file input, output;
static struct memory memory;

static void fail(const char *what, const char *why)
{
    fprintf(stderr, "pack: %s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

static void read_file(const char *path, struct file *file, int room)
{
    FILE *in = fopen(path, "rb");
    if (!in)
        fail(path, strerror(errno));
    file->length = (int)fread(file->bytes, 1, (size_t)room + 1, in);
    if (ferror(in))
        fail(path, strerror(errno));
    if (file->length > room)
        fail(path, "it is too long for the BBC's memory");
    fclose(in);
}

static void write_file(const struct file *file, FILE *out, const char *name)
{
    if (!out || fwrite(file->bytes, 1, (size_t)file->length, out) != (size_t)file->length ||
        fflush(out))
        fail(name, strerror(errno));
}

static int read_number(const char *text)
{
    char *end;
    const unsigned long number = strtoul(text, &end, 0);
    if (end == text || *end || number > UINT16_MAX)
        fail(text, "expected a number from 0 to 65535");
    return (int)number;
}

static void pack_file(const char *path)
{
    read_file(path, &input, MODE_7_START);
    memcpy(memory.byte, input.bytes, (size_t)input.length);
    memset(memory.role, WANTED, (size_t)input.length);
    pack(&memory, (struct range){0, input.length}, &output);
    write_file(&output, stdout, "standard output");
}

/* Writes the file just packed, and its line of the table in asm/loader/launch.s. */
static void write_engine_file(const char *folder, const char *name, int address)
{
    char path[FILENAME_MAX];
    if (address < 0)
        fail(name, "it does not compress enough to be unpacked in place");
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *out = fopen(path, "wb");
    write_file(&output, out, path);
    fclose(out);
    printf("        engine_file \"%s\", $%04X, %d\n", name, (unsigned)address,
           output.length + SEAL_BYTES);
}

static void pack_engines(const char *folder, char **names_and_images, int count)
{
    static struct file images[MAX_ENGINES];

    for (int i = 0; i < count; i++)
        read_file(names_and_images[2 * i + 1], &images[i], CRC_TABLES_START - ENGINE_START);
    write_engine_file(folder, "CORE", pack_core(images, count, &memory, &output));
    for (int i = 0; i < count; i++)
        write_engine_file(folder, names_and_images[2 * i],
                          pack_engine(&images[i], &memory, &output));
}

static void print_stamp(char **paths, int count)
{
    uint16_t crc = CRC16_START;
    for (int i = 0; i < count; i++) {
        read_file(paths[i], &input, RAM_END);
        crc = crc16_add(crc, input.bytes, (size_t)input.length);
    }
    printf("%u\n", crc);
}

/* Adds the two bytes that make the whole file's CRC equal the stamp. */
static void seal(int stamp, const char *path)
{
    read_file(path, &output, RAM_END);
    const uint16_t crc = crc16_add(CRC16_START, output.bytes, (size_t)output.length);
    uint8_t *added = output.bytes + output.length;
    for (int tried = 0; crc16_add(crc, added, SEAL_BYTES) != stamp; tried++) {
        added[0] = (uint8_t)(tried >> 8);
        added[1] = (uint8_t)tried;
    }
    output.length += SEAL_BYTES;
    write_file(&output, stdout, "standard output");
}

/* Adds the byte that makes the whole file's exclusive OR equal the stamp's low byte. */
static void add_parity(int stamp, const char *path)
{
    read_file(path, &output, RAM_END);
    for (int i = 0; i < output.length; i++)
        stamp ^= output.bytes[i];
    output.bytes[output.length++] = (uint8_t)stamp;
    write_file(&output, stdout, "standard output");
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    const int engines = (argc - 3) / 2;

    if (strcmp(command, "file") == 0 && argc == 3) {
        pack_file(argv[2]);
    } else if (strcmp(command, "engines") == 0 && argc % 2 && engines > 0 &&
               engines <= MAX_ENGINES) {
        pack_engines(argv[2], argv + 3, engines);
    } else if (strcmp(command, "stamp") == 0 && argc > 2) {
        print_stamp(argv + 2, argc - 2);
    } else if (strcmp(command, "seal") == 0 && argc == 4) {
        seal(read_number(argv[2]), argv[3]);
    } else if (strcmp(command, "parity") == 0 && argc == 4) {
        add_parity(read_number(argv[2]), argv[3]);
    } else {
        fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
