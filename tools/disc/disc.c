#include "disc.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("disc: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static void check_character(const char *name, char character)
{
    if (!isgraph((unsigned char)character) || strchr(".:\"#*|", character))
        fail("bad name \"%s\": use ASCII, with no space and none of . : \" # * |", name);
}

static struct file named(const struct format *format, const char *name)
{
    struct file file = {.name = "$."};
    const char *leaf = name;
    if (name[0] && name[1] == '.') {
        check_character(name, name[0]);
        file.name[0] = name[0];
        leaf += 2;
    }
    if (!*leaf || strlen(leaf) > format->max_name)
        fail("bad name \"%s\": %s takes 1 to %u characters", name, format->name, format->max_name);
    for (unsigned i = 0; leaf[i]; i++) {
        check_character(name, leaf[i]);
        file.name[2 + i] = leaf[i];
    }
    return file;
}

static struct file *look_up(struct disc *disc, const char *name)
{
    const struct file wanted = named(disc->format, name);
    for (unsigned i = 0; i < disc->file_count; i++)
        if (strcasecmp(disc->files[i].name, wanted.name) == 0)
            return &disc->files[i];
    return NULL;
}

struct file *disc_add(struct disc *disc, const char *name)
{
    if (look_up(disc, name))
        fail("two files are named %s", name);
    if (disc->file_count == disc->format->max_files)
        fail("no room for %s: a catalogue holds %u files", name, disc->format->max_files);
    disc->files[disc->file_count] = named(disc->format, name);
    return &disc->files[disc->file_count++];
}

struct file *disc_find(struct disc *disc, const char *name)
{
    struct file *file = look_up(disc, name);
    if (!file)
        fail("the disc has no file named %s", name);
    return file;
}

void disc_remove(struct disc *disc, const char *name)
{
    struct file *file = disc_find(disc, name);
    const struct file *last = &disc->files[--disc->file_count];
    memmove(file, file + 1, (size_t)(last - file) * sizeof *file);
}

unsigned sectors_of(const struct file *file)
{
    return (unsigned)((file->length + SECTOR_BYTES - 1) / SECTOR_BYTES);
}

unsigned spare_sectors(const struct disc *disc, unsigned catalogue_sectors)
{
    unsigned needed = catalogue_sectors;
    for (unsigned i = 0; i < disc->file_count; i++)
        needed += sectors_of(&disc->files[i]);
    if (needed > disc->sectors)
        fail("the disc is full: the files need %u sectors and it has %u", needed, disc->sectors);
    return disc->sectors - needed;
}
